import { aborted } from "node:util";
import type { Cleanup } from "../contract/result.js";
import { type Base, findBase } from "../git/base.js";
import type { Checkout, Repo } from "../git/repository.js";
import { type CleanupRequest, cleanupWorktree, notRemoved } from "../worktree/cleanup/cleanup.js";
import type { TicketBranch } from "./branch.js";

export type CleanupHints = Pick<CleanupRequest, "base" | "mergedTip" | "force">;

/**
 * Removes the ticket's worktree, unless work would be lost. Does nothing and returns null if the `keep` option is set.
 */
export async function cleanUp(
  branch: TicketBranch,
  hardStop: AbortSignal,
  hints: CleanupHints = {},
): Promise<Cleanup | null> {
  const { repo, spec, workspace, position, runtime, reporter } = branch;
  if (spec.keep) return null;

  reporter.step("cleanup");
  const interrupted = notRemoved(
    "unknown",
    "the run was stopped during cleanup; `offshoot sweep` finishes the cleanup",
  );
  if (hardStop.aborted) return interrupted;

  const base = await latestOf(repo, hints.base ?? spec.base);
  const reuse = async (checkout: Checkout): Promise<boolean> => {
    if (!runtime.pools) return false;
    return runtime.pools.worktrees.put(checkout, position.tip);
  };
  const cleanup = cleanupWorktree(repo, {
    ...hints,
    branch: spec.branch,
    path: workspace.worktree.path,
    base,
    indexCommit: await workspace.ownIndex.commit(),
    reuse,
    warn: (message) => reporter.warn(message),
  });

  // A run that has to stop does not wait for the cleanup to end.
  return Promise.race([cleanup, aborted(hardStop, cleanup).then(() => interrupted)]);
}

/** Looks up where the base's ref points now, since the base may have moved during the run. */
async function latestOf(repo: Repo, base: Base): Promise<Base> {
  if (!base.ref) return base;
  return (await findBase(repo, base.ref)) ?? base;
}
