// Cleans up after a process that was killed while it was adding or removing a worktree.

import { readdir, rm } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { commitAt, headRef } from "../../git/refs/refs.js";
import { type Repo, withRepositoryLock } from "../../git/repository.js";
import { claimBranch } from "../../state/store/claims.js";
import { allRecords, deleteRecord, type WorktreeRecord } from "../../state/store/record.js";
import { entryAt, ifPresent, namesIn, readIfPresent, realPathOf } from "../../system/files.js";
import { deleteAbandonedTempFolders } from "../../system/scratch.js";
import { readRegisteredCheckouts, removeEmptyParents, TRASH, unregister, worktreesFolder } from "../registry.js";

/** Deletes the worktrees that were moved to a trash folder, and then any folders that are left empty. */
export async function emptyTrash(repo: Repo): Promise<void> {
  const records = await allRecords(repo);
  const besideWorktrees = records.map(({ path }) => join(dirname(path), TRASH));
  const found = await findTrashAndEmptyFolders(await realPathOf(worktreesFolder(repo)));

  for (const folder of new Set([...besideWorktrees, ...found])) {
    if (!(await entryAt(folder))) continue;
    if (basename(folder) === TRASH) await deleteAbandonedTempFolders(folder);
    await withRepositoryLock(repo, () => removeEmptyParents(repo, folder));
  }
}

/** Searches a folder for trash folders and empty folders. The search does not go into worktrees. */
async function findTrashAndEmptyFolders(folder: string): Promise<string[]> {
  if (basename(folder) === TRASH) return [folder];

  const entries = await ifPresent(readdir(folder, { withFileTypes: true }));
  if (!entries || entries.some(({ name }) => name === ".git")) return [];
  if (entries.length === 0) return [folder];

  const subfolders = entries.filter((entry) => entry.isDirectory());
  const found = await Promise.all(subfolders.map(({ name }) => findTrashAndEmptyFolders(join(folder, name))));
  return found.flat();
}

/**
 * Repairs or removes the worktrees that were left incomplete because `git worktree add` was killed. Also deletes
 * Offshoot's records of worktrees that no longer exist.
 */
export async function repairWorktrees(repo: Repo): Promise<void> {
  for (const record of await allRecords(repo)) {
    if (!(await needsRepair(repo, record))) continue;

    await using claim = await claimBranch(repo, record.branch);
    if (!claim) continue;

    // The worktree is checked again under the lock, since another process may have been adding it a moment ago.
    await withRepositoryLock(repo, async () => {
      const gitDir = await findHalfAddedGitDir(repo, record);
      if (gitDir) await finishOrRemove(repo, gitDir, record.path);
      if (await hasVanished(repo, record)) await deleteRecord(repo, record.branch);
    });
  }
}

async function needsRepair(repo: Repo, record: WorktreeRecord): Promise<boolean> {
  if (await findHalfAddedGitDir(repo, record)) return true;
  return hasVanished(repo, record);
}

/** Whether nothing is left of a worktree but its record: no folder, no branch and no entry in git's list. */
async function hasVanished(repo: Repo, { branch, path }: WorktreeRecord): Promise<boolean> {
  if (await entryAt(path)) return false;
  if (await commitAt(repo.git, headRef(branch))) return false;

  const checkouts = await readRegisteredCheckouts(repo);
  return !checkouts.some((checkout) => checkout.path === path);
}

/** Returns the git folder of a worktree that git has not finished adding, or null if there is none. */
async function findHalfAddedGitDir(repo: Repo, { path }: WorktreeRecord): Promise<string | null> {
  const parent = join(repo.commonDir, "worktrees");
  const names = await namesIn(parent);

  // Git names a worktree's git folder after the worktree's folder, and adds a number if that name is taken.
  for (const name of names.filter((each) => each.startsWith(basename(path)))) {
    const gitDir = join(parent, name);
    const [lockReason, link] = await Promise.all([readTrimmed(gitDir, "locked"), readTrimmed(gitDir, "gitdir")]);
    if (!link) return gitDir;

    const linkedPath = await realPathOf(dirname(resolve(gitDir, link)));
    if (linkedPath === path && lockReason === "initializing") return gitDir;
  }
  return null;
}

async function readTrimmed(folder: string, name: string): Promise<string> {
  const text = await readIfPresent(join(folder, name));
  return text?.trim() ?? "";
}

/**
 * Cleans up after a killed `git worktree add`. If git had written all of the worktree's metadata, only git's lock file
 * is removed. Otherwise the incomplete worktree is deleted.
 */
async function finishOrRemove(repo: Repo, gitDir: string, path: string): Promise<void> {
  if (await hasAllMetadata(gitDir)) {
    await rm(join(gitDir, "locked"), { force: true });
    return;
  }

  await unregister(repo, { gitDir });
  const names = await namesIn(path);
  if (names.some((name) => name !== ".git")) return;

  await rm(join(path, ".git"), { force: true });
  await removeEmptyParents(repo, path);
}

async function hasAllMetadata(gitDir: string): Promise<boolean> {
  const [head, commonDir] = await Promise.all(["HEAD", "commondir"].map((name) => readIfPresent(join(gitDir, name))));
  if (!head?.startsWith("ref: ") || !commonDir) return false;
  return Boolean(await entryAt(join(gitDir, "gitdir")));
}
