import { aborted } from "node:util";
import type { Cleanup } from "../contract/result.js";
import { findBase } from "../git/base.js";
import type { Checkout } from "../git/repository.js";
import { type CleanupRequest, cleanupWorktree, stays } from "../worktree/cleanup/cleanup.js";
import type { TicketBranch } from "./branch.js";

export type CleanupHints = Pick<CleanupRequest, "base" | "mergedTip" | "force">;

/** Removes the worktree if that loses nothing. A run that is stopping does not wait for that. */
export async function cleanUp(
  branch: TicketBranch,
  hardStop: AbortSignal,
  request: CleanupHints = {},
): Promise<Cleanup | null> {
  const { repo, spec, workspace, position, runtime, reporter } = branch;
  if (spec.keep) return null;
  reporter.step("cleanup");
  const late = stays("unknown", "the run was stopped before it could be checked; `offshoot sweep` does that");
  if (hardStop.aborted) return late;
  const into = request.base ?? spec.base;
  const base = (into.ref && (await findBase(repo, into.ref))) || into;
  const reuse = async (checkout: Checkout): Promise<boolean> =>
    (await runtime.pools?.worktrees.put(checkout, position.tip)) ?? false;
  const warn = (message: string): void => reporter.warn(message);
  const cleanup = cleanupWorktree(repo, {
    ...request,
    branch: spec.branch,
    path: workspace.worktree.path,
    base,
    reuse,
    warn,
  });
  return Promise.race([cleanup, aborted(hardStop, cleanup).then(() => late)]);
}
