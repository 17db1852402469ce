import type { CheckedCommit, Checkpoint } from "../checks/gate.js";
import type { Reason } from "../contract/result.js";
import { fetchBranch, trackingRef } from "../git/remote/remote.js";
import { BranchDelivery, deleteTicketBranch } from "./branch.js";
import type { WorkReport } from "./delivery.js";
import { type Behind, type Delivered, type Delivery, type DeliveryContext, delivered } from "./delivery.js";

/**
 * Delivers to a pull request that a person opened. Checked work is pushed to that pull request's branch, while
 * unfinished work stays on the ticket's own branch.
 */
export class ForeignPullDelivery implements Delivery {
  private readonly ownBranch: BranchDelivery;

  constructor(
    private readonly context: DeliveryContext,
    private readonly headBranch: string,
  ) {
    this.ownBranch = new BranchDelivery(context);
  }

  async deliver(work: CheckedCommit): Promise<Delivered | Behind> {
    const { headBranch } = this;
    const outcome = await this.ownBranch.deliverTo(headBranch, work);
    if (outcome.kind === "behind" || !outcome.facts.pushed) return outcome;

    const { repo, spec, position } = this.context.branch;
    if (headBranch === spec.branch) return outcome;

    // The work is on the person's branch now, so the ticket's own branch is no longer needed.
    const fetchedTip = await fetchBranch(repo, headBranch).catch(() => null);
    await deleteTicketBranch(this.context, { id: position.tip });

    const base = { ref: fetchedTip ? trackingRef(repo, headBranch) : null, commit: position.tip };
    return { ...delivered({ pushed: true, branch: headBranch }), cleanup: { base } };
  }

  deliverUnfinished(work: Checkpoint, report: WorkReport, reason: Reason): Promise<Delivered> {
    return this.ownBranch.deliverUnfinished(work, report, reason);
  }

  /**
   * Does nothing. The pull request has only its author's commits, so Offshoot does not block its merge if they fail.
   */
  async deliverNothingNew(_report: WorkReport, reason: Reason): Promise<Delivered> {
    return delivered({}, reason);
  }
}
