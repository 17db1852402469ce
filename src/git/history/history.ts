import { objectInfos } from "../batch/objects.js";
import { type Git, GitError } from "../git.js";
import { isId } from "../refs/ref-files.js";
import { commitAt } from "../refs/refs.js";

// More than the tickets that usually land while one works.
const RECENT_COMMITS = 64;

export async function isAncestor(git: Git, older: string, newer: string): Promise<boolean> {
  if (older === newer || (await isRecentAncestor(git, older, newer))) return true;
  return (await git.ask(["merge-base", "--is-ancestor", older, newer])) !== null;
}

/** Asks a git that is running already. Its "no" proves nothing: a shallow clone may have been deepened since it started. */
async function isRecentAncestor(git: Git, older: string, newer: string): Promise<boolean> {
  if (!git.keepsProcesses || !isId(newer)) return false;
  const names = Array.from({ length: RECENT_COMMITS }, (_, index) => `${newer}~${index + 1}`);
  return (await objectInfos(git, names)).some((commit) => commit?.id === older);
}

/** Whether a commit, which this clone may not even have, is in the history of a tip. */
export async function hasInHistory(git: Git, tip: string, commit: string): Promise<boolean> {
  return (await commitAt(git, commit)) !== null && isAncestor(git, commit, tip);
}

export async function mergeBase(git: Git, a: string, b: string): Promise<string | null> {
  if (a === b || (await isRecentAncestor(git, a, b))) return a;
  if (await isRecentAncestor(git, b, a)) return b;
  return git.ask(["merge-base", a, b]);
}

export interface Merge {
  /** With conflict markers in the files that conflict. */
  tree: string;
  conflicts: string[];
}

/** Merges two commits without touching any file. */
export async function mergeTrees(git: Git, ours: string, theirs: string): Promise<Merge> {
  const flags = ["--write-tree", "--name-only", "--no-messages", "--allow-unrelated-histories", "-z"];
  const args = ["merge-tree", ...flags, ours, theirs];
  const captured = await git.attempt(args);
  const [tree, ...conflicts] = captured.stdout.toString().split("\0").filter(Boolean);
  if (captured.code > 1 || !tree) throw new GitError(args, captured);
  // Some conflicts, such as those between renamed folders, name no file.
  return { tree, conflicts: captured.code === 1 && conflicts.length === 0 ? ["."] : conflicts };
}

/** Whether a range of history is only empty commits, and merges that add nothing of their own. */
export async function changesNothing(git: Git, range: string): Promise<boolean> {
  return (await git.lines(["log", "--format=", "--name-only", "--diff-merges=remerge", range, "--"])).length === 0;
}

/** Newest first, without the number of a pull request, which GitHub adds as it merges. */
export async function recentSubjects(git: Git, tip: string, count: number): Promise<string[]> {
  const subjects = await git.lines(["log", "--no-merges", `--max-count=${count}`, "--format=%s", tip, "--"]);
  return subjects.map((subject) => subject.replace(/ \(#\d+\)$/, ""));
}
