import { expect, test } from "vitest";
import { diffForTerminal } from "../../src/report/terminal/diff.js";

const green = (text) => `\x1b[32m${text}\x1b[m`;

test.each([
  ["text and tabs", "+a\té", "+a\té"],
  ["a line that ends in CRLF", "+a\r", "+a\r"],
  ["a colour that hides text", "+a\x1b[8mb", "+a\\u001b[8mb"],
  ["the clipboard", "+\x1b]52;c;eA==\x07", "+\\u001b]52;c;eA==\\u0007"],
  ["a line that overwrites itself", "+bad\r+good\b", "+bad\\u000d+good\\u0008"],
  ["an 8-bit control", "+\u009b2J", "+\\u009b2J"],
  ["a change of direction", "+a\u202eb", "+a\\u202eb"],
])("a terminal gets git's colours, and no control from a file: %s", (_, line, shown) => {
  expect(diffForTerminal(`${line}\n`, `${green(line)}\n`)).toBe(`${green(shown)}\n`);
  expect(diffForTerminal(`${line}\n`, `${line}\n`)).toBe(`${shown}\n`);
});
