import fc from "fast-check";
import { expect, test } from "vitest";
import { EscapeFilter } from "../../src/report/terminal/escape-filter.js";

const DRAWING = [
  "text é🎉",
  "\r\n",
  "\t",
  "\x1b[1;31m",
  "\x1b[38:2::1:2:3m",
  "\x1b[10;20H",
  "\x1b[?1049h",
  "\x1b[K",
  "\x1b(B",
  "\x1b7",
];
/** Each makes some terminal type, or reaches past the screen. */
const ACTING = [
  ...[
    "\x1b[6n",
    "\x1b[c",
    "\x1b[>c",
    "\x1bZ",
    "\x05",
    "\x1b[21t",
    "\x1b[?u",
    "\x1b[?2004$p",
    "\x1b[?1004h",
    "\x1b[?25;1004h",
    "\x1b[>q",
  ],
  ...[
    "\x1b]2;title\x07",
    "\x1b]52;c;eA==\x1b\\",
    "\x1bP$qm\x1b\\",
    "\x1b_Gi=1\x1b\\",
    "\x9b",
    "\x1b[>4;2m",
    "\x1b[5i",
    "\x1b[?1;1S",
  ],
];

function filtered(text, cuts) {
  const filter = new EscapeFilter();
  const ends = [0, ...cuts.map((cut) => cut % (text.length + 1)).sort((a, b) => a - b), text.length];
  return ends
    .slice(1)
    .map((end, index) => filter.filter(text.slice(ends[index], end)))
    .join("");
}

test("what draws gets through, and nothing else, wherever the chunks end", () => {
  const property = fc.property(fc.array(fc.constantFrom(...DRAWING, ...ACTING)), fc.array(fc.nat()), (parts, cuts) => {
    expect(filtered(parts.join(""), cuts)).toBe(parts.filter((part) => DRAWING.includes(part)).join(""));
  });
  fc.assert(property, { seed: 18, numRuns: 500 });
});

test("dropping a part never joins the rest into a question", () => {
  const pieces = fc.array(fc.constantFrom("\x1b", "[", "6", "n", "]", "\x07", "\x05", "\n", "\x1b[0m", "\\"), {
    maxLength: 12,
  });
  const property = fc.property(pieces, fc.array(fc.nat()), (parts, cuts) => {
    expect(filtered(parts.join(""), cuts).replaceAll("\x1b[0m", "")).not.toContain("\x1b");
  });
  fc.assert(property, { seed: 18, numRuns: 2000 });
});

test("the other screen is left only if a program is still on it", () => {
  const filter = new EscapeFilter();
  const leaves = (text) => filter.filter(text) && filter.reset.includes("[?1049l");
  expect(["plain", "\x1b[?1;1049h", "\x1b[?1049l"].map(leaves)).toEqual([false, true, false]);
});
