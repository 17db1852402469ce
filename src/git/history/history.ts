import { objectInfos } from "../batch/objects.js";
import { type Git, GitError } from "../git.js";
import { isObjectId } from "../refs/ref-files.js";
import { commitAt } from "../refs/refs.js";

// `isRecentAncestor` looks this many commits back. That is usually enough, because the base rarely gains more commits
// than this while the agent works on one ticket.
const RECENT_COMMITS = 64;

const PULL_NUMBER_SUFFIX = / \(#\d+\)$/;

/** Says whether `older` is in the history of `newer`. A commit counts as its own ancestor. */
export async function isAncestor(git: Git, older: string, newer: string): Promise<boolean> {
  if (older === newer) return true;
  if (await isRecentAncestor(git, older, newer)) return true;

  const answer = await git.runOrNull(["merge-base", "--is-ancestor", older, newer]);
  return answer !== null;
}

/**
 * A quick test for an ancestor, which asks a git process that is already running. Only "true" can be relied on: the
 * ancestor may be further back, or a shallow clone may have fetched more history since that process started.
 */
async function isRecentAncestor(git: Git, older: string, newer: string): Promise<boolean> {
  if (!git.keepsProcesses || !isObjectId(newer)) return false;

  const revisions = Array.from({ length: RECENT_COMMITS }, (_, index) => `${newer}~${index + 1}`);
  const ancestors = await objectInfos(git, revisions);
  return ancestors.some((ancestor) => ancestor?.id === older);
}

/** Says whether `commit` is in the history of `tip`. If this clone does not have `commit`, the answer is false. */
export async function hasInHistory(git: Git, tip: string, commit: string): Promise<boolean> {
  if ((await commitAt(git, commit)) === null) return false;
  return isAncestor(git, commit, tip);
}

/** Returns the newest common ancestor of two commits, or null if their histories are unrelated. */
export async function mergeBase(git: Git, a: string, b: string): Promise<string | null> {
  if (a === b) return a;
  if (await isRecentAncestor(git, a, b)) return a;
  if (await isRecentAncestor(git, b, a)) return b;

  return git.runOrNull(["merge-base", a, b]);
}

export interface Merge {
  /** The id of the merged tree. Files that conflict have conflict markers in it. */
  tree: string;
  conflicts: string[];
}

/** Merges two commits and returns the resulting tree. No file on disk changes. */
export async function mergeTrees(git: Git, ours: string, theirs: string): Promise<Merge> {
  const flags = ["--write-tree", "--name-only", "--no-messages", "--allow-unrelated-histories", "-z"];
  const args = ["merge-tree", ...flags, ours, theirs];
  const captured = await git.tryRun(args);

  const [tree, ...conflicts] = captured.stdout.toString().split("\0").filter(Boolean);
  if (captured.code > 1 || !tree) throw new GitError(args, captured);

  // Exit code 1 means a conflict. Git names no file for some conflicts, such as those between renamed folders, so the
  // whole repository (".") is then reported as conflicting.
  if (captured.code === 1 && conflicts.length === 0) return { tree, conflicts: ["."] };
  return { tree, conflicts };
}

/** Says whether a range of history has only empty commits, and merges that add no change of their own. */
export async function changesNothing(git: Git, range: string): Promise<boolean> {
  const changedFiles = await git.lines(["log", "--format=", "--name-only", "--diff-merges=remerge", range, "--"]);
  return changedFiles.length === 0;
}

/** Returns the subjects of the latest commits, newest first, without the "(#123)" that GitHub adds when it merges. */
export async function recentSubjects(git: Git, tip: string, count: number): Promise<string[]> {
  const subjects = await git.lines(["log", "--no-merges", `--max-count=${count}`, "--format=%s", tip, "--"]);
  return subjects.map((subject) => subject.replace(PULL_NUMBER_SUFFIX, ""));
}
