import { expect, test } from "vitest";
import { readAnswer } from "../../src/claude/verdict/outcome.js";
import { findUnclearOutcome } from "../../src/claude/verdict/unclear-outcome.js";

test.for([
  ["Outcome: done", "done"],
  ["**Outcome: done**", "done"],
  ["**Outcome:** already-done", "already-done"],
  ["**Outcome**: `needs-input`.", "needs-input"],
  ["`Outcome: incomplete`", "incomplete"],
  ["OUTCOME: NEEDS-INPUT", "needs-input"],
  ["outcome: Needs input.", "needs-input"],
  ["Outcome: needs_input", "needs-input"],
  ["Outcome: needs\u2011input", "needs-input"],
  ["_Outcome: already done_  ", "already-done"],
  ["- Outcome: incomplete", "incomplete"],
  ["1) Outcome: incomplete", "incomplete"],
  ["(Outcome: incomplete)", "incomplete"],
  ["> Outcome: incomplete", "incomplete"],
  ["## Outcome\n\nincomplete", "incomplete"],
  ["---\n\nOutcome: ✅ done", "done"],
  ["```\nOutcome: incomplete\n```", "incomplete"],
  ["Outcome: incomplete\r\n\r\n", "incomplete"],
])("%j is read as %s, and is no part of the summary", ([line, outcome]) => {
  expect(readAnswer(`I did some of it.\n\n${line}`)).toEqual({ outcome, summary: "I did some of it." });
});

test.for([
  ["Outcome: needs-input\n\nWhich database?", "needs-input", "Which database?"],
  ["Did half — Outcome: incomplete", "incomplete", "Did half"],
  ["**Outcome: incomplete** because of A.\n\nLeft: B", "incomplete", "because of A.\n\nLeft: B"],
  ["Outcome: done\n- outcome: incomplete rows go", "done", "- outcome: incomplete rows go"],
  ["I stopped. Outcome: incomplete", "incomplete", "I stopped."],
  ["A.\nOutcome: incomplete - no network", "incomplete", "A.\n\nno network"],
  ["A.\nOutcome: incomplete because of B", "incomplete", "A.\n\nbecause of B"],
  ["Outcome: done\nNo, wait.\nOutcome: incomplete", "incomplete", "Outcome: done\nNo, wait."],
])("the words around the line are kept, in %j", ([message, outcome, summary]) => {
  expect(readAnswer(message)).toEqual({ outcome, summary });
});

test.for([
  "",
  "The outcome: done and dusted.",
  "Outcome: done is what the parser reads.",
  "It prints:\n```\nname: x\nOutcome: incomplete\n```\nas before.",
  "The ticket said:\n> Outcome: incomplete\nThat is fixed.",
  "Outcome: donexyz",
])("%j has no outcome, and stays as it is", (message) => {
  expect(readAnswer(message)).toEqual({ outcome: null, summary: message });
});

test.for([
  "Outcome: blocked",
  "Outcome: not done",
  "**Outcome: partial**",
  "**Outcome**: `partially done`",
  "outcome: failed",
  "Final outcome: gave up",
  "Outcome - blocked",
  "Outcome: done except tests",
  "Outcome: done | incomplete",
  "Outcome: done (partly)",
  "Outcome: already-done, mostly",
  "Outcome: done?",
  "Outcome: ~~done~~",
  "Outcome: ⚠️ done",
  "Outcome=blocked",
  "Outcome—blocked",
  "Outcome: ❌",
  "Outcome:",
  "## Outcome\n\nBlocked",
  "> Outcome: blocked",
  "```\nOutcome: blocked\n```",
  "Outcome: blocked\r\n",
])("%j is unclear, and is no part of the summary", (line) => {
  expect(findUnclearOutcome(`I did some of it.\n\n${line}`)?.summary).toBe("I did some of it.");
});

test.for([
  ["Outcome: two faults\n\nLet me know.", "Outcome: two faults\n\nLet me know."],
  ["I stopped. Outcome: blocked", "I stopped."],
  ["There is no key so Outcome: blocked", "There is no key so"],
  ["Outcome: done\nNo, wait.\nOutcome: blocked", "Outcome: done\nNo, wait."],
  ["Outcome: done, except for the tests", "Outcome: done, except for the tests"],
  ["Outcome: done (2 of 3 parts)", "Outcome: done (2 of 3 parts)"],
  ["Outcome: done. Two tests fail.", "Outcome: done. Two tests fail."],
  ["Outcome: done - I couldn't run it", "Outcome: done - I couldn't run it"],
  ["Outcome: blocked on the missing key", "Outcome: blocked on the missing key"],
])("%j is unclear, and its other words are kept", ([message, summary]) => {
  expect(findUnclearOutcome(message)?.summary).toBe(summary);
});

test.for([
  "All of it.",
  "Outcome: done",
  "## Outcome\n\ndone",
  "Outcome: done (12 of 12 tests pass, 0 failed)",
  "Outcome: done — fixed the failing test",
  "Outcome: already-done (no change needed)",
  "I could not find a caller, so I removed it. Outcome: done",
  "Outcome: incomplete because of B",
  "Outcome: blocked\nThen I found the key.\nOutcome: done",
  "Outcome: done\n- outcome: a new column",
  "The outcome: done and dusted.",
  "Outcome-based pricing is in.",
  "Outcomes: three new ones.",
  "The parser reads the `Outcome:` line.",
  "It prints:\n```\nname: x\nOutcome: blocked\n```\nas before.",
  "The ticket said:\n> Outcome: blocked\nThat is fixed.",
])("%j leaves nothing to ask", (message) => {
  expect(findUnclearOutcome(message)).toBeNull();
});
