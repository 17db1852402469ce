import { mergeBaseInto } from "../branch/merge-base.js";
import { isFixable } from "../checks/check.js";
import type { CheckedCommit, Checkpoint } from "../checks/gate.js";
import type { Reason } from "../contract/result.js";
import type { Target } from "../contract/target.js";
import { isAncestor, mergeTrees } from "../git/history/history.js";
import { commitAt, headRef } from "../git/refs/refs.js";
import { gitWithRemoteAccess } from "../git/remote/online.js";
import { deleteRemoteBranch, fetchBranch, refusalFrom, trackingRef } from "../git/remote/remote.js";
import { changedPaths } from "../git/trees.js";
import { retargetStackedPulls } from "../state/github/stacks.js";
import { bundleCheckpoint, writeBundle } from "./bundle.js";
import type { Behind, Delivered, Delivery, DeliveryContext, WorkReport } from "./delivery.js";
import { delivered } from "./delivery.js";
import { blockMergeBeforeChange, type Prepared } from "./pull/block-merge.js";
import { type Push, pushBranch } from "./push.js";
import { adviceForPush, isLockedByMergeQueue } from "./refusals.js";
import { type Signed, signFailed, signWork } from "./signing/sign.js";

/** GitHub's answer to a push that changes a workflow file with a token that may not. */
const WORKFLOW_REFUSED = /refusing to allow .* workflow/;

/** The outcome of signing and pushing a branch. If the `push` option is off, success is still called `pushed`. */
type PushOutcome = Push | Exclude<Signed<Checkpoint>, { kind: "signed" }>;

/** `deliver: commit`. The work is already on the ticket's branch. This signs it and, with `push`, pushes it. */
export class BranchDelivery implements Delivery {
  constructor(private readonly context: DeliveryContext) {}

  deliver(work: CheckedCommit): Promise<Delivered | Behind> {
    return this.deliverTo(this.context.branch.spec.branch, work);
  }

  async deliverTo(remoteBranch: string, work: CheckedCommit): Promise<Delivered | Behind> {
    const outcome = await this.signAndPush(work, remoteBranch, { isFinished: true });
    if (outcome.kind === "pushed") return delivered({ pushed: this.context.branch.spec.push });
    if (outcome.kind === "behind") return { kind: "behind", commit: outcome.tip, isBase: false };

    const newerBase = await this.findBaseWithNewWorkflows(outcome.cause);
    if (newerBase) return { kind: "behind", commit: newerBase, isBase: true };

    return delivered({}, await this.bundleAndExplain(outcome));
  }

  /** Pushes a checkpoint if that overwrites nobody's commits. Otherwise the checkpoint goes into a bundle. */
  async deliverUnfinished(work: Checkpoint, _report: WorkReport, reason: Reason): Promise<Delivered> {
    const { spec, saved, reporter } = this.context.branch;

    let outcome = await this.signAndPush(work, spec.branch, { isFinished: false });
    const merged = await this.mergeMissingCommit(outcome);
    if (merged) outcome = await this.signAndPush(merged, spec.branch, { isFinished: false });
    if (outcome.kind === "pushed") return delivered({ pushed: spec.push }, reason);

    // A failed repair would make the ticket wait for a person, though its pull request is about to be merged.
    if (saved.request.kind === "repair" && outcome.kind === "refused" && isLockedByMergeQueue(outcome.cause)) {
      reporter.warn(`The repair was not finished. ${reason.message}`);
      return delivered({}, await this.bundleAndExplain(outcome));
    }

    const cause = outcome.kind === "behind" ? "the work conflicts with new commits on the remote" : outcome.cause;
    if (spec.push) {
      await bundleCheckpoint(this.context, cause);
    } else {
      reporter.warn(`The checkpoint could not be signed: ${cause}`);
    }
    return delivered({}, reason);
  }

  /** Turns auto-merge off if the pushed commit now fails a check, so that GitHub does not merge it. */
  async deliverNothingNew(_report: WorkReport, reason: Reason): Promise<Delivered> {
    const { github, branch } = this.context;
    const { spec, position, reporter } = branch;
    if (!github || !isFixable(reason.code)) return delivered({}, reason);

    const change = {
      branch: spec.branch,
      tip: position.tip,
      why: "the pull request's work no longer passes the checks",
      restoresAutoMerge: spec.autoMerge,
      mayLackPullAccess: mayLackPullAccess(spec.target),
      upkeep: null,
    };
    const prepared = await blockMergeBeforeChange(github, change, reporter);
    if (prepared.kind === "refused") {
      reporter.warn(`The work on ${spec.branch} no longer passes its checks, but ${prepared.cause}`);
    }
    return delivered({}, reason);
  }

  private async signAndPush(
    work: Checkpoint,
    remoteBranch: string,
    { isFinished }: { isFinished: boolean },
  ): Promise<PushOutcome> {
    const { branch, github, hardStop: signal } = this.context;
    const { spec, repo, reporter, position, published } = branch;

    const publishedCommits = [position.fork, position.base, published.pull?.head ?? position.base];
    const signed = await signWork({ signing: spec.signing, repo, github, signal }, work, publishedCommits);
    if (signed.kind !== "signed") return signed;
    reporter.warn(...signed.warnings);

    const tip = await branch.replaceTip(signed.work.id);
    if (tip !== signed.work.id) return { kind: "behind", tip };
    if (!spec.push) return { kind: "pushed" };

    const prepared = await this.preparePull(remoteBranch, tip, isFinished);
    if (prepared.kind === "refused") return prepared;

    reporter.step("deliver", `push ${remoteBranch}`);
    return pushBranch(repo, remoteBranch, signed.work, signal);
  }

