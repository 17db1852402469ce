import { mergeBaseInto } from "../branch/merge-base.js";
import { isFixable } from "../checks/check.js";
import type { CheckedCommit, Checkpoint } from "../checks/gate.js";
import { messageOf } from "../contract/errors.js";
import type { Reason } from "../contract/result.js";
import type { Target } from "../contract/target.js";
import { isAncestor, mergeTrees } from "../git/history/history.js";
import { commitAt, headRef } from "../git/refs/refs.js";
import { online } from "../git/remote/online.js";
import { deleteRemoteBranch, fetchBranch, trackingRef } from "../git/remote/remote.js";
import { changedPaths } from "../git/trees.js";
import { moveStackedPulls } from "../state/github/stacks.js";
import { bundleCheckpoint, writeBundle } from "./bundle.js";
import type { Behind, Delivered, Delivery, DeliveryContext, WorkReport } from "./delivery.js";
import { delivered } from "./delivery.js";
import { type Prepared, prepareForChange } from "./pull/hold-back.js";
import { type Push, pushBranch } from "./push.js";
import { adviceForPush } from "./refusals.js";
import { type Signed, signFailed, signWork } from "./signing/sign.js";

const WORKFLOW_REFUSED = /refusing to allow .* workflow/;

type Sent = Push | Exclude<Signed<Checkpoint>, { kind: "signed" }>;

/** `deliver: commit`. The work is on the ticket's branch already. It is signed, and under `push` it goes to the remote. */
export class BranchDelivery implements Delivery {
  constructor(private readonly context: DeliveryContext) {}

  deliver(work: CheckedCommit): Promise<Delivered | Behind> {
    return this.deliverTo(this.context.branch.spec.branch, work);
  }

  /** `name` is the branch on the remote. */
  async deliverTo(name: string, work: CheckedCommit): Promise<Delivered | Behind> {
    const sent = await this.send(work, name, { isFinished: true });
    if (sent.kind === "pushed") return delivered({ pushed: this.context.branch.spec.push });
    if (sent.kind === "behind") return { kind: "behind", commit: sent.tip, isBase: false };

    const base = await this.baseWithNewWorkflows(sent.cause);
    return base ? { kind: "behind", commit: base, isBase: true } : delivered({}, await this.failed(sent));
  }

  /** By a push where that harms nobody's commits, else in a bundle. */
  async deliverUnfinished(work: Checkpoint, _report: WorkReport, reason: Reason): Promise<Delivered> {
    const { spec, reporter } = this.context.branch;
    let sent = await this.send(work, spec.branch, { isFinished: false });
    const merged = await this.mergeWhatIsInTheWay(sent);
    if (merged) sent = await this.send(merged, spec.branch, { isFinished: false });
    if (sent.kind === "pushed") return delivered({ pushed: spec.push }, reason);

    const cause = sent.kind === "behind" ? "it conflicts with new commits on the remote" : sent.cause;
    if (spec.push) await bundleCheckpoint(this.context, cause);
    else reporter.warn(`The checkpoint could not be signed: ${cause}`);
    return delivered({}, reason);
  }

  /** GitHub must not merge a head that has come to fail. */
  async deliverNothingNew(_report: WorkReport, reason: Reason): Promise<Delivered> {
    const { github, branch } = this.context;
    const { spec, position, reporter } = branch;
    if (!github || !isFixable(reason.code)) return delivered({}, reason);

    const change = {
      branch: spec.branch,
      tip: position.tip,
      why: "its work no longer passes the checks",
      restoresAutoMerge: spec.autoMerge,
      mayBeUnseen: mayNotSeePulls(spec.target),
      upkeep: null,
    };
    const prepared = await prepareForChange(github, change, reporter);
    if (prepared.kind === "refused") reporter.warn(`The work no longer passes its checks, but ${prepared.cause}`);
    return delivered({}, reason);
  }

  /** Signs the branch, and under `push` pushes it. */
  private async send(work: Checkpoint, name: string, { isFinished }: { isFinished: boolean }): Promise<Sent> {
    const { branch, github, hardStop: signal } = this.context;
    const { spec, repo, reporter, position, published } = branch;
    const known = [position.fork, position.base, published.pull?.head ?? position.base];
    const signed = await signWork({ signing: spec.signing, repo, github, signal }, work, known);
    if (signed.kind !== "signed") return signed;
    reporter.warn(...signed.warnings);

    const tip = await branch.replaceTip(signed.work.id);
    if (tip !== signed.work.id) return { kind: "behind", tip };
    if (!spec.push) return { kind: "pushed" };

    const prepared = await this.preparePull(name, tip, isFinished);
    if (prepared.kind === "refused") return prepared;
    reporter.step("deliver", `push ${name}`);
    return pushBranch(repo, name, signed.work, signal);
  }

