import { lstatSync, lutimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Checkout, gitIn, type Repo } from "../git/repository.js";
import { isSymlinkFreePath } from "../system/files.js";
import { groupBy } from "../system/group-by.js";
import { tryOrNull } from "../system/identity.js";
import { gitForFiles } from "./checkout.js";
import type { CheckoutPool } from "./checkout-pool.js";

const SECOND = 1000;
/** The clock that dates files moves in ticks, and can be this far behind. */
const FILE_CLOCK_LAG_MS = 20;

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
  let lastBackdatedAt = 0;

  for (const [folder, paths] of groupBy(tracked, dirname)) {
    // An agent may have replaced a folder with a link that leads out of the checkout. Such a folder is skipped, so that
    // no file outside gets a new time.
    const isRealFolder = await isSymlinkFreePath(join(checkout.path, folder)).catch(() => false);
    if (!isRealFolder) continue;

    for (const path of paths) {
      const time = changed.has(path) ? changedAt : build.filesAt;
      const wasSet = setFileTime(join(checkout.path, path), time);
      if (wasSet && time === build.filesAt) lastBackdatedAt = Date.now();
    }
  }

  // This stores the new file times in git's index. Otherwise every later git command would read all files again.
  await git.tryRun(["update-index", "-q", "--ignore-submodules", "--refresh"]);

  // Git counts whole seconds, and trusts a file whose time is older than the index. So it would overlook a `cp -p`
  // between two of these files, if they have one size and it happened in the second in which their times were set.
  await waitUntilSecondAfter(lastBackdatedAt);
}

/** Returns whether the time changed. This is synchronous, since waiting for each of many files is slow. */
function setFileTime(path: string, timeMs: number): boolean {
  const entry = tryOrNull(() => lstatSync(path));
  if (!entry || entry.isDirectory() || Math.round(entry.mtimeMs) === timeMs) return false;

  const seconds = timeMs / 1000;
  lutimesSync(path, seconds, seconds);
  return true;
}

async function waitUntilSecondAfter(time: number): Promise<void> {
  const nextSecond = (Math.floor(time / SECOND) + 1) * SECOND;
  const wait = nextSecond + FILE_CLOCK_LAG_MS - Date.now();
  if (wait > 0) await sleep(wait);
}
