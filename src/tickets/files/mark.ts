import { frontMatterOf } from "../../contract/front-matter.js";
import { decodeText, encodingOf } from "../../system/text-file.js";
import { parseTicket } from "./ticket-file.js";

const STATUS_LINE = /^(["']?status["']?[ \t]*:)([ \t]*)("[^"]*"|'[^']*'|(?:[^\s#].*?)?)([ \t]+#.*|[ \t]*|#.*)$/i;

/** A ticket file with its status set, and every other byte as it was. Null if that cannot be done. */
export function withStatus(bytes: Buffer, status: string): Buffer | null {
  try {
    const encoding = encodingOf(bytes);
    const text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
    const bom = text.startsWith("\ufeff") ? "\ufeff" : "";
    const edited = Buffer.from(bom + edit(text.slice(bom.length), status), encoding === "utf-8" ? "utf8" : "utf16le");
    if (encoding === "utf-16be") edited.swap16();
    return parseTicket(decodeText(edited, ""), "ticket").status === status ? edited : null;
  } catch {
    return null;
  }
}

function edit(text: string, status: string): string {
  const newline = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const plain = /^\p{L}[\p{L}\p{N} _-]*$/u.test(status) && !/^null$/i.test(status) ? status : JSON.stringify(status);
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const bare = lines.map((line) => line.replace(/[\r\n]+$/, ""));
  const block = frontMatterOf(bare);
  if (!block) return ["---", `status: ${plain}`, "---", text].join(newline);

  const at = bare.findIndex((line, index) => index > block.opening && index < block.closing && STATUS_LINE.test(line));
  const [whole, key, gap, old = "", comment = ""] = STATUS_LINE.exec(bare[at] ?? "") ?? [];
  if (whole === undefined) return lines.toSpliced(block.closing, 0, `status: ${plain}${newline}`).join("");
  const quote = plain === status ? (/^["']/.exec(old)?.[0] ?? "") : "";
  const line = `${key}${gap || " "}${quote}${plain}${quote}${comment.replace(/^#/, " #")}`;
  return lines.with(at, line + lines[at]?.slice(whole.length)).join("");
}
