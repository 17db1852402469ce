import { expect, test } from "vitest";
import { findEdited, findMoved, haveSameWords, linesOfPassage, passageOf } from "../../src/commands/audit/passage.js";

const LINE = "const total = price * count + shipping(price, 'standard');";
const around = (middle) => `function bill(order) {\n  check(order);\n  ${middle}\n  return round(result);\n}\n`;
const at = (text, line) => passageOf(text, { line, endLine: line }, text.split("\n")[line - 1]);
const lines = (passage) => passage && Object.values(linesOfPassage(passage)).join("-");

test.each([
  ["one word", LINE.replace("standard", "express"), "3-3"],
  ["the first word", LINE.replace("const", "let"), "3-3"],
  ["a word less at the end", LINE.replace(", 'standard'", ""), "3-3"],
  ["a renamed variable", LINE.replaceAll("price", "unitCost"), "3-3"],
  ["a formatter", 'const total =\n\tprice * count +\n\tshipping(\nprice,\n"standard",\n)', "3-7"],
  ["a new line above it, and an edit", `log(order);\n${LINE.replace("count", "n")}`, "4-4"],
  ["a deletion", "", null],
  ["a rewrite", "const total = sum(order.lines.map(costOf));", null],
])("a line of code after %s", (_, later, expected) => {
  expect(lines(findEdited(at(around(LINE), 3), around(later)))).toBe(expected);
});

test("formatting is no edit", () => {
  const passage = at("// The cache lasts an hour, or until it is full.\n", 1);
  const isSame = (text) => haveSameWords(passage, findEdited(passage, text));

  expect(isSame("// The cache lasts an hour,\n// or until it is full.\n")).toBe(true);
  expect(isSame("// The cache lasts a hour, or until it is full.\n")).toBe(false);
});

test("a similar line that was always there is not taken for the edited or deleted one", () => {
  const sibling = LINE.replace("total", "other");
  const passage = at(around(`${LINE}\n${sibling}`), 3);
  expect(findEdited(passage, around(sibling))).toBe(null);
  expect(lines(findEdited(passage, around(`${LINE.replace("count", "n")}\n${sibling}`)))).toBe("3-3");

  const guards = [
    "if (note.line) return at(note.path, note.line);",
    "if (note.old) return at(note.path, note.old, 1);",
  ];
  expect(findEdited(at(around(guards.join("\n")), 3), around(guards[1]))).toBe(null);

  const twins = (second) => around(`${LINE}\nsend(first);\n${second}`);
  expect(lines(findEdited(at(twins(LINE), 5), twins(LINE.replace("count", "n"))))).toBe("5-5");
  expect(findEdited(at(twins(LINE), 5), twins(""))).toBe(null);
});

test("a short line is recognised only in its place", () => {
  const passage = at(around("eval(code);"), 3);

  expect(lines(findEdited(passage, around("eval(source);")))).toBe("3-3");
  expect(findEdited(passage, around("const tree = parse(code, options);"))).toBe(null);
  expect(findEdited(passage, "export const x = 1;\nprint(code);\n")).toBe(null);
});

test("code has moved only if the other file gained it", () => {
  const passage = at(around(LINE), 3);
  const edited = LINE.replace("count", "n");

  expect(lines(findMoved(passage, "", `// Moved.\n${around(edited)}`))).toBe("4-4");
  expect(findMoved(passage, around(edited), `// Changed.\n${around(edited)}`)).toBe(null);
  expect(findMoved(passage, "", `unrelated();\n${edited}\n`)).toBe(null);
});
