// What `test-proof` makes of a proof.

import { MOST_JUDGED_FILES } from "../../contract/limits.js";
import type { Reason, TestChanges } from "../../contract/result.js";
import type { TicketSpec } from "../../contract/ticket-spec.js";
import { counted, listed, shellWord } from "../../contract/wording.js";
import { testChangesText } from "../../report/evidence.js";
import type { CheckFailure } from "../check.js";
import type { Proof } from "./proof.js";

const ADVICE_ON_OLD_TESTS =
  "Put the tests back, and make the code pass them. If the ticket means to remove or change this behaviour, show that " +
  "with a test of the new behaviour, in place of the one that you removed or loosened: for example, that the removed " +
  "option is now refused. That test must fail on the old code.";
const ADVICE_ON_NEW_FILES =
  "A new file must not stop the old tests from running or from failing. Make the code pass them.";
const ADVICE_ON_RED_BASE =
  "The change seems to take out or skip a check. If the failing test is right, put it back as it was, and fix the code.";
const ADVICE_ON_STANDING =
  "If the work is right as it is, leave it so and say why in your summary. A maintainer will read that, and decide.";

export interface Hearing {
  /** Whether the agent has had its chance to put the tests back. */
  isFinal: boolean;
  /** What the agent last said of the work. */
  summary: string;
}

export interface ProofVerdict {
  failure: CheckFailure | null;
  /** Set if the work is delivered although its tests may have been weakened. */
  doubt: string | null;
}

type Rules = Pick<TicketSpec, "testProof" | "target" | "ticket">;

export function judgeProof(proof: Proof, rules: Rules, hearing: Hearing): ProofVerdict {
  const { testChanges, testProof } = proof;
  let doubt: string | null = null;
  if (testChanges && testChanges.kind !== "behaviour-changed") {
    const failure = rules.testProof === "warn" ? null : guard(testChanges, proof, rules, hearing);
    if (failure) return { failure, doubt };
    doubt = `${testChanges.kind}: ${testChangesText(testChanges)}`;
  }
  if (rules.testProof !== "require" || testProof.newTestsOnOldCode === "fail") return { failure: null, doubt };

  const cause = testProof.newTestsOnOldCode ? "The work's tests pass on the old code too" : "The work touches no test";
  const message = `${cause}, so nothing shows that it does what the ticket asks. Add a test that fails without it. If the ticket needs none, say why in your summary: a maintainer can waive the rule.`;
  return { failure: { code: "no-failing-test", message }, doubt };
}

/** Null if a warning will do, since a person reads it before the work lands. */
function guard(changes: TestChanges, proof: Proof, rules: Rules, hearing: Hearing): CheckFailure | null {
  // On a red base no further attempt could prove a repair, so only what reads like a weakening goes back.
  const isForAgent = !hearing.isFinal && (changes.kind === "tests-weakened" || proof.looksLoosened);
  if (isForAgent) return { code: "tests-weakened", message: messageForAgent(changes, proof.oldFailure) };
  if (!rules.target.movesBase) return null;

  const reason: Reason = { code: "tests-weakened", message: messageForMaintainer(changes, rules, hearing) };
  return { ...reason, stop: reason };
}

function adviceOn({ kind, areNew }: TestChanges): string {
  if (kind === "base-red") return ADVICE_ON_RED_BASE;
  return areNew ? ADVICE_ON_NEW_FILES : ADVICE_ON_OLD_TESTS;
}

function messageForAgent(changes: TestChanges, oldFailure: string | undefined): string {
  const lines = [testChangesText(changes), adviceOn(changes), ADVICE_ON_STANDING];
  if (oldFailure) lines.push(`With the old tests, ${oldFailure}`);
  return lines.join("\n");
}

function messageForMaintainer(changes: TestChanges, { ticket }: Rules, { summary }: Hearing): string {
  const lines = [testChangesText(changes)];
  if (summary) lines.push(`The agent says: ${summary}`);
  const command = `\`offshoot check ${shellWord(ticket.id)} --test-proof warn\``;
  // In a run, a level in the ticket's file comes before the option.
  const rerun = ticket.testProof ? "" : ", or run the ticket again with `test-proof: warn`";
  lines.push(`If the change is right, land it with ${command}${rerun}.`);
  return lines.join("\n");
}

/** The proof's runs are bounded, and the result says what that left out. */
export function notJudgedText({ notJudged }: TestChanges): string | null {
  if (notJudged.length === 0) return null;
  return `The test proof did not judge ${counted(notJudged.length, "changed test file")} one by one, so read their changes: ${listed(notJudged, 30)}. It judges at most ${MOST_JUDGED_FILES}, and none that it cannot run apart from the others.`;
}