  private async preparePull(name: string, commit: string, isFinished: boolean): Promise<Prepared> {
    const { branch, github } = this.context;
    const { spec, repo, reporter, published } = branch;
    const isOwnBranch = name === spec.branch;
    const fetched = isOwnBranch ? await commitAt(repo.git, trackingRef(repo, name)) : null;
    const tip = fetched ?? published.pull?.head;
    if (!github || !tip || tip === commit) return { kind: "prepared" };

    // A protected base gets a pull request in place of a landing.
    const keepsPullUp = spec.target.kind === "own-pull" || spec.target.kind === "base";
    const change = {
      branch: name,
      tip,
      why: "it was for an earlier commit",
      restoresAutoMerge: spec.autoMerge && isOwnBranch,
      mayBeUnseen: mayNotSeePulls(spec.target),
      upkeep: keepsPullUp ? { isFinished, wishesDraft: spec.draft } : null,
    };
    return prepareForChange(github, change, reporter);
  }

  /** Null if nothing is in the way, if that conflicts, or if the merge may not be pushed. */
  private async mergeWhatIsInTheWay(sent: Sent): Promise<Checkpoint | null> {
    const { branch, gate } = this.context;
    const other = await this.commitInTheWay(sent);
    if (!other) return null;
    const { conflicts } = await mergeTrees(online(branch.repo), branch.position.tip, other);
    if (conflicts.length > 0) return null;

    if (sent.kind === "behind") await branch.mergeIn(other);
    else await mergeBaseInto(branch, other);
    const merged = await gate.checkpoint();
    return merged.kind === "checked" ? merged.work : null;
  }

  private async commitInTheWay(sent: Sent): Promise<string | null> {
    if (sent.kind === "behind") return sent.tip;
    return sent.kind === "refused" ? this.baseWithNewWorkflows(sent.cause) : null;
  }

  /** GitHub compares a new branch with the base's tip, and takes being behind on a workflow for an edit of it. */
  private async baseWithNewWorkflows(refusal: string): Promise<string | null> {
    const { branch, hardStop } = this.context;
    const { spec, repo, position } = branch;
    if (!WORKFLOW_REFUSED.test(refusal) || spec.target.kind === "foreign-pull") return null;

    const base = await fetchBranch(repo, spec.baseName, hardStop).catch(() => null);
    if (!base || (await isAncestor(repo.git, base, position.tip))) return null;
    const changed = await changedPaths(repo.git, position.fork, base);
    return changed.some((path) => path.startsWith(".github/workflows/")) ? base : null;
  }

  private async failed({ kind, cause }: Extract<Sent, { cause: string }>): Promise<Reason> {
    const { branch, push } = this.context.branch.spec;
    if (push) await writeBundle(this.context, headRef(branch));
    if (kind === "unsigned") return signFailed(cause);
    return {
      code: "push-refused",
      message: `${branch} could not be pushed: ${cause}\n${adviceForPush(cause)} The work is in the bundle.`,
    };
  }
}

/** A workflow that only pushes branches need not be allowed to see pull requests. */
function mayNotSeePulls({ kind }: Target): boolean {
  return kind === "branch" || kind === "base";
}

/** An earlier run may have pushed the ticket's branch. It goes only if all that it holds is delivered. */
export async function deleteTicketBranch(
  { branch, github, hardStop }: DeliveryContext,
  work: { id: string },
): Promise<void> {
  const { spec, repo, reporter } = branch;
  const tip = spec.push ? await commitAt(repo.git, trackingRef(repo, spec.branch)) : null;
  if (!tip || !(await isAncestor(repo.git, tip, work.id))) return;

  const obstacle = github ? await moveStackedPulls(github, spec.branch, spec.baseName, { mayBeUnseen: true }) : null;
  const error = obstacle ?? (await deleteRemoteBranch(repo, spec.branch, tip, hardStop).catch(messageOf));
  if (error !== null) reporter.warn(`${spec.branch} stays on the remote: ${error}`);
}
