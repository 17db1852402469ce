import { lstatSync, lutimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Checkout, gitIn, type Repo } from "../git/repository.js";
import { isSymlinkFreePath } from "../system/files.js";
import { groupBy } from "../system/group-by.js";
import { tryOrNull } from "../system/identity.js";
import { gitForFiles } from "./checkout.js";
import type { CheckoutPool } from "./checkout-pool.js";

/** When a cached build, or a shared result of `setup`, was made, and from which commit. */
interface BuildTimes {
  commit: string;
  /** The modification time that the commit's files had when they were built. */
  filesAt: number;
  /** The earliest time that a changed file may have, so that it looks newer than the build. */
  changesAt: number;
}

/**
 * Sets the modification times of a checkout's tracked files, so that a build tool rebuilds only what differs from a
 * cached build. Unchanged files get the time that they had in that build, and changed files get a later one.
 */
export function setFileTimes(
  repo: Repo,
  checkout: Checkout,
  build: BuildTimes,
  pool: CheckoutPool | undefined,
): Promise<void> {
  if (!pool) return applyFileTimes(repo, checkout, build);
  return pool.keepUntouched(checkout, () => applyFileTimes(repo, checkout, build));
}

async function applyFileTimes(repo: Repo, checkout: Checkout, build: BuildTimes): Promise<void> {
  // Git needs the filters that the files were written with, such as Git LFS, to tell whether they have changed. A
  // throwaway repository has no such config, so git runs with the main repository's git folder there.
  const git = checkout.commonDir === repo.commonDir ? gitIn(repo, checkout) : gitForFiles(repo, checkout, repo);
  const [tracked, changedPaths] = await Promise.all([
    git.fields(["ls-files", "-z"]),
    git.fields(["diff-index", "--name-only", "--ignore-submodules=all", "-z", build.commit, "--"]),
  ]);
  const changed = new Set(changedPaths);
  const changedAt = Math.max(Date.now(), build.changesAt);

  for (const [folder, paths] of groupBy(tracked, dirname)) {
    // An agent may have replaced a folder with a link that leads out of the checkout. Such a folder is skipped, so that
    // no file outside gets a new time.
    const isRealFolder = await isSymlinkFreePath(join(checkout.path, folder)).catch(() => false);
    if (!isRealFolder) continue;

    for (const path of paths) {
      const time = changed.has(path) ? changedAt : build.filesAt;
      setFileTime(join(checkout.path, path), time);
    }
  }

  // This stores the new file times in git's index. Otherwise every later git command would read all files again.
  await git.tryRun(["update-index", "-q", "--ignore-submodules", "--refresh"]);
}

/** This is synchronous, since waiting for each of many files would take ten times as long. */
function setFileTime(path: string, timeMs: number): void {
  const entry = tryOrNull(() => lstatSync(path));
  if (!entry || entry.isDirectory() || Math.round(entry.mtimeMs) === timeMs) return;

  const seconds = timeMs / 1000;
  lutimesSync(path, seconds, seconds);
}
