import { rename, rmdir } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { type Checkout, type Repo, recordsPath } from "../git/repository.js";
import { ifPresent, isWithin, namesIn, readIfPresent, realPathOf, removeEmptyFolders } from "../system/files.js";
import { tempFolder } from "../system/scratch.js";

/** A worktree is moved into a folder of this name beside it, and deleted there. */
export const TRASH = ".offshoot-trash";

export interface Registered extends Checkout {
  isMain: boolean;
  /** The ref that is checked out; null when detached. */
  ref: string | null;
}

/** Every checkout of the repository. */
export async function listCheckouts(repo: Repo): Promise<Registered[]> {
  const { commonDir } = repo;
  const all: Registered[] = [];
  // A bare repository may be called .git too, and has no files beside it.
  const isBare = repo.config.get("core.bare") === "true";
  for (const { path, gitDir } of (await registeredIn(repo)).filter((each) => !isBare || each.gitDir !== commonDir))
    all.push({ path, gitDir, commonDir, isMain: gitDir === commonDir, ref: await refOf(repo, gitDir) });
  return all;
}

/** A worktree's own `.git` file is never asked, since an agent may have changed it. */
export async function registeredIn(repo: Checkout): Promise<Omit<Checkout, "commonDir">[]> {
  const { commonDir } = repo;
  const isMainHere = repo.gitDir === commonDir;
  const mainPath = isMainHere ? repo.path : basename(commonDir) === ".git" ? dirname(commonDir) : null;
  const checkouts = mainPath ? [{ path: mainPath, gitDir: commonDir }] : [];
  for (const name of await namesIn(join(commonDir, "worktrees"))) {
    const gitDir = join(commonDir, "worktrees", name);
    const link = await readIfPresent(join(gitDir, "gitdir"));
    if (link) checkouts.push({ path: await realPathOf(dirname(resolve(gitDir, link.replace(/\n$/, "")))), gitDir });
  }
  return checkouts;
}

async function refOf(repo: Repo, gitDir: string): Promise<string | null> {
  const ref = /^ref: (.+)/.exec((await readIfPresent(join(gitDir, "HEAD"))) ?? "")?.[1] ?? null;
  // With the reftable format, the file is only a placeholder.
  if (ref !== "refs/heads/.invalid") return ref;
  return repo.git.ask(["symbolic-ref", "--quiet", "HEAD"], { env: { GIT_DIR: gitDir } });
}

export function worktreesFolder(repo: Pick<Checkout, "path">): string {
  return `${repo.path}-worktrees`;
}

export function defaultPath(repo: Repo, branch: string): Promise<string> {
  return realPathOf(join(worktreesFolder(repo), branch));
}

/** Drops one worktree's entry. `git worktree prune` would drop other people's too. Needs the repository's lock. */
export async function unregister(repo: Repo, { gitDir }: Pick<Checkout, "gitDir">): Promise<void> {
  // Moved aside in one step, since half an entry makes git fail in every checkout.
  await using temp = await tempFolder(recordsPath(repo, "tmp"));
  await ifPresent(rename(gitDir, join(temp.path, "entry")));
  await rmdir(dirname(gitDir)).catch(() => {});
}

/** Removes a folder if it is empty, and those above it that held only worktrees. Needs the repository's lock. */
export async function removeEmptyParents(repo: Repo, folder: string): Promise<void> {
  await rmdir(folder).catch(() => {});
  const top = await realPathOf(worktreesFolder(repo));
  if (isWithin(top, folder)) await removeEmptyFolders(folder, dirname(top));
}
