// A person may have edited a worktree since Offshoot last saved it, and a reset would overwrite those edits silently.
// So such stray edits are first saved in a commit under `refs/offshoot/`.

import { join } from "node:path";
import { formatList } from "../contract/wording.js";
import { commitTree } from "../git/commit.js";
import { joinTerminated } from "../git/git.js";
import { retryIfPruned } from "../git/refs/pins.js";
import { commitAt, headRef } from "../git/refs/refs.js";
import { type Checkout, gitIn, type Repo, recordsPath } from "../git/repository.js";
import { changedPaths, changesBetween } from "../git/trees.js";
import { setAside } from "../state/store/kept-work.js";
import type { WorktreeRecord } from "../state/store/record.js";
import { grantAccessTo, grantAccessToTree } from "../system/access.js";
import { entryAt } from "../system/files.js";
import { tempFolder } from "../system/scratch.js";
import { findEditedFiles } from "./converted-files.js";
import { copyIndexWithoutFlags } from "./plain-index.js";

interface StrayEdits {
  paths: string[];
  /** A tree of the worktree's files that includes the edits. */
  tree: string;
}

interface ExpectedFiles {
  /** The commit or tree that the files should match. */
  expected: string;
  /** Another commit whose version of a file also counts as unedited, such as the one before an interrupted checkout. */
  alsoExpected?: string;
  /** Whether an untracked file at this path counts as an edit. */
  countsAsEdit(path: string): boolean;
}

/**
 * Sets aside the edits that a reset to `commit` would overwrite. `saved` is the tree that the files had when Offshoot
 * last saw them, and `start` becomes the parent of the commit with the edits. Returns warnings for the user.
 */
export async function saveEditsBeforeReset(
  repo: Repo,
  worktree: Checkout & { branch: string },
  { saved, start, commit }: { saved: string; start: string; commit: string },
): Promise<string[]> {
  const paths = await changedPaths(repo.git, saved, commit);
  grantAccessTo(worktree.path, paths);

  // An untracked file is lost if the reset replaces it or a folder above it, or needs a folder where the file is.
  const replaced = new Set(paths);
  const needed = new Set(paths.flatMap(withParentFolders));
  const countsAsEdit = (path: string): boolean =>
    needed.has(path) || withParentFolders(path).some((each) => replaced.has(each));

  return retryIfPruned(repo, async () => {
    const edits = await findStrayEdits(repo, worktree, { expected: saved, countsAsEdit });
    if (!edits) return [];
    return [await setAsideEdits(repo, worktree.branch, start, edits)];
  });
}

/**
 * Finds a person's edits in a worktree that Offshoot was switching between two commits when it was killed. Its files
 * are a mix of both, so only a file that matches neither commit counts as edited.
 */
export async function findEditsInHalfMade(
  repo: Repo,
  checkout: Checkout,
  record: WorktreeRecord,
): Promise<StrayEdits | null> {
  await grantAccessToTree(checkout.path);
  const tip = (await commitAt(repo.git, headRef(record.branch))) ?? record.at;

  const setupFiles = new Set(record.leftovers.files);
  const countsAsEdit = (path: string): boolean => !setupFiles.has(path);
  return findStrayEdits(repo, checkout, { expected: tip, alsoExpected: record.at, countsAsEdit });
}

/** Commits the edits to a ref under `refs/offshoot/`, and returns a warning that names the ref. */
export async function setAsideEdits(
  repo: Repo,
  branch: string,
  parent: string,
  { paths, tree }: StrayEdits,
): Promise<string> {
  const commit = await commitTree(repo, tree, [parent], "Edits that were in the worktree before it was reset\n");
  const ref = await setAside(repo.git, branch, commit);
  return `The worktree had to be reset, and ${formatList(paths)} had changes that were in no commit. Those changes are set aside at ${ref}.`;
}

/**
 * Unstages everything in a worktree, by resetting git's index to the commit `tip`. If a file was staged and then edited
 * or deleted, its staged version exists nowhere else, so it is first saved under `refs/offshoot/`. Returns warnings for
 * the user.
 */
export async function saveStagedAndResetIndex(
  repo: Repo,
  worktree: Checkout & { branch: string },
  tip: string,
): Promise<string[]> {
  const git = gitIn(repo, worktree);
  const tree = await git.run(["write-tree"]);
  const edits = await findStrayEdits(repo, worktree, { expected: tree, countsAsEdit: () => false });

  const paths: string[] = [];
  for (const { path, after } of await changesBetween(repo.git, tip, tree)) {
    if (!after) continue;
    if (edits?.paths.includes(path)) paths.push(path);
    else if (!(await entryAt(join(worktree.path, path)))) paths.push(path);
  }

  const warnings: string[] = [];
  if (paths.length > 0) warnings.push(await setAsideEdits(repo, worktree.branch, tip, { paths, tree }));

  await git.run(["read-tree", "--reset", tip]);
  return warnings;
}

/**
 * Finds the files whose content differs from what is expected. A missing file is no edit, since it holds nothing to
 * lose.
 */
async function findStrayEdits(repo: Repo, checkout: Checkout, files: ExpectedFiles): Promise<StrayEdits | null> {
  const { expected, alsoExpected = expected, countsAsEdit } = files;
  await using temp = await tempFolder(recordsPath(repo, "tmp"));
  const git = await copyIndexWithoutFlags(repo, checkout, temp.path);
  await git.run(["read-tree", "--reset", expected]);

  const [modified, untracked] = await Promise.all([
    git.fields(["diff-files", "--name-only", "-z", "--diff-filter=d", "--ignore-submodules=all"]),
    git.fields(["ls-files", "--others", "--exclude-standard", "-z"]),
  ]);
  const edited = await findEditedFiles(repo, git, checkout.path, modified, temp.path);
  // A path that ends in a slash is a nested repository, which a reset never removes.
  const added = untracked.filter((path) => !path.endsWith("/") && countsAsEdit(path));
  const candidates = [...edited, ...added];
  if (candidates.length === 0) return null;

  grantAccessTo(checkout.path, candidates);
  await git.run(["update-index", "--add", "--replace", "-z", "--stdin"], { input: joinTerminated(candidates, "\0") });
  const tree = await git.run(["write-tree"]);

  const [unlikeFirst, unlikeSecond] = await Promise.all([
    addedOrChanged(repo, expected, tree),
    addedOrChanged(repo, alsoExpected, tree),
  ]);
  const paths = [...unlikeFirst].filter((path) => unlikeSecond.has(path));
  if (paths.length === 0) return null;
  return { paths, tree };
}

async function addedOrChanged(repo: Repo, from: string, to: string): Promise<Set<string>> {
  const changes = await changesBetween(repo.git, from, to);
  return new Set(changes.filter(({ after }) => after).map(({ path }) => path));
}

/** For `a/b/c`, returns `a`, `a/b` and `a/b/c`. */
function withParentFolders(path: string): string[] {
  const names = path.split("/");
  return names.map((_, index) => names.slice(0, index + 1).join("/"));
}
