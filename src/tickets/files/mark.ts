import { frontMatterOf } from "../../contract/text/front-matter.js";
import { decodeText } from "../../system/text-file.js";
import { editable, linesOf } from "./editable.js";
import { parseTicket } from "./ticket-file.js";

const STATUS_LINE = /^(["']?status["']?[ \t]*:)([ \t]*)("[^"]*"|'[^']*'|(?:[^\s#].*?)?)([ \t]+#.*|[ \t]*|#.*)$/i;

/** A Markdown ticket, whose front matter is YAML or absent, with its status set, and every other byte as it was. Null if that cannot be done. */
export function withStatus(bytes: Buffer, status: string): Buffer | null {
  const file = editable(bytes);
  if (!file) return null;
  const edited = file.encode(edit(file.text, status));
  try {
    return parseTicket(decodeText(edited, ""), "ticket").status === status ? edited : null;
  } catch {
    return null;
  }
}

function edit(text: string, status: string): string {
  const plain = /^\p{L}[\p{L}\p{N} _-]*$/u.test(status) && !/^null$/i.test(status) ? status : JSON.stringify(status);
  const { lines, bare, newline } = linesOf(text);
  const block = frontMatterOf(bare);
  if (!block) return ["---", `status: ${plain}`, "---", text].join(newline);

  const at = bare.findIndex((line, index) => index > block.opening && index < block.closing && STATUS_LINE.test(line));
  const [whole, key, gap, old = "", comment = ""] = STATUS_LINE.exec(bare[at] ?? "") ?? [];
  if (whole === undefined) return lines.toSpliced(block.closing, 0, `status: ${plain}${newline}`).join("");
  const quote = plain === status ? (/^["']/.exec(old)?.[0] ?? "") : "";
  const line = `${key}${gap || " "}${quote}${plain}${quote}${comment.replace(/^#/, " #")}`;
  return lines.with(at, line + lines[at]?.slice(whole.length)).join("");
}
