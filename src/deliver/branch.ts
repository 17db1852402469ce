import type { CheckedCommit, Checkpoint } from "../checks/gate.js";
import { messageOf } from "../contract/errors.js";
import type { Reason } from "../contract/result.js";
import { personsPull } from "../contract/ticket.js";
import { isAncestor, mergeTrees } from "../git/history/history.js";
import { commitAt, headRef } from "../git/refs/refs.js";
import { deleteRemoteBranch, fetchBranch, online, trackingRef } from "../git/remote/remote.js";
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

  async deliver(work: CheckedCommit): Promise<Delivered | Behind> {
    const { workspace } = this.context;
    const { spec, repo } = workspace;
    const branch = spec.ticket.github?.pull?.headBranch ?? spec.branch;
    const sent = await this.send(work, true, branch);
    if (sent.kind === "behind") return { kind: "behind", commit: sent.tip, isBase: false };
    if (sent.kind !== "pushed") {
      const base = await this.baseWithNewWorkflows(sent.cause);
      return base ? { kind: "behind", commit: base, isBase: true } : delivered({}, await this.failed(sent));
    }
    if (!spec.push || branch === spec.branch) return delivered({ pushed: spec.push });

    // The work is on a person's branch now, so the ticket's own is no longer needed.
    const ref = (await fetchBranch(repo, branch).catch(() => null)) && trackingRef(repo, branch);
    await deleteTicketBranch(this.context, { id: workspace.start });
    return { ...delivered({ pushed: true, branch }), cleanup: { base: { ref, commit: workspace.start } } };
  }

  /** By a push where that harms nobody's commits, else in a bundle. */
  async deliverUnfinished(work: Checkpoint, _report: WorkReport, reason: Reason): Promise<Delivered> {
    const { workspace, gate } = this.context;
    const { spec, repo, reporter } = workspace;
    let sent = await this.send(work, false);
    const other = await this.commitInTheWay(sent);
    if (other && (await mergeTrees(online(repo), workspace.start, other)).conflicts.length === 0) {
      await (sent.kind === "behind" ? workspace.mergeIn(other) : workspace.mergeBase(other));
      const merged = await gate.checkpoint();
      if (merged.kind === "checked") sent = await this.send(merged.work, false);
    }
    if (sent.kind === "pushed") return delivered({ pushed: spec.push }, reason);
    const cause = sent.kind === "behind" ? "it conflicts with new commits on the remote" : sent.cause;
    if (spec.push) await bundleCheckpoint(this.context, cause);
    else reporter.warn(`The checkpoint could not be signed: ${cause}`);
    return delivered({}, reason);
  }

  /** Signs the branch, and under `push` pushes it. */
  private async send(
    work: Checkpoint,
    isFinished: boolean,
    branch = this.context.workspace.spec.branch,
  ): Promise<Sent> {
    const { workspace, github, hardStop: signal } = this.context;
    const { spec, repo, reporter, fork, base } = workspace;
    const signed = await signWork({ signing: spec.signing, repo, github, signal }, work, [
      fork,
      base,
      spec.pullHead ?? base,
    ]);
    if (signed.kind !== "signed") return signed;
    reporter.warn(...signed.warnings);
    const tip = await workspace.replaceTip(signed.work.id);
    if (tip !== signed.work.id) return { kind: "behind", tip };
    if (!spec.push) return { kind: "pushed" };

    const prepared = await this.preparePull(branch, tip, isFinished);
    if (prepared.kind === "refused") return prepared;
    reporter.step("deliver", `push ${branch}`);
    return pushBranch(repo, branch, signed.work, signal);
  }

  private async preparePull(branch: string, commit: string, isFinished: boolean): Promise<Prepared> {
    const { workspace, github } = this.context;
    const { spec, repo, reporter } = workspace;
    const isOwnBranch = branch === spec.branch;
    const fetched = isOwnBranch ? await commitAt(repo.git, trackingRef(repo, branch)) : null;
    const tip = fetched ?? spec.pullHead;
    if (!github || !tip || tip === commit) return { kind: "prepared" };

    const keepsPullUp = isOwnBranch && spec.delivery !== "commit";
    const change = {
      branch,
      tip,
      why: "it was for an earlier commit",
      restoresAutoMerge: spec.autoMerge && isOwnBranch,
      mayBeUnseen: spec.delivery !== "pr",
      upkeep: keepsPullUp ? { isFinished, wishesDraft: spec.draft } : null,
    };
    return prepareForChange(github, change, reporter);
  }

  private async commitInTheWay(sent: Sent): Promise<string | null> {
    if (sent.kind === "behind") return sent.tip;
    return sent.kind === "refused" ? this.baseWithNewWorkflows(sent.cause) : null;
  }

  /** GitHub compares a new branch with the base's tip, and takes being behind on a workflow for an edit of it. */
  private async baseWithNewWorkflows(refusal: string): Promise<string | null> {
    const { workspace, hardStop } = this.context;
    const { spec, repo, fork } = workspace;
    if (!WORKFLOW_REFUSED.test(refusal) || personsPull(spec.ticket)) return null;
    const tip = await fetchBranch(repo, spec.baseName, hardStop).catch(() => null);
    if (!tip || (await isAncestor(repo.git, tip, workspace.start))) return null;
    return (await changedPaths(repo.git, fork, tip)).some((path) => path.startsWith(".github/workflows/")) ? tip : null;
  }

  private async failed({ kind, cause }: Extract<Sent, { cause: string }>): Promise<Reason> {
    const { branch, push } = this.context.workspace.spec;
    if (push) await writeBundle(this.context, headRef(branch));
    if (kind === "unsigned") return signFailed(cause);
    return {
      code: "push-refused",
      message: `${branch} could not be pushed: ${cause}\n${adviceForPush(cause)} The work is in the bundle.`,
    };
  }
}

/** An earlier run may have pushed the ticket's branch. It goes only if all that it holds is delivered. */
export async function deleteTicketBranch(
  { workspace, github, hardStop }: DeliveryContext,
  work: { id: string },
): Promise<void> {
  const { spec, repo, reporter } = workspace;
  const tip = spec.push && (await commitAt(repo.git, trackingRef(repo, spec.branch)));
  if (!tip || !(await isAncestor(repo.git, tip, work.id))) return;
  const error =
    (github && (await moveStackedPulls(github, spec.branch, spec.baseName, { mayBeUnseen: true }))) ??
    (await deleteRemoteBranch(repo, spec.branch, tip, hardStop).catch(messageOf));
  if (error !== null) reporter.warn(`${spec.branch} stays on the remote: ${error}`);
}
