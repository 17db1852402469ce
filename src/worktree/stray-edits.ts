// A reset overwrites files without a word, and a person may have edited the worktree since Offshoot last saved it.

import { join } from "node:path";
import { listed } from "../contract/wording.js";
import { commitTree } from "../git/commit.js";
import { terminated } from "../git/git.js";
import { againIfPruned } from "../git/refs/pins.js";
import { commitAt, headRef } from "../git/refs/refs.js";
import { type Checkout, gitIn, type Repo, recordsPath } from "../git/repository.js";
import { changedPaths, changesBetween } from "../git/trees.js";
import { setAside } from "../state/store/kept-work.js";
import type { WorktreeRecord } from "../state/store/record.js";
import { grantAccessTo, grantAccessToTree } from "../system/access.js";
import { entryAt } from "../system/files.js";
import { tempFolder } from "../system/scratch.js";
import { editedAmong } from "./converted.js";
import { plainIndex } from "./plain-index.js";

export interface StrayEdits {
  paths: string[];
  /** The files, with those edits. */
  tree: string;
}

interface Expected {
  /** The commit or tree that the files should be. */
  files: string;
  /** Another, whose versions of files are no edits either. */
  or?: string;
  /** Whether an untracked file counts. */
  counts(path: string): boolean;
}

/** The files whose content is in no commit. A file that is missing loses nothing, so it is no edit. */
async function strayEdits(repo: Repo, checkout: Checkout, { files, or, counts }: Expected): Promise<StrayEdits | null> {
  await using temp = await tempFolder(recordsPath(repo, "tmp"));
  const git = await plainIndex(repo, checkout, temp.path);
  await git.run(["read-tree", "--reset", files]);
  const [modified, untracked] = await Promise.all([
    git.fields(["diff-files", "--name-only", "-z", "--diff-filter=d", "--ignore-submodules=all"]),
    git.fields(["ls-files", "--others", "--exclude-standard", "-z"]),
  ]);
  const changed = await editedAmong(repo, git, checkout.path, modified, temp.path);
  // No reset removes a nested repository.
  const suspects = [...changed, ...untracked.filter((path) => !path.endsWith("/") && counts(path))];
  if (suspects.length === 0) return null;
  grantAccessTo(checkout.path, suspects);
  await git.run(["update-index", "--add", "--replace", "-z", "--stdin"], { input: terminated(suspects, "\0") });
  const tree = await git.run(["write-tree"]);
  const [edits, unlikeOther] = await Promise.all(
    [files, or ?? files].map(async (from) =>
      (await changesBetween(repo.git, from, tree)).flatMap(({ path, after }) => (after ? path : [])),
    ),
  );
  const unlikeBoth = new Set(unlikeOther);
  const paths = edits?.filter((path) => unlikeBoth.has(path)) ?? [];
  return paths.length > 0 ? { paths, tree } : null;
}

/** For a worktree whose record says `filling`: each file is as it was, or as it was to become. */
export async function editsInHalfMade(
  repo: Repo,
  checkout: Checkout,
  record: WorktreeRecord,
): Promise<StrayEdits | null> {
  await grantAccessToTree(checkout.path);
  const tip = (await commitAt(repo.git, headRef(record.branch))) ?? record.at;
  const outputs = new Set(record.leftovers.files);
  return strayEdits(repo, checkout, { files: tip, or: record.at, counts: (path) => !outputs.has(path) });
}

/** Readies a worktree for a reset to `commit`, from files that were last seen as `saved`. Gives any warning. */
export async function makeWay(
  repo: Repo,
  worktree: Checkout & { branch: string },
  { saved, start, commit }: { saved: string; start: string; commit: string },
): Promise<string[]> {
  const paths = await changedPaths(repo.git, saved, commit);
  grantAccessTo(worktree.path, paths);
  // An untracked file is lost if it, or a folder above it, is replaced, or if it is where a folder is needed.
  const [replaced, folders] = [new Set(paths), new Set(paths.flatMap(withFolders))];
  const counts = (path: string): boolean => folders.has(path) || withFolders(path).some((each) => replaced.has(each));
  return againIfPruned(repo, async () => {
    const edits = await strayEdits(repo, worktree, { files: saved, counts });
    return edits ? [await keepEdits(repo, worktree.branch, start, edits)] : [];
  });
}

function withFolders(path: string): string[] {
  return path.split("/").map((_, index, names) => names.slice(0, index + 1).join("/"));
}

/** Puts the edits on a `kept` ref, and gives the warning that says so. */
export async function keepEdits(
  repo: Repo,
  branch: string,
  parent: string,
  { paths, tree }: StrayEdits,
): Promise<string> {
  const commit = await commitTree(repo, tree, [parent], "Edits that were in the worktree before it was reset\n");
  const ref = await setAside(repo.git, branch, commit);
  return `The worktree had to be reset, and ${listed(paths)} had changes that were in no commit. They are kept at ${ref}.`;
}

/** What is staged counts only as the files have it. A staged version that they no longer have goes on a ref, with a warning. */
export async function keepStaged(repo: Repo, worktree: Checkout & { branch: string }, tip: string): Promise<string[]> {
  const git = gitIn(repo, worktree);
  const tree = await git.run(["write-tree"]);
  const edited = (await strayEdits(repo, worktree, { files: tree, counts: () => false }))?.paths ?? [];
  const paths: string[] = [];
  for (const { path, after } of await changesBetween(repo.git, tip, tree))
    if (after && (edited.includes(path) || !(await entryAt(join(worktree.path, path))))) paths.push(path);
  const warnings = paths.length > 0 ? [await keepEdits(repo, worktree.branch, tip, { paths, tree })] : [];
  await git.run(["read-tree", "--reset", tip]);
  return warnings;
}
