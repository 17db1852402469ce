import type { TicketSpec } from "../../contract/ticket-spec.js";
import { testChangesText } from "../../report/evidence.js";
import type { CheckFailure } from "../check.js";
import type { Proof } from "./proof.js";

/** What `test-proof` makes of a proof. `stands` means that the agent has had its chance to put the tests back. */
export function judgeProof(
  { testProof, testChanges, oldFailure }: Proof,
  { testProof: level, delivery }: Pick<TicketSpec, "testProof" | "delivery">,
  stands: boolean,
): { failure: CheckFailure | null; warnings: string[] } {
  const warnings: string[] = [];
  if (testChanges?.kind === "tests-weakened") {
    const what = testChangesText(testChanges);
    const way =
      "A ticket that means to drop a test says `test_proof: off` in its file, or is run with `test-proof: off`.";
    // Under `merge` nobody would see a warning before the work had landed.
    if (level !== "warn" && (delivery === "merge" || !stands)) {
      const lines = [
        `${what} Put the tests back, and make the code pass them. ${way}`,
        oldFailure && `With the old tests, ${oldFailure}`,
      ];
      return { failure: { code: "tests-weakened", message: lines.filter(Boolean).join("\n") }, warnings };
    }
    warnings.push(`tests-weakened: ${what} ${way}`);
  }
  if (level !== "require" || testProof.newTestsOnOldCode === "fail") return { failure: null, warnings };
  const cause = testProof.newTestsOnOldCode ? "The work's tests pass on the old code too" : "The work touches no test";
  const message = `${cause}, so nothing shows that it does what the ticket asks. Add a test that fails without it. A ticket that needs none says \`test_proof: guard\` in its file.`;
  return { failure: { code: "no-failing-test", message }, warnings };
}
