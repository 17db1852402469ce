import { stripVTControlCharacters } from "node:util";
import { maskUrls } from "../contract/secrets.js";
import { unicodeEscape } from "../contract/wording.js";

const OTHER_LINE_BREAK = /\r\n?|[\u0085\u2028\u2029]/g;
/** Matches a control character other than a newline or a tab, or a character that changes the direction of text. */
const CONTROL_CHARACTER = /[^\P{Cc}\n\t]|\p{Bidi_Control}/gu;
const DOUBLE_COLON_AT_LINE_START = /^([^\S\n]*):(?=:)/gm;
/**
 * Matches the start of `##[`, and the control characters and line separators that `JSON.stringify` leaves unescaped.
 */
const UNSAFE_IN_JSON = /#(?=#\[)|[\u007f-\u009f\u2028\u2029]/g;

/**
 * Makes text safe to print, so that it can neither control a terminal nor give a workflow command to GitHub Actions.
 */
export function sanitize(text: string): string {
  const masked = maskUrls(stripVTControlCharacters(text));
  const printable = masked.replace(OTHER_LINE_BREAK, "\n").replace(CONTROL_CHARACTER, "");

  // GitHub Actions takes `::` at the start of a line for a workflow command, even after white space, and `##[`
  // anywhere.
  return printable.replace(DOUBLE_COLON_AT_LINE_START, "$1\\:").replaceAll("##[", "##\\[");
}

/**
 * Returns JSON that is safe to print in a log. Unsafe characters are only escaped, so the JSON parses to the same
 * value.
 */
export function sanitizeJson(value: unknown, indent = 2): string {
  return JSON.stringify(value, null, indent).replace(UNSAFE_IN_JSON, unicodeEscape);
}
