// Some trackers keep many tickets in one file. An agent may change only its own ticket's entry in that file.

import { type Merge, mergeBase } from "../git/history/history.js";
import { editTree, fileEntryAt } from "../git/trees.js";
import { isChangedByPeople } from "../state/read/people.js";
import { loadSharedFormat } from "../tickets/shared-file/format.js";
import {
  differOnlyInEntry,
  type EntrySplit,
  mergeAroundEntry,
  splitAroundEntry,
} from "../tickets/shared-file/own-entry.js";
import type { TicketBranch } from "./branch.js";
import { readTicketFile } from "./ticket-file.js";

/**
 * Lists the files of other tickets, which the agent may not change. If this ticket shares one file with others, that
 * file is listed too when `tree` changes another ticket's entry in it.
 */
export async function otherTicketsIn(
  branch: TicketBranch,
  base: string,
  tree: string,
  changes: ReadonlyArray<{ path: string }>,
): Promise<string[]> {
  const { path, ticket, otherTickets } = branch.spec;
  if (!path || !ticket.sharedFile) return otherTickets;
  if (!changes.some((change) => change.path === path)) return otherTickets;
  if (await changesOnlyOwnEntry(branch, base, tree)) return otherTickets;

  const { fork, tip } = branch.position;
  const hasPersonChangedFile = await isChangedByPeople(branch.repo.git, `${fork}..${tip}`, path);
  if (!hasPersonChangedFile) return [...otherTickets, path];

  // A person's commits may change other tickets' entries, so only the agent's edits after the branch's latest commit
  // count. If `base` is not where the work began, the merge queue is applying checked work, with no new edits.
  if (base !== fork) return otherTickets;
  if (await changesOnlyOwnEntry(branch, tip, tree)) return otherTickets;
  return [...otherTickets, path];
}

async function changesOnlyOwnEntry(branch: TicketBranch, from: string, to: string): Promise<boolean> {
  const [before, after] = await Promise.all([splitAtOwnEntry(branch, from), splitAtOwnEntry(branch, to)]);
  if (!before || !after) return false;
  return differOnlyInEntry(before, after);
}

/**
 * Resolves a conflict in a shared file if one side changed only this ticket's entry, and the other side only the rest.
 */
export async function resolveSharedFileConflict(
  branch: TicketBranch,
  merge: Merge,
  sides: [string, string],
): Promise<Merge> {
  const { repo, spec, runtime } = branch;
  const { path } = spec;
  if (!path || !spec.ticket.sharedFile || !merge.conflicts.includes(path)) return merge;

  const fork = await mergeBase(repo.git, ...sides);
  const entry = await fileEntryAt(repo.git, merge.tree, path);
  if (!fork || !entry) return merge;

  const [base, ours, theirs] = await Promise.all([fork, ...sides].map((commit) => splitAtOwnEntry(branch, commit)));
  if (!base || !ours || !theirs) return merge;

  const content = mergeAroundEntry(base, ours, theirs);
  if (!content) return merge;

  const tree = await editTree(repo.git, merge.tree, [{ path, file: { mode: entry.mode, content } }], runtime.scratch);
  return { tree, conflicts: merge.conflicts.filter((conflict) => conflict !== path) };
}

/** Reads the shared file from a git tree, and splits it into this ticket's entry and the rest. */
async function splitAtOwnEntry(branch: TicketBranch, tree: string): Promise<EntrySplit | null> {
  const { ticket } = branch.spec;
  const file = await readTicketFile(branch, tree);
  if (!file || !ticket.sharedFile) return null;

  const format = await loadSharedFormat(ticket.sharedFile);
  return splitAroundEntry(format, file.content, ticket.id);
}
