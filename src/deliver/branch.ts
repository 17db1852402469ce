import { unresolvedFiles } from "../checks/conflicts.js";
import type { Reason } from "../contract/result.js";
import { isAncestor, mergeTrees } from "../git/history.js";
import { commitAt, headRef } from "../git/refs.js";
import { fetchBranch, online, pushRefs, trackingRef } from "../git/remote.js";
import { changedPaths } from "../git/trees.js";
import { bundleUp } from "../pipeline/unfinished.js";
import type { Workspace } from "../workspace/workspace.js";
import { type Push, pushBranch } from "./push.js";

const LONGEST_PUSH_MS = 15 * 60_000;
// GH006 is a branch protection rule, and GH013 a ruleset.
const PROTECTED = /GH006|GH013|protected branch/i;

export type Delivery =
  | { kind: "ended"; reason: Reason | null }
  /** This commit must be merged in, and the whole checked again. */
  | { kind: "behind"; commit: string };

/** Delivers the branch's checked work as a branch. */
export async function publish(workspace: Workspace): Promise<Delivery> {
  const { job, repo, start } = workspace;
  const target = job.ticket.github?.pull?.headBranch ?? workspace.branch;
  const pushed = job.run.options.push ? await push(workspace, target) : null;
  if (pushed?.kind === "behind") return { kind: "behind", commit: pushed.tip };
  if (pushed?.kind === "pushed" && target !== workspace.branch) {
    // The work is on a person's branch now, so the ticket's own has served its turn.
    job.result.branch = target;
    workspace.goesInto = { ref: (await fetchBranch(repo, target)) && trackingRef(repo, target), commit: start };
    await deleteRemoteBranch(workspace);
  }
  return { kind: "ended", reason: pushed?.kind === "refused" ? await pushRefused(workspace, pushed.cause) : null };
}

/** The remote keeps the base from moving, so the work goes to the ticket's own branch. */
export async function baseRefused(workspace: Workspace, cause: string): Promise<Delivery> {
  const { job, branch } = workspace;
  const delivery = await publish(workspace);
  if (delivery.kind === "behind" || delivery.reason) return delivery;
  const message = `${job.run.baseName} could not be pushed: ${cause}\nThe checked work is on ${branch}. Merge that, or let the token push to the base.`;
  return { kind: "ended", reason: { code: PROTECTED.test(cause) ? "base-protected" : "push-refused", message } };
}

async function push(workspace: Workspace, branch = workspace.branch): Promise<Push> {
  const { job, repo, start } = workspace;
  job.step("deliver", `push ${branch}`);
  workspace.keepMerge();
  const pushed = await pushBranch(
    repo,
    branch,
    start,
    AbortSignal.any([job.run.hardStop, AbortSignal.timeout(LONGEST_PUSH_MS)]),
  );
  job.result.pushed = pushed.kind === "pushed";
  return pushed;
}

/** Bundles the branch in place of the push that failed. */
async function pushRefused(workspace: Workspace, cause: string): Promise<Reason> {
  await bundleUp(workspace, headRef(workspace.branch));
  const cure = /refusing to allow .* workflow/.test(cause)
    ? "GitHub takes a workflow file only from a token with the workflows permission."
    : "Check that the token has not expired and may write (permissions: contents: write).";
  return {
    code: "push-refused",
    message: `${workspace.branch} could not be pushed: ${cause}\n${cure} The work is in the bundle.`,
  };
}

/** Gets unfinished work off this machine: by a push where that harms nobody's commits, else in a bundle. */
export async function publishUnfinished(workspace: Workspace): Promise<void> {
  const { job, repo } = workspace;
  const fork = await workspace.fork();
  if (!job.run.options.push || workspace.start === fork || workspace.start === job.proposed) return;

  const hasMarkers = (await unresolvedFiles(repo.git, `${fork}..${workspace.start}`, workspace.start)).length > 0;
  let pushed: Push = hasMarkers ? { kind: "refused", cause: "it has unresolved conflicts" } : await push(workspace);
  if (
    pushed.kind === "behind" &&
    (await mergeTrees(online(repo), workspace.start, pushed.tip)).conflicts.length === 0
  ) {
    await workspace.mergeIn(pushed.tip);
    pushed = await push(workspace);
  }
  if (pushed.kind === "pushed") return;
  // A bundle of held work has the branch's commits in it as well.
  if (!job.result.bundle) await bundleUp(workspace, headRef(workspace.branch));
  const cause = pushed.kind === "refused" ? pushed.cause : "it conflicts with new commits on the remote";
  job.warn(`The checkpoint is in the bundle, since it was not pushed: ${cause}`);
}

/** Notes in the result what the branch holds now. */
export async function describeBranch(workspace: Workspace): Promise<void> {
  const { job, repo, start } = workspace;
  const fork = await workspace.fork();
  const isEmpty = start === fork || (start === job.proposed && job.ticket.isRequested);
  job.result.commit = isEmpty ? null : start;
  job.result.files = isEmpty ? [] : await changedPaths(repo.git, fork, start);
}

/** An earlier run may have pushed the branch. It goes only if all that it holds is delivered, and it has not moved. */
export async function deleteRemoteBranch({ job, repo, branch, start }: Workspace): Promise<void> {
  const tip = job.run.options.push && (await commitAt(repo.git, trackingRef(repo, branch)));
  if (!tip || !(await isAncestor(repo.git, tip, start))) return;
  const complaint = await pushRefs(repo, [{ ref: headRef(branch), to: null, replacing: tip }], job.run.hardStop);
  if (complaint === null) await repo.git.run(["update-ref", "-d", trackingRef(repo, branch)]);
  else job.warn(`${branch} stays on the remote: ${complaint}`);
}
