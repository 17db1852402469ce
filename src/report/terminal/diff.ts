import { unicodeEscape } from "../../contract/wording.js";

/**
 * Matches a character that controls a terminal or changes the direction of text. A tab is harmless, and so is a
 * carriage return that ends a line.
 */
const UNSAFE_CHARACTER = /(?!\t|\r$)\p{Cc}|\p{Bidi_Control}/gu;

const ESCAPE = "\u001b";
const COLOR_AT_START = new RegExp(String.raw`^${ESCAPE}\[[\d;]*m`);
const RESET_COLOR = `${ESCAPE}[m`;

/**
 * Makes a diff safe for a terminal, given git's output without and with colour. A file's own escape sequences look like
 * git's, so they are searched for in the plain diff. They are spelled out and not removed, since they are part of the
 * change.
 */
export function diffForTerminal(plain: string, colored: string): string {
  const coloredLines = colored.split("\n");

  const lines = plain.split("\n").map((line, index) => {
    const coloredLine = coloredLines[index] ?? line;
    const escaped = line.replace(UNSAFE_CHARACTER, unicodeEscape);
    if (escaped === line) return coloredLine;

    // Git begins each line itself, so a colour at the very start is never the file's.
    const color = COLOR_AT_START.exec(coloredLine)?.[0];
    return color ? color + escaped + RESET_COLOR : escaped;
  });
  return lines.join("\n");
}
