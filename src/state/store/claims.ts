import { digest } from "../../contract/ticket.js";
import { type Repo, recordsPath } from "../../git/repository.js";
import { isHeld, tryLock } from "../../system/lock.js";

/** The right to work on a branch and its worktree, or null if another process has it. */
export function claimBranch(repo: Repo, branch: string): Promise<AsyncDisposable | null> {
  return tryLock(claimPath(repo, branch));
}

/** Whether a process has the claim. Unlike taking it, asking cannot turn a run away. */
export function isClaimed(repo: Repo, branch: string): Promise<boolean> {
  return isHeld(claimPath(repo, branch));
}

/** Like `claimBranch`, but a dry run only asks, so that it cannot make a run skip its ticket. */
export async function claimUnlessDry(repo: Repo, branch: string, dryRun: boolean): Promise<AsyncDisposable | null> {
  if (!dryRun) return claimBranch(repo, branch);
  if (await isClaimed(repo, branch)) return null;
  return { [Symbol.asyncDispose]: async () => {} };
}

function claimPath(repo: Repo, branch: string): string {
  return recordsPath(repo, "locks", digest(branch, 24));
}