  /** Before a push, makes sure that GitHub will not merge the new commit of an open pull request by itself. */
  private async preparePull(remoteBranch: string, commit: string, isFinished: boolean): Promise<Prepared> {
    const { branch, github } = this.context;
    const { spec, repo, reporter, published } = branch;

    const isOwnBranch = remoteBranch === spec.branch;
    let remoteTip = published.pull?.head;
    if (isOwnBranch) {
      const fetchedTip = await commitAt(repo.git, trackingRef(repo, remoteBranch));
      remoteTip = fetchedTip ?? remoteTip;
    }
    if (!github || !remoteTip || remoteTip === commit) return { kind: "prepared" };

    // These targets keep a pull request up to date: `own-pull` (`deliver: pr`), and `base` (`deliver: merge`), which
    // opens one when the base branch is protected.
    const maintainsPull = spec.target.kind === "own-pull" || spec.target.kind === "base";
    const change = {
      branch: remoteBranch,
      tip: remoteTip,
      why: "auto-merge was meant for an earlier commit",
      restoresAutoMerge: spec.autoMerge && isOwnBranch,
      mayLackPullAccess: mayLackPullAccess(spec.target),
      upkeep: maintainsPull ? { isFinished, wishesDraft: spec.draft } : null,
    };
    return blockMergeBeforeChange(github, change, reporter);
  }

  /**
   * If a push failed because the branch lacks a commit, merges that commit in and returns the new checkpoint. Returns
   * null if no commit is missing, if the merge conflicts, or if the result may not be pushed.
   */
  private async mergeMissingCommit(outcome: PushOutcome): Promise<Checkpoint | null> {
    const { branch, gate } = this.context;
    const missing = await this.findMissingCommit(outcome);
    if (!missing) return null;

    const { conflicts } = await mergeTrees(gitWithRemoteAccess(branch.repo), branch.position.tip, missing);
    if (conflicts.length > 0) return null;

    if (outcome.kind === "behind") {
      await branch.mergeIn(missing);
    } else {
      await mergeBaseInto(branch, missing);
    }

    const merged = await gate.checkpoint();
    return merged.kind === "checked" ? merged.work : null;
  }

  private async findMissingCommit(outcome: PushOutcome): Promise<string | null> {
    if (outcome.kind === "behind") return outcome.tip;
    if (outcome.kind === "refused") return this.findBaseWithNewWorkflows(outcome.cause);
    return null;
  }

  /**
   * GitHub refuses a push that edits a workflow file unless the token has permission for that. A new branch that merely
   * lacks the base's latest workflow change looks like such an edit. If that explains the refusal, this returns the
   * base's latest commit, which the caller merges in before it pushes again.
   */
  private async findBaseWithNewWorkflows(refusal: string): Promise<string | null> {
    const { branch, hardStop } = this.context;
    const { spec, repo, position } = branch;
    if (!WORKFLOW_REFUSED.test(refusal) || spec.target.kind === "foreign-pull") return null;

    const base = await fetchBranch(repo, spec.baseName, hardStop).catch(() => null);
    if (!base) return null;
    if (await isAncestor(repo.git, base, position.tip)) return null;

    const changed = await changedPaths(repo.git, position.fork, base);
    const changesWorkflows = changed.some((path) => path.startsWith(".github/workflows/"));
    return changesWorkflows ? base : null;
  }

  private async bundleAndExplain({ kind, cause }: Extract<PushOutcome, { cause: string }>): Promise<Reason> {
    const { branch, push } = this.context.branch.spec;
    if (push) await writeBundle(this.context, headRef(branch));

    if (kind === "unsigned") return signFailed(cause);
    return {
      code: "push-refused",
      message: `${branch} could not be pushed: ${cause}\n${adviceForPush(cause)} The work is saved as a bundle in the report folder.`,
    };
  }
}

/** The token of a workflow that only pushes branches may lack the permission to read pull requests. */
function mayLackPullAccess({ kind }: Target): boolean {
  return kind === "branch" || kind === "base";
}

/** Deletes the ticket's branch from the remote, unless it has commits that the delivered `work` lacks. */
export async function deleteTicketBranch(
  { branch, github, hardStop }: DeliveryContext,
  work: { id: string },
): Promise<void> {
  const { spec, repo, reporter } = branch;
  if (!spec.push) return;

  const tip = await commitAt(repo.git, trackingRef(repo, spec.branch));
  if (!tip) return;
  if (!(await isAncestor(repo.git, tip, work.id))) return;

  const notDeleted = `The branch ${spec.branch} is no longer needed, but stays on the remote`;
  if (github) {
    const moved = await retargetStackedPulls(github, spec.branch, spec.baseName, { mayLackPullAccess: true });
    if (moved.kind === "refused") {
      reporter.warn(`${notDeleted}: ${moved.message}`);
      return;
    }
  }

  const deletion = await deleteRemoteBranch(repo, spec.branch, tip, hardStop).catch(refusalFrom);
  if (deletion.kind === "refused") reporter.warn(`${notDeleted}: ${deletion.cause}`);
}
