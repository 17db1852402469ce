// Taskmaster can write each task to a text file. An older .txt has `# Status: done`, and a newer .md has
// `**Status:** done`.

import { basename } from "node:path";
import { UsageError } from "../../contract/errors.js";
import { blankTicket, type Ticket } from "../../contract/ticket.js";
import { oneLine, truncateText } from "../../contract/wording.js";
import { splitLines } from "../files/editable.js";
import { idFromFileName, MAX_TITLE_LENGTH, requireId } from "../files/ticket-file.js";
import { CannotMarkError, toTrackerStatus } from "../status.js";
import { DEFAULT_TAG, STATUSES, TASK_FILE, taskId, ticketStatus } from "./names.js";

/** Captures three parts of a header line: all that comes before the value, the key alone, and the value. */
const HEADER_LINE = /^(\s*(?:#\s*|\*\*)(Task ID|Title|Status|Dependencies|Priority):(?:\*\*)?\s*)(.*)$/i;
/** Captures the task's number in a dependency. Taskmaster may add the status after it, as in "3 ✓" or "3 (done)". */
const DEPENDENCY = /^([\w-]+)(?:\.\d+)?[^\p{L}\p{N}(]*(?:\(.*\))?$/u;
const NO_DEPENDENCY = /^(none|-|)$/i;

interface Header {
  fields: Map<string, { lineIndex: number; prefix: string; value: string }>;
  /** The index of the first line after the header. */
  end: number;
}

export function isTaskText(text: string): boolean {
  if (!/^\s*#\s*Task ID:/i.test(text)) return false;

  const { fields } = parseHeader(splitLines(text).bareLines);
  return fields.has("title") || fields.has("status");
}

export function parseTaskText(text: string, file: string): Ticket {
  const lines = text.split("\n");
  const { fields, end } = parseHeader(lines);
  const originOf = (key: string): string => `${file}:${(fields.get(key)?.lineIndex ?? 0) + 1}`;

  const status = fields.get("status")?.value;
  if (status === undefined) {
    throw new UsageError(`${file}:${end + 1}: expected the task's Status line here. Run \`task-master generate\`.`);
  }

  const tag = TASK_FILE.exec(basename(file))?.[1] ?? DEFAULT_TAG;
  const id = requireId(idFromFileName(file), originOf("task id"));
  const title = oneLine(fields.get("title")?.value ?? "") || id;
  return {
    ...blankTicket(id, truncateText(title, MAX_TITLE_LENGTH), file),
    body: lines.slice(end).join("\n").trim(),
    origins: { id: originOf("task id"), dependsOn: originOf("dependencies") },
    status: ticketStatus(status),
    dependsOn: parseDependencies(fields.get("dependencies")?.value ?? "", tag),
  };
}

export function taskTextWithStatus(text: string, status: string): string {
  const { lines, bareLines } = splitLines(text);
  const field = parseHeader(bareLines).fields.get("status");
  if (!field) throw new CannotMarkError("the file has no Status line");

  const { lineIndex, prefix, value } = field;
  const suffix = lines[lineIndex]?.slice(prefix.length + value.length);
  const newLine = `${prefix}${toTrackerStatus(STATUSES, status)}${suffix}`;
  return lines.with(lineIndex, newLine).join("");
}

function parseHeader(lines: readonly string[]): Header {
  const fields: Header["fields"] = new Map();
  for (const [lineIndex, line] of lines.entries()) {
    if (!line.trim()) continue;

    const [, prefix = "", name, value = ""] = HEADER_LINE.exec(line) ?? [];
    const key = name?.toLowerCase();
    if (!key || fields.has(key)) return { fields, end: lineIndex };
    fields.set(key, { lineIndex, prefix, value: value.trim() });
  }
  return { fields, end: lines.length };
}

function parseDependencies(list: string, tag: string): string[] {
  const items = list.split(/[,;]/).map(oneLine);
  const names = items.filter((item) => !NO_DEPENDENCY.test(item));

  return names.map((name) => {
    const number = DEPENDENCY.exec(name)?.[1];
    return number ? taskId(number, tag) : name;
  });
}
