import { messageOf } from "../../contract/errors.js";
import type { Cleanup, SweptBranch } from "../../contract/result.js";
import { commitAt, headRef, listRefs, shortName } from "../../git/refs/refs.js";
import { claimUnlessDry } from "../../state/store/claims.js";
import { allRecords, deleteRecord, type WorktreeRecord } from "../../state/store/record.js";
import { openRuntime } from "../../workspace/runtime.js";
import { cleanupWorktree, stays } from "../../worktree/cleanup/cleanup.js";
import { importAbandonedCommits } from "../../worktree/private-git/import-commits.js";
import { leasesIn } from "../../worktree/private-git/lease.js";
import { listCheckouts } from "../../worktree/registry.js";
import { isTicketBranch, mergedHeadIn, RUNNING, type Sweep, stateOfBranch } from "./context.js";

export async function sweepLocal(sweep: Sweep): Promise<SweptBranch[]> {
  const { repo, caller } = sweep;
  const found = new Map<string, WorktreeRecord | null>((await allRecords(repo)).map((each) => [each.branch, each]));
  for (const [ref, tip] of await listRefs(repo.git, "refs/heads")) {
    const branch = shortName(ref);
    if (!found.has(branch) && (await isTicketBranch(sweep, branch, tip))) found.set(branch, null);
  }
  const swept: SweptBranch[] = [];
  for (const [branch, record] of [...found].sort(([a], [b]) => a.localeCompare(b))) {
    if (caller.signal.aborted) break;
    const cleanup = await sweepBranch(sweep, branch, record).catch((error: unknown) =>
      stays("unknown", messageOf(error)),
    );
    if (cleanup) swept.push({ branch, where: "local", worktreePath: record?.path ?? null, ...cleanup });
  }
  return swept;
}

async function sweepBranch(sweep: Sweep, branch: string, record: WorktreeRecord | null): Promise<Cleanup | null> {
  const { repo, options, caller, dryRun, remoteBase } = sweep;
  await using claim = await claimUnlessDry(repo, branch, dryRun);
  if (!claim) return RUNNING;
  const path = (await listCheckouts(repo)).find((checkout) => checkout.path === record?.path)?.path ?? null;
  const keepBranch = record?.madeBranch === false;
  if (path === null && (keepBranch || !(await commitAt(repo.git, headRef(branch))))) {
    if (!dryRun) await deleteRecord(repo, branch);
    return null;
  }
  if (path && !dryRun && (await leasesIn(repo, path)).abandoned.length > 0) {
    await importAbandonedCommits(repo, (await openRuntime(options, caller, repo)).sandbox, path);
  }
  const request = { branch, path, keepBranch, dryRun };
  let cleanup = await cleanupWorktree(repo, { ...request, base: options.base ? sweep.base : undefined });
  // A pull request is merged on the remote, where the local base may not have followed yet.
  if (cleanup.code === "unmerged" && remoteBase)
    cleanup = await cleanupWorktree(repo, { ...request, base: remoteBase });
  if (cleanup.code !== "unmerged" || !sweep.github) return cleanup;

  const mergedTip = mergedHeadIn(sweep, branch, await stateOfBranch(sweep, branch));
  return mergedTip ? await cleanupWorktree(repo, { ...request, mergedTip }) : cleanup;
}
