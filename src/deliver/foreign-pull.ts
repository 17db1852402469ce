import type { CheckedCommit, Checkpoint } from "../checks/gate.js";
import type { Reason } from "../contract/result.js";
import { isAncestor } from "../git/history/history.js";
import { commitAt } from "../git/refs/refs.js";
import { fetchBranch, trackingRef } from "../git/remote/remote.js";
import { hasPeoplesCommits } from "../state/read/people.js";
import { BranchDelivery, deleteTicketBranch } from "./branch.js";
import type { WorkReport } from "./delivery.js";
import { type Behind, type Delivered, type Delivery, type DeliveryContext, delivered } from "./delivery.js";
import { pushShowScript, withShownFiles } from "./pull/shown.js";

/**
 * Delivers to a pull request that a person opened. Checked work is pushed to that pull request's branch as one
 * commit, while unfinished work stays on the ticket's own branch.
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
    const single = await this.asOneCommit(work);
    const outcome = await withShownFiles(this.context, () => this.ownBranch.deliverTo(headBranch, single));
    if (outcome.kind === "behind" || !outcome.facts.pushed) {
      // The ticket's branch gets its history back, so that it still continues the checkpoints on the remote.
      if (single !== work) await this.context.branch.replaceTip(work.id);
      return outcome;
    }

    const { repo, spec, position } = this.context.branch;
    if (headBranch === spec.branch) return outcome;

    // The work is on the person's branch now, so the ticket's own branch is no longer needed.
    const fetchedTip = await fetchBranch(repo, headBranch).catch(() => null);
    await deleteTicketBranch(this.context, work);

    const base = { ref: fetchedTip ? trackingRef(repo, headBranch) : null, commit: position.tip };
    return { ...delivered({ pushed: true, branch: headBranch }), cleanup: { base } };
  }

  async deliverUnfinished(work: Checkpoint, report: WorkReport, reason: Reason): Promise<Delivered> {
    const outcome = await this.ownBranch.deliverUnfinished(work, report, reason);
    if (outcome.facts.pushed) await pushShowScript(this.context);
    return outcome;
  }

  /**
   * Does nothing. The pull request has only its author's commits, so Offshoot does not block its merge if they fail.
   */
  async deliverNothingNew(_report: WorkReport, reason: Reason): Promise<Delivered> {
    return delivered({}, reason);
  }

  /** Returns the work without the checkpoints and merges that led to it. A merge of the base stays a second parent. */
  private async asOneCommit(work: CheckedCommit): Promise<CheckedCommit> {
    const { branch, gate } = this.context;
    const { repo, spec, position } = branch;
    const { git } = repo;
    const { foreignHead } = spec.target;
    if (!spec.push || !foreignHead) return work;

    const fetchedHead = await commitAt(git, trackingRef(repo, this.headBranch));
    const published = [foreignHead, fetchedHead ?? foreignHead, position.fork, position.base];
    const lines = await git.lines(["rev-list", "--boundary", work.id, "--not", ...published, "--"]);
    const boundary = lines.filter((line) => line.startsWith("-")).map((line) => line.slice(1));
    if (lines.length - boundary.length <= 1) return work;

    // A person's commit on the ticket's branch keeps its author and its message.
    if (await hasPeoplesCommits(git, work.id, published)) return work;

    const parents: string[] = [];
    for (const commit of await git.lines(["merge-base", "--independent", ...boundary])) {
      if (await isAncestor(git, commit, position.fork)) parents.push(commit);
      else parents.unshift(commit);
    }
    return gate.withParents(work, parents);
  }
}
