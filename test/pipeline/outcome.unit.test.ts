import { expect, test } from "vitest";
import { readAnswer } from "../../src/claude/verdict/outcome.js";
import { findUnclearOutcome, mergeClarification } from "../../src/claude/verdict/unclear-outcome.js";

test.for([
  ["Done.", "incomplete", "A stub.\n\nOutcome: blocked\n\nDone."],
  ["Which key?\nOutcome: needs-input", "needs-input", "A stub.\n\nWhich key?"],
])("an unclear outcome and then %j is %s", ([reply, outcome, summary]) => {
  const unclear = findUnclearOutcome("A stub.\n\nOutcome: blocked");

  expect(mergeClarification(unclear, unclear.summary, readAnswer(reply))).toEqual({ outcome, summary });
});
