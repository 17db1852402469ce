// A claim is a lock in this clone that lets only one process at a time work on a ticket's branch and worktree.

import { shortSha256 } from "../../contract/ticket.js";
import { type Repo, recordsPath } from "../../git/repository.js";
import { isLockHeld, tryLock } from "../../system/lock.js";

/** Takes the lock on a branch and its worktree. Returns null if another process holds that lock. */
export function claimBranch(repo: Repo, branch: string): Promise<AsyncDisposable | null> {
  return tryLock(claimPath(repo, branch));
}

/**
 * Whether a process holds the lock on a branch. Asking does not take the lock, so it never makes a run skip a ticket.
 */
export function isClaimed(repo: Repo, branch: string): Promise<boolean> {
  return isLockHeld(claimPath(repo, branch));
}

/**
 * Takes the lock like `claimBranch`. A dry run only checks that the lock is free, so that it cannot block a real run.
 */
export async function claimUnlessDryRun(repo: Repo, branch: string, dryRun: boolean): Promise<AsyncDisposable | null> {
  if (!dryRun) return claimBranch(repo, branch);
  if (await isClaimed(repo, branch)) return null;
  return { [Symbol.asyncDispose]: async () => {} };
}

function claimPath(repo: Repo, branch: string): string {
  return recordsPath(repo, "locks", shortSha256(branch, 24));
}
