// What a kill leaves of a worktree that was being added or removed.

import { readdir, rm } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { commitAt, headRef } from "../../git/refs/refs.js";
import { exclusively, type Repo } from "../../git/repository.js";
import { claimBranch } from "../../state/store/claims.js";
import { allRecords, deleteRecord, type WorktreeRecord } from "../../state/store/record.js";
import { entryAt, ifPresent, namesIn, readIfPresent, realPathOf } from "../../system/files.js";
import { reapScratch } from "../../system/scratch.js";
import { registeredIn, removeEmptyParents, TRASH, unregister, worktreesFolder } from "../registry.js";

/** Deletes the worktrees that were moved aside for deletion, and the folders that held nothing else. */
export async function emptyTrash(repo: Repo): Promise<void> {
  const beside = (await allRecords(repo)).map(({ path }) => join(dirname(path), TRASH));
  for (const folder of new Set([...beside, ...(await spareFoldersIn(await realPathOf(worktreesFolder(repo))))])) {
    if (!(await entryAt(folder))) continue;
    if (basename(folder) === TRASH) await reapScratch(folder);
    await exclusively(repo, () => removeEmptyParents(repo, folder));
  }
}

/** Trash folders and empty ones. It does not look into a worktree, or anything else that holds a file. */
async function spareFoldersIn(folder: string): Promise<string[]> {
  const entries = basename(folder) === TRASH ? [] : await ifPresent(readdir(folder, { withFileTypes: true }));
  if (!entries || entries.some(({ name }) => name === ".git")) return [];
  if (entries.length === 0) return [folder];
  const inner = entries.filter((entry) => entry.isDirectory());
  return (await Promise.all(inner.map(({ name }) => spareFoldersIn(join(folder, name))))).flat();
}

/** Mends or drops the worktrees that `git worktree add` left locked, and drops the records of those that have gone. */
export async function repairWorktrees(repo: Repo): Promise<void> {
  for (const record of await allRecords(repo)) {
    if (!(await halfAdded(repo, record)) && !(await hasGone(repo, record))) continue;
    await using claim = await claimBranch(repo, record.branch);
    if (!claim) continue;
    await exclusively(repo, async () => {
      const gitDir = await halfAdded(repo, record);
      if (gitDir) await finishOrDrop(repo, gitDir, record.path);
      if (await hasGone(repo, record)) await deleteRecord(repo, record.branch);
    });
  }
}

async function hasGone(repo: Repo, { branch, path }: WorktreeRecord): Promise<boolean> {
  if ((await entryAt(path)) || (await commitAt(repo.git, headRef(branch)))) return false;
  return !(await registeredIn(repo)).some((checkout) => checkout.path === path);
}

/** The git folder of this worktree, if git was still adding it. Git names that after the worktree's folder. */
async function halfAdded(repo: Repo, { path }: WorktreeRecord): Promise<string | null> {
  const folder = join(repo.commonDir, "worktrees");
  for (const name of (await namesIn(folder)).filter((each) => each.startsWith(basename(path)))) {
    const read = async (file: string): Promise<string> => (await readIfPresent(join(folder, name, file)))?.trim() ?? "";
    const [locked, link] = await Promise.all([read("locked"), read("gitdir")]);
    const isItsOwn = link ? (await realPathOf(dirname(resolve(folder, name, link)))) === path : true;
    if (isItsOwn && (locked === "initializing" || !link)) return join(folder, name);
  }
  return null;
}

async function finishOrDrop(repo: Repo, gitDir: string, path: string): Promise<void> {
  const [head, common] = await Promise.all(["HEAD", "commondir"].map((name) => readIfPresent(join(gitDir, name))));
  const isWhole = head?.startsWith("ref: ") && common && (await entryAt(join(gitDir, "gitdir")));
  if (isWhole) return rm(join(gitDir, "locked"), { force: true });
  await unregister(repo, { gitDir });
  if (!(await namesIn(path)).every((name) => name === ".git")) return;
  await rm(join(path, ".git"), { force: true });
  await removeEmptyParents(repo, path);
}
