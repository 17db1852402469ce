import { encodingOf } from "../../system/text-file.js";

const BYTE_ORDER_MARK = "\ufeff";
const AFTER_LINE_ENDING = /(?<=\n|\r(?!\n))/;

export interface EditableFile {
  text: string;
  /** Turns edited text back into bytes, with the file's original encoding and byte order mark. */
  encode(text: string): Buffer;
}

/** Decodes a file so that it can be edited and written back in the same encoding. Returns null if it is not text. */
export function decodeForEditing(bytes: Buffer): EditableFile | null {
  const encoding = encodingOf(bytes);
  let decoded: string;
  try {
    decoded = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return null;
  }

  const bom = decoded.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
  const encode = (text: string): Buffer => {
    if (encoding === "utf-8") return Buffer.from(bom + text, "utf8");

    const littleEndian = Buffer.from(bom + text, "utf16le");
    if (encoding === "utf-16be") return littleEndian.swap16();
    return littleEndian;
  };
  return { text: decoded.slice(bom.length), encode };
}

/**
 * Splits a text into `lines`, which keep their endings, and `bareLines`, which do not. `newline` is the first ending.
 */
export function splitLines(text: string): { lines: string[]; bareLines: string[]; newline: string } {
  const lines = text.split(AFTER_LINE_ENDING);
  const bareLines = lines.map((line) => line.replace(/[\r\n]+$/, ""));
  const newline = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  return { lines, bareLines, newline };
}
