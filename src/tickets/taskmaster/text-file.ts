// The file that Taskmaster writes for one task: `# Status: done` in the older .txt, `**Status:** done` in the newer .md.

import { basename } from "node:path";
import { UsageError } from "../../contract/errors.js";
import { blankTicket, type Ticket } from "../../contract/ticket.js";
import { clipped, oneLine } from "../../contract/wording.js";
import { linesOf } from "../files/editable.js";
import { idFromFileName, LONGEST_TITLE, requireId } from "../files/ticket-file.js";
import { CannotMark, statusIn } from "../status.js";
import { DEFAULT_TAG, STATUSES, TASK_FILE, taskId, ticketStatus } from "./names.js";

const HEADER_LINE = /^(\s*(?:#\s*|\*\*)(Task ID|Title|Status|Dependencies|Priority):(?:\*\*)?\s*)(.*)$/i;

interface Header {
  fields: Map<string, { at: number; lead: string; value: string }>;
  /** The first line after it. */
  end: number;
}

export function isTaskText(text: string): boolean {
  if (!/^\s*#\s*Task ID:/i.test(text)) return false;
  const { fields } = headerOf(linesOf(text).bare);
  return fields.has("title") || fields.has("status");
}

function headerOf(lines: readonly string[]): Header {
  const fields: Header["fields"] = new Map();
  for (const [at, line] of lines.entries()) {
    const [, lead = "", key, value = ""] = HEADER_LINE.exec(line) ?? [];
    if (key && !fields.has(key.toLowerCase())) fields.set(key.toLowerCase(), { at, lead, value: value.trim() });
    else if (line.trim()) return { fields, end: at };
  }
  return { fields, end: lines.length };
}

export function parseTaskText(text: string, file: string): Ticket {
  const lines = text.split("\n");
  const { fields, end } = headerOf(lines);
  const originOf = (key: string): string => `${file}:${(fields.get(key)?.at ?? 0) + 1}`;
  const status = fields.get("status")?.value;
  if (status === undefined)
    throw new UsageError(`${file}:${end + 1}: expected the task's Status line here. Run \`task-master generate\`.`);
  const tag = TASK_FILE.exec(basename(file))?.[1] ?? DEFAULT_TAG;
  const id = requireId(idFromFileName(file), originOf("task id"));
  // Each may have a sign or a word for its status after it.
  const dependencies = (fields.get("dependencies")?.value ?? "").split(/[,;]/).map(oneLine);
  return {
    ...blankTicket(id, clipped(oneLine(fields.get("title")?.value ?? "") || id, LONGEST_TITLE), file),
    body: lines.slice(end).join("\n").trim(),
    origins: { id: originOf("task id"), dependsOn: originOf("dependencies") },
    status: ticketStatus(status),
    dependsOn: dependencies.flatMap((name) => {
      const [, number] = /^([\w-]+)(?:\.\d+)?[^\p{L}\p{N}(]*(?:\(.*\))?$/u.exec(name) ?? [];
      return /^(none|-|)$/i.test(name) ? [] : [number ? taskId(number, tag) : name];
    }),
  };
}

export function taskTextWithStatus(text: string, status: string): string {
  const { lines, bare } = linesOf(text);
  const old = headerOf(bare).fields.get("status");
  if (!old) throw new CannotMark("it has no Status line");
  const rest = lines[old.at]?.slice(old.lead.length + old.value.length);
  return lines.with(old.at, `${old.lead}${statusIn(STATUSES, status)}${rest}`).join("");
}
