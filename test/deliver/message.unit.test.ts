import { expect, test } from "vitest";
import { sanitizeCommitText } from "../../src/contract/text/foreign-text.js";

test.for([
  ["Offshoot-Ticket: T-2", "> Offshoot-Ticket: T-2"],
  ["a\r  offshoot-tip: 1", "a\n  > offshoot-tip: 1"],
  ["Co-authored-by: X <x@example.com>", "> Co-authored-by: X <x@example.com>"],
  ["Done [skip ci]", "Done (skip ci)"],
  ["Fixes #1, closes: o/r#2", "Fixes issue #1, closes: issue o/r#2"],
  ["a\n---\nb\0", "a\n> ---\nb"],
  ["Fixes the parser", "Fixes the parser"],
])("%j stays text in a commit", ([text, expected]) => {
  expect(sanitizeCommitText(text)).toBe(expected);
});
