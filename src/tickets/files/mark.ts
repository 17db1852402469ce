import { findFrontMatter } from "../../contract/text/front-matter.js";
import { decodeText } from "../../system/text-file.js";
import { decodeForEditing, splitLines } from "./editable.js";
import { parseTicket } from "./ticket-file.js";

/** Captures four parts of a YAML status line: the key, the space after it, the value and any comment. */
const STATUS_LINE = /^(["']?status["']?[ \t]*:)([ \t]*)("[^"]*"|'[^']*'|(?:[^\s#].*?)?)([ \t]+#.*|[ \t]*|#.*)$/i;
const PLAIN_WORDS = /^\p{L}[\p{L}\p{N} _-]*$/u;

/**
 * Sets the status of a Markdown ticket that has YAML front matter or none, and leaves every other byte as it was.
 * Returns null if the edited file would not read back with that status.
 */
export function withYamlStatus(bytes: Buffer, status: string): Buffer | null {
  const file = decodeForEditing(bytes);
  if (!file) return null;

  const edited = file.encode(setStatusLine(file.text, status));
  try {
    const ticket = parseTicket(decodeText(edited, ""), "ticket");
    return ticket.status === status ? edited : null;
  } catch {
    return null;
  }
}

function setStatusLine(text: string, status: string): string {
  const needsQuotes = !PLAIN_WORDS.test(status) || /^null$/i.test(status);
  const value = needsQuotes ? JSON.stringify(status) : status;

  const { lines, bareLines, newline } = splitLines(text);
  const block = findFrontMatter(bareLines);
  if (!block) return ["---", `status: ${value}`, "---", text].join(newline);

  const isInBlock = (index: number): boolean => index > block.opening && index < block.closing;
  const statusIndex = bareLines.findIndex((line, index) => isInBlock(index) && STATUS_LINE.test(line));
  const match = STATUS_LINE.exec(bareLines[statusIndex] ?? "");
  if (!match) return lines.toSpliced(block.closing, 0, `status: ${value}${newline}`).join("");

  const [oldLine, key, gap, oldValue = "", comment = ""] = match;
  const oldQuote = /^["']/.exec(oldValue)?.[0] ?? "";
  const quote = needsQuotes ? "" : oldQuote;
  const newLine = `${key}${gap || " "}${quote}${value}${quote}${comment.replace(/^#/, " #")}`;
  const lineEnding = lines[statusIndex]?.slice(oldLine.length);
  return lines.with(statusIndex, newLine + lineEnding).join("");
}
