import type { SweptBranch } from "../../contract/command-results.js";
import { messageOf } from "../../contract/errors.js";
import type { Cleanup } from "../../contract/result.js";
import { commitAt, headRef, listRefs, shortName } from "../../git/refs/refs.js";
import { claimUnlessDryRun } from "../../state/store/claims.js";
import { allRecords, deleteRecord, type WorktreeRecord } from "../../state/store/record.js";
import { openRuntime } from "../../workspace/runtime.js";
import type { CleanupRequest } from "../../worktree/cleanup/cleanup.js";
import { cleanupWorktree, notRemoved } from "../../worktree/cleanup/cleanup.js";
import { importAbandonedCommits } from "../../worktree/private-git/import-commits.js";
import { listPrivateFolders } from "../../worktree/private-git/private-folders.js";
import { listCheckouts } from "../../worktree/registry.js";
import { findMergedHead, isTicketBranch, readBranchState, STAYS_WHILE_RUNNING, type Sweep } from "./context.js";

/** Removes Offshoot's merged worktrees and branches from this clone, and says what became of each branch. */
export async function sweepLocal(sweep: Sweep): Promise<SweptBranch[]> {
  const recordsByBranch = await findOwnBranches(sweep);
  const sorted = [...recordsByBranch].sort(([a], [b]) => a.localeCompare(b));

  const swept: SweptBranch[] = [];
  for (const [branch, record] of sorted) {
    if (sweep.caller.signal.aborted) break;

    const cleanup = await sweepBranch(sweep, branch, record).catch((error: unknown) =>
      notRemoved("unknown", messageOf(error)),
    );
    if (cleanup) swept.push({ branch, where: "local", worktreePath: record?.path ?? null, ...cleanup });
  }
  return swept;
}

/** Maps each of Offshoot's local branches to the record of its worktree, or to null if it has no record. */
async function findOwnBranches(sweep: Sweep): Promise<Map<string, WorktreeRecord | null>> {
  const recordsByBranch = new Map<string, WorktreeRecord | null>();
  for (const record of await allRecords(sweep.repo)) recordsByBranch.set(record.branch, record);

  for (const [ref, tip] of await listRefs(sweep.repo.git, "refs/heads")) {
    const branch = shortName(ref);
    if (recordsByBranch.has(branch)) continue;
    if (await isTicketBranch(sweep, branch, tip)) recordsByBranch.set(branch, null);
  }
  return recordsByBranch;
}

/**
 * Removes one branch and its worktree if they are merged. Returns null if there was nothing to remove but Offshoot's
 * own note of the worktree.
 */
async function sweepBranch(sweep: Sweep, branch: string, record: WorktreeRecord | null): Promise<Cleanup | null> {
  const { repo, dryRun } = sweep;
  await using claim = await claimUnlessDryRun(repo, branch, dryRun);
  if (!claim) return STAYS_WHILE_RUNNING;

  const checkouts = await listCheckouts(repo);
  const path = checkouts.find((checkout) => checkout.path === record?.path)?.path ?? null;
  const keepBranch = record?.madeBranch === false;
  const request = { branch, path, keepBranch, dryRun };

  if (await isOnlyRecordLeft(sweep, request)) {
    if (!dryRun) await deleteRecord(repo, branch);
    return null;
  }

  if (path && !dryRun) await rescueAgentCommits(sweep, path);
  return await removeIfMerged(sweep, request);
}

async function isOnlyRecordLeft({ repo }: Sweep, { branch, path, keepBranch }: CleanupRequest): Promise<boolean> {
  if (path !== null) return false;
  if (keepBranch) return true;

  const tip = await commitAt(repo.git, headRef(branch));
  return !tip;
}

/** Imports the commits that a killed agent left in its private git folder, so that the sweep does not lose them. */
async function rescueAgentCommits({ repo, options, caller }: Sweep, path: string): Promise<void> {
  const { abandoned } = await listPrivateFolders(repo, path);
  if (abandoned.length === 0) return;

  const { sandbox } = await openRuntime(options, caller, repo);
  await importAbandonedCommits(repo, sandbox, path);
}

/** Removes a worktree and its branch if the local base, the remote's base or GitHub shows the branch to be merged. */
async function removeIfMerged(sweep: Sweep, request: CleanupRequest): Promise<Cleanup> {
  const { repo, options, remoteBase } = sweep;
  const { branch } = request;
  let cleanup = await cleanupWorktree(repo, { ...request, base: options.base ? sweep.base : undefined });

  // A pull request is merged on the remote, and the local base may not have that merge yet.
  if (cleanup.code === "unmerged" && remoteBase) {
    cleanup = await cleanupWorktree(repo, { ...request, base: remoteBase });
  }
  if (cleanup.code !== "unmerged" || !sweep.github) return cleanup;

  const state = await readBranchState(sweep, branch);
  const mergedTip = findMergedHead(sweep, branch, state);
  if (!mergedTip) return cleanup;

  return await cleanupWorktree(repo, { ...request, mergedTip });
}
