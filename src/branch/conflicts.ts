import { clipped, fenced, listed } from "../contract/wording.js";
import { type Git, terminated } from "../git/git.js";
import type { Merge } from "../git/history/history.js";
import { editTree, fileEntryAt } from "../git/trees.js";
import { parentsOfOwnMerge } from "../state/read/branch-log.js";

export const CONFLICT_NOTE = "OFFSHOOT-CONFLICTS.md";

/** Files that still have the markers of a merge that Offshoot made. Each marker names one of these `parents`. */
export async function unresolvedFiles(git: Git, parents: readonly string[], tree: string): Promise<string[]> {
  if (parents.length === 0) return [];
  const [marked, note] = await Promise.all([
    filesWithMarkers(git, parents, tree),
    fileEntryAt(git, tree, CONFLICT_NOTE),
  ]);
  return [...new Set([...marked, ...(note ? [CONFLICT_NOTE] : [])])];
}

async function filesWithMarkers(git: Git, parents: readonly string[], tree: string): Promise<string[]> {
  const marker = `^(<{7}|>{7}) (${parents.join("|")})`;
  const found = await git.ask(["grep", "--files-with-matches", "-z", "-I", "--extended-regexp", "-e", marker, tree]);
  return (found ?? "").split("\0").flatMap((name) => (name ? [name.slice(tree.length + 1)] : []));
}

/** The parents of a merge that still has markers. It is never pushed, so the commit that resolves it takes its place. */
export async function parentsIfUnresolved(git: Git, commit: string): Promise<string[] | null> {
  const parents = await parentsOfOwnMerge(git, commit);
  const unresolved = await unresolvedFiles(git, parents, commit);
  return unresolved.length > 0 ? parents : null;
}

/**
 * A conflict over a binary or a deleted file leaves no marker, and keeping one side leaves no trace of a decision.
 * Such files are listed in a note, so that removing the note is the decision.
 */
export async function withConflictNote(git: Git, merge: Merge, parents: string[], scratch: string): Promise<Merge> {
  if (merge.conflicts.length === 0) return merge;
  const [ours, theirs] = parents;
  const marked = await filesWithMarkers(git, parents, merge.tree);
  const unmarked = merge.conflicts.filter((path) => !marked.includes(path));
  if (unmarked.length === 0) return merge;
  const lines = [
    `<<<<<<< ${ours}`,
    `Both this branch and ${theirs} changed, moved or deleted these paths, in a way that cannot be marked in them:`,
    ...unmarked.map((path) => `- ${path}`),
    "Compare the two sides with git, fix each path, and then delete this file. If you cannot, leave it.",
  ];
  const file = { mode: "100644", content: Buffer.from(`${lines.join("\n")}\n`) };
  const tree = await editTree(git, merge.tree, [{ path: CONFLICT_NOTE, file }], scratch);
  return { tree, conflicts: [...merge.conflicts, CONFLICT_NOTE] };
}

/** Tells an agent what the merge at `commit` conflicts in, and which commits of the other side did that. */
export async function describeConflict(git: Git, commit: string, files: readonly string[]): Promise<string> {
  const input = terminated([`${commit}^1..${commit}^2`, "--", ...files.filter((path) => !path.includes("\n"))], "\n");
  const others = await git.lines(["log", "--stdin", "--no-merges", "--max-count=10", "--format=%h %s"], { input });
  const lines = [
    `Other commits have been merged into the worktree. They conflict with this work in: ${listed(files, 30)}.`,
    others.length > 0 &&
      `The other change, which \`git show\` has in full:\n${fenced(others.map((line) => clipped(line, 200)).join("\n"))}`,
    "Keep what both sides meant, and remove any conflict markers.",
  ];
  return lines.filter(Boolean).join("\n");
}
