import { join } from "node:path";
import { type Git, joinTerminated } from "../git/git.js";
import { type Checkout, gitIn, type Repo } from "../git/repository.js";
import { entryAt } from "../system/files.js";
import { copyIndex } from "./private-git/git-folder.js";

// `git ls-files -v` tags a skip-worktree entry with "S", and an assume-unchanged entry with a lower-case letter.
const HAS_FLAG = /^[a-zS]/;
const HAS_SKIP_WORKTREE = /^[sS]/;
const TAG_LENGTH = "S ".length;

/**
 * Copies a checkout's index into a folder, without the flags that make git overlook edits: assume-unchanged and
 * skip-worktree. Returns a `Git` for the checkout that uses the copy.
 */
export async function copyIndexWithoutFlags(repo: Repo, checkout: Checkout, folder: string): Promise<Git> {
  const git = await gitWithIndexCopy(repo, checkout, folder);
  await clearIndexFlags(git, checkout);
  return git;
}

export async function gitWithIndexCopy(repo: Repo, checkout: Checkout, folder: string): Promise<Git> {
  await copyIndex(checkout.gitDir, folder);
  return gitIn(repo, checkout).with({ env: { GIT_INDEX_FILE: join(folder, "index") } });
}

/** Clears the assume-unchanged and skip-worktree flags in the index that `git` uses. */
export async function clearIndexFlags(git: Git, checkout: Checkout): Promise<void> {
  const entries = await git.fields(["ls-files", "-v", "--stage", "-z"]);

  const flagged: string[] = [];
  for (const entry of entries.filter((line) => HAS_FLAG.test(line))) {
    if (HAS_SKIP_WORKTREE.test(entry)) {
      const path = entry.slice(entry.indexOf("\t") + 1);
      // A file that is not on disk keeps its skip-worktree flag. A sparse checkout omits it on purpose, and without the
      // flag git would report it as deleted.
      if (!(await entryAt(join(checkout.path, path)))) continue;
    }
    flagged.push(entry.slice(TAG_LENGTH));
  }

  if (flagged.length > 0) {
    await git.run(["update-index", "-z", "--index-info"], { input: joinTerminated(flagged, "\0") });
  }
}
