// Decides what the results of the test proof mean for the ticket, according to the `test-proof` option.

import type { TestChanges } from "../../contract/evidence.js";
import { MAX_JUDGED_TEST_FILES } from "../../contract/limits.js";
import type { Reason } from "../../contract/result.js";
import type { TicketSpec } from "../../contract/ticket-spec.js";
import { formatCount, formatList, shellQuote } from "../../contract/wording.js";
import { NOT_JUDGED_INTRODUCTION, testChangesText } from "../../report/evidence.js";
import { type CheckFailure, MAX_LISTED_PATHS } from "../check.js";
import type { Proof } from "./proof.js";

const ADVICE_ON_OLD_TESTS =
  "Put the tests back, and make the code pass them. If the ticket means to remove or change this behaviour, show that " +
  "with a test of the new behaviour, in place of the one that you removed or loosened: for example, that the removed " +
  "option is now refused. That test must fail on the old code.";

const ADVICE_ON_NEW_FILES =
  "A new file must not stop the old tests from running or from failing. Change the code so that the old tests pass.";

const ADVICE_ON_RED_BASE =
  "Your change seems to remove an assertion or skip a test. If the failing test is right, put it back as it was, and fix the code.";
const ADVICE_IF_WORK_IS_RIGHT =
  "If the work is right as it is, change nothing and say why in your summary. A maintainer will read that, and decide.";

interface ProofAttempt {
  /** True if the agent has had its last opportunity to put the tests back. */
  isFinal: boolean;
  /** The agent's latest summary of the work. */
  summary: string;
}

interface ProofVerdict {
  failure: CheckFailure | null;
  /** The warning to give if the work is delivered although it may have weakened the tests. */
  warning: string | null;
}

type Rules = Pick<TicketSpec, "testProof" | "target" | "ticket">;

export function judgeProof(proof: Proof, rules: Rules, attempt: ProofAttempt): ProofVerdict {
  const { testChanges } = proof;
  let warning: string | null = null;

  if (testChanges && testChanges.kind !== "behaviour-changed") {
    const failure = findWeakeningFailure(testChanges, proof, rules, attempt);
    if (failure) return { failure, warning: null };
    warning = `${testChanges.kind}: ${testChangesText(testChanges)}`;
  }
  return { failure: findMissingTestFailure(proof, rules), warning };
}

/** Returns the failure for tests that may have been weakened, or null if a warning is enough. */
function findWeakeningFailure(
  changes: TestChanges,
  proof: Proof,
  rules: Rules,
  attempt: ProofAttempt,
): CheckFailure | null {
  if (rules.testProof === "warn") return null;

  // Weakened tests go back to the agent. But if those tests fail on the base too, the agent may have repaired them and
  // has no way to prove it. It is then sent back only if its diff seems to skip a test or drop an assertion.
  const isWorthAnotherAttempt = changes.kind === "tests-weakened" || proof.looksLoosened;
  if (isWorthAnotherAttempt && !attempt.isFinal) {
    return {
      code: "tests-weakened",
      message: messageForAgent(changes, proof.oldFailure?.message),
      log: proof.oldFailure?.log,
    };
  }

  // A warning is enough if a person will merge the work. With `deliver: merge` nobody would read it first, so the
  // ticket stops.
  if (!rules.target.movesBase) return null;

  const reason: Reason = { code: "tests-weakened", message: messageForMaintainer(changes, rules, attempt) };
  return { ...reason, stop: reason };
}

/** With `test-proof: require`, the work must have a test that fails on the old code. */
function findMissingTestFailure({ testProof }: Proof, rules: Rules): CheckFailure | null {
  if (rules.testProof !== "require" || testProof.newTestsOnOldCode === "fail") return null;

  const cause = testProof.newTestsOnOldCode ? "The work's tests pass on the old code too" : "The work touches no test";
  const sentences = [
    `${cause}, so nothing shows that the work does what the ticket asks.`,
    "Add a test that fails on the old code.",
    "If the ticket needs no such test, say why in your summary: a maintainer can waive the rule.",
  ];
  return { code: "no-failing-test", message: sentences.join(" ") };
}

function adviceOn({ kind, areNew }: TestChanges): string {
  if (kind === "base-red") return ADVICE_ON_RED_BASE;
  return areNew ? ADVICE_ON_NEW_FILES : ADVICE_ON_OLD_TESTS;
}

function messageForAgent(changes: TestChanges, oldFailure: string | undefined): string {
  const lines = [testChangesText(changes), adviceOn(changes), ADVICE_IF_WORK_IS_RIGHT];
  if (oldFailure) lines.push(`With the old tests, ${oldFailure}`);
  return lines.join("\n");
}

function messageForMaintainer(changes: TestChanges, { ticket }: Rules, { summary }: ProofAttempt): string {
  const lines = [testChangesText(changes)];
  if (summary) lines.push(`The agent says: ${summary}`);

  // A ticket's own `test-proof` field overrides the option of `offshoot run`, so for such a ticket only `offshoot
  // check` is suggested.
  const advice = `If the change is right, land it with \`offshoot check ${shellQuote(ticket.id)} --test-proof warn\``;
  if (ticket.testProof) {
    lines.push(`${advice}.`);
  } else {
    lines.push(`${advice}, or run the ticket again with \`test-proof: warn\`.`);
  }
  return lines.join("\n");
}

/**
 * Writes the warning that names the changed test files which the proof did not judge.
 * Returns null if there are none.
 */
export function notJudgedText({ notJudged }: TestChanges): string | null {
  if (notJudged.length === 0) return null;

  const count = formatCount(notJudged.length, "changed test file");
  return [
    `${NOT_JUDGED_INTRODUCTION} ${count} one by one, so read their changes: ${formatList(notJudged, MAX_LISTED_PATHS)}.`,
    `The proof judges at most ${MAX_JUDGED_TEST_FILES} files, and cannot judge a file that only runs together with other changed tests.`,
  ].join(" ");
}
