import { describeDroppedCommits } from "../branch/merge-base.js";
import type { CheckedCommit, Checkpoint } from "../checks/gate.js";
import { verifyRunsAmong } from "../contract/evidence.js";
import type { Reason } from "../contract/result.js";
import { formatCount, formatList } from "../contract/wording.js";
import { diffStat } from "../git/patch.js";
import { retryIfPruned } from "../git/refs/pins.js";
import { changedPaths } from "../git/trees.js";
import { droppedCommits } from "../state/read/fork-point.js";
import { waitUnlessAborted } from "../system/abort.js";
import { abortReason, type Deadline } from "../system/deadline.js";
import type { Permit } from "../system/semaphore.js";
import { BranchDelivery, deleteTicketBranch } from "./branch.js";
import type { Behind, Delivered, Delivery, DeliveryContext, Stopped, WorkReport } from "./delivery.js";
import { delivered, stopped } from "./delivery.js";
import { PullRequestDelivery } from "./pull/pull-request.js";
import type { MergeQueue, QueueOutcome } from "./queue/merge-queue.js";
import type { Turn } from "./queue/turns.js";
import { adviceForPush, refusesCommits } from "./refusals.js";
import { signFailed } from "./signing/sign.js";

// GH006 is GitHub's error for a branch protection rule, and GH013 for a ruleset.
const PROTECTED_BRANCH_ERROR = /GH006:|GH013:|protected branch/i;

/** The merge queue, with the ticket's time limit and its slot, which it does not use up while it waits there. */
export interface MergeQueueAccess {
  queue: MergeQueue;
  deadline: Deadline;
  signal: AbortSignal;
  /**
   * Only so many tickets may run at once, and each holds one permit. A ticket gives its permit to another while it
   * waits in the merge queue. Null if it must keep its permit.
   */
  permit: Permit | null;
}

export function baseBusyReason(baseName: string, times: number): Reason {
  return {
    code: "base-busy",
    message: `The work did not land, because ${baseName} moved ${times} times while the work was being checked on it. Run the ticket again when ${baseName} is less busy; the agent does not have to redo the work.`,
  };
}

/** `deliver: merge`. The work lands on the base through the merge queue. */
export class MergeDelivery implements Delivery {
  /** Once the queue has sent the ticket back, it keeps this turn until it lands or stops. */
  private turn: Turn | null = null;
  private arrival: Disposable | null = null;

  constructor(
    private readonly context: DeliveryContext,
    private readonly queued: MergeQueueAccess,
  ) {}

  async deliver(work: CheckedCommit, report: WorkReport): Promise<Delivered | Behind | Stopped> {
    const { spec, reporter } = this.context.branch;
    const { baseName } = spec;

    const landing = await this.waitInQueue(work, report.summary);
    switch (landing.kind) {
      case "landed":
        reporter.warn(...landing.warnings);
        return this.finishLanding(work, landing.commit);
      case "returned":
        return this.sendBack(work);
      case "already-landed":
        return stopped({ code: "done", message: `Another job landed this ticket on ${baseName} meanwhile.` });
      case "withdrawn":
        return stopped(landing.reason);
      case "in-use":
        return stopped({
          code: "base-in-use",
          message: `The work cannot land on ${baseName}: ${landing.cause}. Then run the ticket again; the agent does not have to redo the work.`,
        });
      case "overtaken":
        return stopped(baseBusyReason(baseName, landing.times));
      case "unconfirmed":
        return stopped({
          code: "base-busy",
          message: `The work was pushed to ${baseName}, but Offshoot could not confirm that it arrived: ${landing.cause}\nRun the ticket again. That run skips the ticket if it landed, and otherwise lands it; the agent does not have to redo the work.`,
        });
      case "unsigned":
        return stopped(signFailed(landing.cause));
      case "refused":
        return this.deliverAsBranch(work, report, landing.cause);
    }
  }

  async deliverUnfinished(work: Checkpoint, report: WorkReport, reason: Reason): Promise<Delivered> {
    const { github, branch } = this.context;
    const outcome = await new BranchDelivery(this.context).deliverUnfinished(work, report, reason);

    // An earlier run may have opened a pull request for the branch, because the base was protected.
    const mayHavePull = branch.published.tip !== null && outcome.facts.pushed;
    if (github && mayHavePull) await new PullRequestDelivery(this.context, github).updateIfOpen(report, reason);
    return outcome;
  }

  deliverNothingNew(report: WorkReport, reason: Reason): Promise<Delivered> {
    return new BranchDelivery(this.context).deliverNothingNew(report, reason);
  }

  expectWork(isExpected: boolean): void {
    this.arrival?.[Symbol.dispose]();
    this.arrival = null;

    // These steps may take much longer than `verify`, and the merge queue never waits for them.
    const { hunkProofMs, show, reviewer } = this.context.branch.spec;
    const hasSlowSteps = hunkProofMs > 0 || show || reviewer !== null;
    if (isExpected && !hasSlowSteps) this.arrival = this.queued.queue.arrivals.expectOne();
  }

  release(): void {
    this.expectWork(false);
    this.turn?.[Symbol.dispose]();
  }

