import { lutimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Checkout, gitIn, type Repo } from "../git/repository.js";
import { entryAt, isPlainPath } from "../system/files.js";
import { groupBy } from "../system/group-by.js";
import { filesOf } from "./checkout.js";
import type { CheckoutPool } from "./checkout-pool.js";

interface Built {
  commit: string;
  filesAt: number;
  changesAt: number;
}

/** Gives the tracked files that are as in `commit` the time `filesAt`, and the others the time now, but no earlier than `changesAt`. */
export function setFileTimes(
  repo: Repo,
  checkout: Checkout,
  built: Built,
  pool: CheckoutPool | undefined,
): Promise<void> {
  const set = (): Promise<void> => setTimes(repo, checkout, built);
  return pool ? pool.keepUntouched(checkout, set) : set();
}

async function setTimes(repo: Repo, checkout: Checkout, { commit, filesAt, changesAt }: Built): Promise<void> {
  // Only the main repository has the filters that the files were written with.
  const git = checkout.commonDir === repo.commonDir ? gitIn(repo, checkout) : filesOf(repo, checkout, repo);
  const [tracked, changed] = await Promise.all([
    git.fields(["ls-files", "-z"]),
    git
      .fields(["diff-index", "--name-only", "--ignore-submodules=all", "-z", commit, "--"])
      .then((paths) => new Set(paths)),
  ]);
  const now = Math.max(Date.now(), changesAt);
  for (const [folder, paths] of groupBy(tracked, dirname)) {
    // An agent may have put a link in the place of a folder.
    if (!(await isPlainPath(join(checkout.path, folder)).catch(() => false))) continue;
    for (const path of paths) {
      const [entry, time] = [await entryAt(join(checkout.path, path)), changed.has(path) ? now : filesAt];
      if (entry && !entry.isDirectory() && Math.round(entry.mtimeMs) !== time)
        lutimesSync(join(checkout.path, path), time / 1000, time / 1000);
    }
  }
  // Or every later git command would read all the files again.
  await git.attempt(["update-index", "-q", "--ignore-submodules", "--refresh"]);
}
