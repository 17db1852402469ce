import { fencedCodeBlock, formatList, truncateText } from "../contract/wording.js";
import { type Git, joinTerminated } from "../git/git.js";
import type { Merge } from "../git/history/history.js";
import { editTree, fileEntryAt } from "../git/trees.js";
import { parentsOfOwnMerge } from "../state/read/branch-log.js";
import { withoutBookkeepingLines } from "../state/store/message.js";

/** The file in which Offshoot lists the conflicts that cannot be shown by conflict markers. */
export const CONFLICT_NOTE = "OFFSHOOT-CONFLICTS.md";

/** How many conflicting files a message names before it only counts the rest. */
export const MAX_LISTED_CONFLICTS = 30;

const MAX_LISTED_COMMITS = 10;
const MAX_SUBJECT_LENGTH = 200;
const MAX_BODY_LENGTH = 600;
const START_OF_TEXT_LINE = /^(?=.)/gm;

export interface UnresolvedMerge {
  /** The commit that has the ticket's work. */
  ours: string;
  /** The commit that was merged into it. */
  theirs: string;
  files: readonly string[];
}

/**
 * Lists the files that still have conflict markers from Offshoot's own merges. Such a marker has the id of one of
 * `parents`, which tells it from similar text in the project's files.
 */
export async function unresolvedFiles(git: Git, parents: readonly string[], tree: string): Promise<string[]> {
  if (parents.length === 0) return [];

  const [withMarkers, note] = await Promise.all([
    filesWithMarkers(git, parents, tree),
    fileEntryAt(git, tree, CONFLICT_NOTE),
  ]);
  const files = new Set(withMarkers);
  if (note) files.add(CONFLICT_NOTE);
  return [...files];
}

async function filesWithMarkers(git: Git, parents: readonly string[], tree: string): Promise<string[]> {
  const marker = `^(<{7}|>{7}) (${parents.join("|")})`;
  // Given a commit, git would skip the files that .gitattributes calls binary, as it often does a lock file.
  const searched = `${tree}^{tree}`;
  const found = await git.runOrNull([
    "grep",
    "--files-with-matches",
    "-z",
    "-I",
    "--extended-regexp",
    "-e",
    marker,
    searched,
  ]);

  // Git prints each file as TREE:PATH.
  const names = (found ?? "").split("\0").filter(Boolean);
  return names.map((name) => name.slice(`${searched}:`.length));
}

/**
 * Returns a commit's parents if it is a merge by Offshoot that still has conflict markers. A merge with markers is
 * never pushed, so the commit that resolves the conflicts can replace it.
 */
export async function parentsIfUnresolved(git: Git, commit: string): Promise<string[] | null> {
  const parents = await parentsOfOwnMerge(git, commit);
  const unresolved = await unresolvedFiles(git, parents, commit);
  return unresolved.length > 0 ? parents : null;
}

/**
 * Adds a file to the tree that lists the conflicts without markers, such as those over a binary or a deleted file. An
 * agent may resolve such a conflict without editing anything, so it deletes this file to show that it is done.
 */
export async function withConflictNote(git: Git, merge: Merge, parents: string[], scratch: string): Promise<Merge> {
  if (merge.conflicts.length === 0) return merge;

  const withMarkers = await filesWithMarkers(git, parents, merge.tree);
  const withoutMarkers = merge.conflicts.filter((path) => !withMarkers.includes(path));
  if (withoutMarkers.length === 0) return merge;

  const [ours, theirs] = parents;
  const lines = [
    `<<<<<<< ${ours}`,
    `Both this branch and commit ${theirs} changed, moved or deleted these paths, in a way that conflict markers cannot show:`,
    ...withoutMarkers.map((path) => `- ${path}`),
    "Compare the two sides with git, fix each path, and then delete this file. If you cannot fix them all, leave this file.",
  ];
  const file = { mode: "100644", content: Buffer.from(`${lines.join("\n")}\n`) };
  const tree = await editTree(git, merge.tree, [{ path: CONFLICT_NOTE, file }], scratch);
  return { tree, conflicts: [...merge.conflicts, CONFLICT_NOTE] };
}

/** Whether the text of the file that `withConflictNote` adds lists this path. */
export function isInConflictNote(note: string, path: string): boolean {
  return note.includes(`\n- ${path}\n`);
}

/** Writes the message that says which files conflict in a merge, and which commits caused that. */
export async function describeConflict(git: Git, merge: UnresolvedMerge): Promise<string> {
  const lines = [
    `Other commits have been merged into the branch. They conflict with this work in: ${formatList(merge.files, MAX_LISTED_CONFLICTS)}.`,
  ];

  const commits = await describeMergedCommits(git, merge);
  if (commits)
    lines.push("These merged commits changed those files. Read one in full with `git show COMMIT`:", commits);

  lines.push(
    "Keep what both sides meant, and remove any conflict markers. In git, `--ours` is this work, and `--theirs` is what was merged in. There is no need to commit.",
  );
  return lines.join("\n");
}

/** Lists the newest commits that a merge brought in and that change `files`, each with the reason that it gives. */
async function describeMergedCommits(git: Git, { ours, theirs, files }: UnresolvedMerge): Promise<string | null> {
  const oneLinePaths = files.filter((path) => !path.includes("\n"));
  const input = joinTerminated([`${ours}..${theirs}`, "--", ...oneLinePaths], "\n");
  const args = ["log", "--stdin", "-z", "--no-merges", `--max-count=${MAX_LISTED_COMMITS}`, "--format=%h %s%n%b"];
  const commits = await git.fields(args, { input });
  if (commits.length === 0) return null;

  return fencedCodeBlock(commits.map(describeCommit).join("\n\n"));
}

function describeCommit(logEntry: string): string {
  const [subject = "", ...bodyLines] = logEntry.split("\n");
  const body = truncateText(withoutBookkeepingLines(bodyLines.join("\n")), MAX_BODY_LENGTH);
  const indentedBody = body.replace(START_OF_TEXT_LINE, "    ");
  return `${truncateText(subject, MAX_SUBJECT_LENGTH)}\n${indentedBody}`.trimEnd();
}
