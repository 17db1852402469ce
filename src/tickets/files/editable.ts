import { encodingOf } from "../../system/text-file.js";

/** A file's text with its own line endings, and the way back to its own encoding. */
export interface Editable {
  text: string;
  encode(text: string): Buffer;
}

/** Null if the bytes are not text. */
export function editable(bytes: Buffer): Editable | null {
  const encoding = encodingOf(bytes);
  let whole: string;
  try {
    whole = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return null;
  }
  const bom = whole.startsWith("\ufeff") ? "\ufeff" : "";
  return {
    text: whole.slice(bom.length),
    encode: (text) => {
      const encoded = Buffer.from(bom + text, encoding === "utf-8" ? "utf8" : "utf16le");
      return encoding === "utf-16be" ? encoded.swap16() : encoded;
    },
  };
}

/** The lines, with their endings and without. */
export function linesOf(text: string): { lines: string[]; bare: string[]; newline: string } {
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const bare = lines.map((line) => line.replace(/[\r\n]+$/, ""));
  return { lines, bare, newline: /\r\n?|\n/.exec(text)?.[0] ?? "\n" };
}
