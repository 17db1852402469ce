import type { TicketBranch } from "../branch/branch.js";
import { marked } from "../branch/mark.js";
import { type CheckFailure, isFixable } from "../checks/check.js";
import type { CheckedCommit } from "../checks/gate.js";
import type { Reason } from "../contract/result.js";
import type { DeliveryContext } from "../deliver/delivery.js";
import { againIfPruned } from "../git/refs/pins.js";

/** What today's rules make of work that passed an earlier run's. */
export type Recheck =
  | { kind: "checked"; work: CheckedCommit }
  /** It needs a round of checks, or has failed these. */
  | { kind: "unchecked"; failures: CheckFailure[] }
  /** It breaks a rule that was not in force when it was committed, so the branch must go no further. */
  | { kind: "refused"; reason: Reason };

export async function recheck({ branch, gate }: DeliveryContext, summary: string): Promise<Recheck> {
  const { spec, position } = branch;
  // Work that is to land is verified where it will land.
  const mayVerify = !spec.target.movesBase || position.fork === spec.base.commit;
  const verdict = await againIfPruned(branch.repo, () => gate.checkTip(summary, { mayVerify }));
  if (!verdict) return { kind: "unchecked", failures: [] };
  if (verdict.kind === "checked") {
    await warnOfNewOptions(branch, verdict.work);
    return verdict;
  }

  const broken = verdict.failures.find(({ code }) => !isFixable(code));
  if (!broken) return { kind: "unchecked", failures: verdict.failures };
  const message = `${broken.message}\nThat is in an earlier run's commit, on ${branch.spec.branch}. Start again with \`fresh\`.`;
  return { kind: "refused", reason: broken.stop ?? { code: broken.code, message } };
}

async function warnOfNewOptions(branch: TicketBranch, { tree, message }: CheckedCommit): Promise<void> {
  const { spec, reporter } = branch;
  // The commit that lands is made anew, with both.
  if (spec.target.movesBase) return;

  if ((await marked(branch, tree)) !== tree)
    reporter.warn(`The work was committed without \`mark\`, so the ticket's status is not ${spec.mark}.`);
  if (spec.signOff && !/^Signed-off-by: /im.test(message))
    reporter.warn("The work was committed without `sign-off`. Amend its commit, or start again with `fresh`.");
}
