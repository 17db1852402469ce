import { stripVTControlCharacters } from "node:util";
import { maskUrls } from "../contract/secrets.js";

/** Text that can act neither on a terminal nor, as a workflow command, on a runner that reads the log. */
export function sanitize(text: string): string {
  return (
    maskUrls(stripVTControlCharacters(text))
      .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
      .replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, "")
      // `::` acts at the start of a line, after any white space; `##[` acts anywhere.
      .replace(/^([^\S\n]*):(?=:)/gm, "$1\\:")
      .replaceAll("##[", "##\\[")
  );
}

/** JSON that is as harmless in a log, and parses to the same value. */
export function sanitizeJson(value: unknown, indent = 2): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value, null, indent).replace(/#(?=#\[)|[\u007f-\u009f\u2028\u2029]/g, escaped);
}
