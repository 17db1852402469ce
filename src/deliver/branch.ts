import type { CheckedCommit, Checkpoint } from "../checks/gate.js";
import { messageOf } from "../contract/errors.js";
import type { Reason } from "../contract/result.js";
import { isAncestor, mergeTrees } from "../git/history/history.js";
import { commitAt, headRef } from "../git/refs/refs.js";
import { deleteRemoteBranch, fetchBranch, online, trackingRef } from "../git/remote/remote.js";
import { bundleCheckpoint, writeBundle } from "./bundle.js";
import type { Behind, Delivered, Delivery, DeliveryContext, WorkReport } from "./delivery.js";
import { delivered } from "./delivery.js";
import { type Push, pushBranch } from "./push.js";
import { adviceForPush } from "./refusals.js";

/** `deliver: commit`. The work is on the ticket's branch already, and under `push` it goes to the remote. */
export class BranchDelivery implements Delivery {
  constructor(private readonly context: DeliveryContext) {}

  async deliver(work: CheckedCommit): Promise<Delivered | Behind> {
    const { spec, repo } = this.context.workspace;
    if (!spec.push) return delivered({});
    const branch = spec.ticket.github?.pull?.headBranch ?? spec.branch;
    const push = await this.push(work, branch);
    if (push.kind === "behind") return { kind: "behind", commit: push.tip, isBase: false };
    if (push.kind === "refused") return delivered({}, await this.refused(push.cause));
    if (branch === spec.branch) return delivered({ pushed: true });

    // The work is on a person's branch now, so the ticket's own is no longer needed.
    const ref = (await fetchBranch(repo, branch).catch(() => null)) && trackingRef(repo, branch);
    await deleteTicketBranch(this.context, work);
    return { ...delivered({ pushed: true, branch }), cleanup: { base: { ref, commit: work.id } } };
  }

  /** By a push where that harms nobody's commits, else in a bundle. */
  async deliverUnfinished(work: Checkpoint, _report: WorkReport, reason: Reason): Promise<Delivered> {
    const { workspace, gate } = this.context;
    let push = await this.push(work);
    if (
      push.kind === "behind" &&
      (await mergeTrees(online(workspace.repo), work.id, push.tip)).conflicts.length === 0
    ) {
      await workspace.mergeIn(push.tip);
      const merged = await gate.checkpoint();
      if (merged.kind === "checked") push = await this.push(merged.work);
    }
    if (push.kind === "pushed") return delivered({ pushed: true }, reason);
    const cause = push.kind === "refused" ? push.cause : "it conflicts with new commits on the remote";
    await bundleCheckpoint(this.context, cause);
    return delivered({}, reason);
  }

  private push(work: Checkpoint, branch = this.context.workspace.spec.branch): Promise<Push> {
    const { workspace, hardStop } = this.context;
    workspace.reporter.step("deliver", `push ${branch}`);
    return pushBranch(workspace.repo, branch, work, hardStop);
  }

  private async refused(cause: string): Promise<Reason> {
    const { branch } = this.context.workspace.spec;
    await writeBundle(this.context, headRef(branch));
    return {
      code: "push-refused",
      message: `${branch} could not be pushed: ${cause}\n${adviceForPush(cause)} The work is in the bundle.`,
    };
  }
}

/** An earlier run may have pushed the ticket's branch. It goes only if all that it holds is delivered. */
export async function deleteTicketBranch(
  { workspace, hardStop }: DeliveryContext,
  work: { id: string },
): Promise<void> {
  const { spec, repo, reporter } = workspace;
  const tip = spec.push && (await commitAt(repo.git, trackingRef(repo, spec.branch)));
  if (!tip || !(await isAncestor(repo.git, tip, work.id))) return;
  const error = await deleteRemoteBranch(repo, spec.branch, tip, hardStop).catch(messageOf);
  if (error !== null) reporter.warn(`${spec.branch} stays on the remote: ${error}`);
}
