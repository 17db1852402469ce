import { join } from "node:path";
import { type Git, terminated } from "../git/git.js";
import { type Checkout, gitIn, type Repo } from "../git/repository.js";
import { entryAt } from "../system/files.js";
import { copyIndex } from "./private-git/git-folder.js";

/**
 * Copies a checkout's index into a folder, without the flags under which git overlooks edits: assume-unchanged and
 * skip-worktree. Gives git for the checkout with that index.
 */
export async function plainIndex(repo: Repo, checkout: Checkout, folder: string): Promise<Git> {
  await copyIndex(checkout.gitDir, folder);
  const git = gitIn(repo, checkout).with({ env: { GIT_INDEX_FILE: join(folder, "index") } });
  await clearFlags(git, checkout);
  return git;
}

/** The same in the index that this git has. */
export async function clearFlags(git: Git, checkout: Checkout): Promise<void> {
  const entries = await git.fields(["ls-files", "-v", "--stage", "-z"]);
  const flagged: string[] = [];
  for (const entry of entries.filter((line) => /^[a-zS]/.test(line))) {
    // A sparse checkout leaves such files out on purpose, and nothing is lost with a file that is not there.
    const isLeftOut =
      /^[sS]/.test(entry) && !(await entryAt(join(checkout.path, entry.slice(entry.indexOf("\t") + 1))));
    if (!isLeftOut) flagged.push(entry.slice(2));
  }
  if (flagged.length > 0) await git.run(["update-index", "-z", "--index-info"], { input: terminated(flagged, "\0") });
}