  private async waitInQueue(work: CheckedCommit, summary: string): Promise<QueueOutcome> {
    const { branch, gate } = this.context;
    const { spec, reporter } = branch;
    const { queue, deadline, signal, permit } = this.queued;
    reporter.step("queue", `waiting to land on ${spec.baseName}`);

    // Time in the merge queue does not count against the ticket's time limit.
    using _paused = deadline.pause();
    permit?.release();
    branch.workspace.expectRemoval(!spec.keep);

    const verifyRuns = verifyRunsAmong(reporter.collected.commands);
    const landing = queue.land({
      id: spec.ticket.id,
      origin: spec.origin,
      verify: spec.verify,
      verifyMs: verifyRuns.reduce((total, { durationMs }) => total + durationMs, 0),
      withdrawal: () => abortReason(signal),
      onChecking: (size) =>
        reporter.step("queue", size > 1 ? `checking in a batch of ${formatCount(size, "ticket")}` : "checking"),
      squashOnto: (parent) => retryIfPruned(branch.repo, () => gate.squash(work, parent, summary)),
    });
    this.expectWork(false);
    return await landing;
  }

  /** Waits until the ticket may go on, and returns the commit of the base that it must merge. */
  private async sendBack(work: CheckedCommit): Promise<Behind | Stopped> {
    const { spec, reporter, workspace } = this.context.branch;
    const { queue, deadline, signal, permit } = this.queued;
    using _paused = deadline.pause();
    workspace.expectRemoval(false);

    await this.waitForTurn(work);
    const stopReason = abortReason(signal);
    if (stopReason) return stopped(stopReason);

    reporter.step("queue", `sent back, to continue from the new ${spec.baseName}`);
    await permit?.acquire();

    // Other tickets may have landed while this one waited for its turn or its permit.
    const latest = await queue.currentBase(signal);
    return { kind: "behind", commit: latest.commit, isBase: true };
  }

  /** Waits for the tickets that were sent back earlier and change the same files. */
  private async waitForTurn(work: CheckedCommit): Promise<void> {
    if (this.turn) return;
    const { spec, repo, reporter } = this.context.branch;
    const { queue, signal } = this.queued;

    const paths = await changedPaths(repo.git, work.from, work.id);
    this.turn = queue.turns.join(spec.ticket.id, paths);
    this.context.gate.hunkProver?.noteOthersMayWait();

    const { ahead, ready } = this.turn;
    if (ahead.length === 0) return;

    reporter.step("queue", `sent back; waiting for ${formatList(ahead)}, with changes to the same files`);
    // The wait fails only if the ticket is stopped, and the caller checks for that.
    await waitUnlessAborted(ready, signal).catch(() => {});
  }

  private async finishLanding(work: CheckedCommit, squash: Pick<Checkpoint, "id" | "from">): Promise<Delivered> {
    const { spec, repo, reporter } = this.context.branch;
    const stat = await diffStat(repo.git, squash.from, squash.id);
    await this.context.gate.hunkProver?.noteLanding(squash);

    const dropped = await droppedCommits(repo.git, work.from, squash.from);
    if (dropped.length > 0) reporter.warn(`${describeDroppedCommits(spec, dropped)} The ticket landed without them.`);

    await deleteTicketBranch(this.context, work);

    const facts = { ...stat, commit: squash.id, landedOn: spec.baseName, pushed: spec.push };
    return { ...delivered(facts), cleanup: { mergedTip: work.id } };
  }

  /**
   * Pushes the ticket's branch after the remote has refused a push to the base. If the base is protected, this also
   * opens a pull request where it can.
   */
  private async deliverAsBranch(queued: CheckedCommit, report: WorkReport, cause: string): Promise<Delivered | Behind> {
    const { branch, gate, show } = this.context;
    const { spec, reporter } = branch;

    const fallback = this.fallbackFor(cause);
    if (fallback instanceof PullRequestDelivery) {
      // A ticket that the queue has sent back has not been shown yet. No other ticket needs to wait for that.
      this.release();
      await show?.run(queued);
    }

    const work = await gate.withMark(queued);
    if (work !== queued) {
      const isSaved = await branch.save(work);
      if (!isSaved) return { kind: "behind", commit: branch.position.tip, isBase: false };
    }

    const outcome = await fallback.deliver(work, report);
    if (outcome.kind === "behind" || !outcome.facts.pushed) return outcome;
    if (outcome.reason) reporter.warn(outcome.reason.message);

    const lines = [
      `${spec.baseName} could not be pushed: ${cause}`,
      `The checked work is on ${spec.branch}. ${adviceForPush(cause)}`,
    ];
    const { pullRequest } = outcome.facts;
    if (pullRequest) lines.push(`A pull request was opened instead: ${pullRequest.url}`);

    const code = PROTECTED_BRANCH_ERROR.test(cause) ? "base-protected" : "push-refused";
    return delivered(outcome.facts, { code, message: lines.join("\n") });
  }

  private fallbackFor(refusal: string): PullRequestDelivery | BranchDelivery {
    const { github } = this.context;
    const couldMergePull = PROTECTED_BRANCH_ERROR.test(refusal) && !refusesCommits(refusal);
    if (github && couldMergePull) return new PullRequestDelivery(this.context, github);
    return new BranchDelivery(this.context);
  }
}
