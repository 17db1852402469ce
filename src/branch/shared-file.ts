// A ticket whose file holds other tickets too. Only its own entry is its to change.

import { type Merge, mergeBase } from "../git/history/history.js";
import { editTree, fileEntryAt, readBlobs } from "../git/trees.js";
import { isChangedByPeople } from "../state/read/people.js";
import { sharedFormat } from "../tickets/shared-file/format.js";
import { type Cut, cutAround, differOnlyInEntry, mergeAroundEntry } from "../tickets/shared-file/own-entry.js";
import type { TicketBranch } from "./branch.js";

async function cutIn({ repo, spec: { path, ticket } }: TicketBranch, tree: string): Promise<Cut | null> {
  const entry = path ? await fileEntryAt(repo.git, tree, path) : null;
  const bytes = entry && (await readBlobs(repo.git, [entry.id])).get(entry.id);
  return bytes && ticket.sharedFile ? cutAround(await sharedFormat(ticket.sharedFile), bytes, ticket.id) : null;
}

/** The paths that are protected as other tickets'. The ticket's own file is one, if `tree` changes more than its entry. */
export async function otherTicketsIn(
  branch: TicketBranch,
  base: string,
  tree: string,
  changes: ReadonlyArray<{ path: string }>,
): Promise<string[]> {
  const { path, ticket, otherTickets } = branch.spec;
  if (!path || !ticket.sharedFile || !changes.some((change) => change.path === path)) return otherTickets;
  const changesOnlyEntry = async (from: string): Promise<boolean> => {
    const [before, after] = await Promise.all([cutIn(branch, from), cutIn(branch, tree)]);
    return Boolean(before && after && differOnlyInEntry(before, after));
  };
  if (await changesOnlyEntry(base)) return otherTickets;
  // A person's commit may change the rest. Then only what the agent adds counts, and a squash of checked work adds nothing.
  const { fork, tip } = branch.position;
  if (!(await isChangedByPeople(branch.repo.git, `${fork}..${tip}`, path))) return [...otherTickets, path];
  return base !== fork || (await changesOnlyEntry(tip)) ? otherTickets : [...otherTickets, path];
}

/** The merge without its conflict in the ticket's file, if one side changed only the ticket's entry and the other left that alone. */
export async function withEntriesMerged(branch: TicketBranch, merge: Merge, sides: [string, string]): Promise<Merge> {
  const { repo, spec, runtime } = branch;
  const { path } = spec;
  if (!path || !spec.ticket.sharedFile || !merge.conflicts.includes(path)) return merge;
  const fork = await mergeBase(repo.git, ...sides);
  const entry = await fileEntryAt(repo.git, merge.tree, path);
  if (!fork || !entry) return merge;
  const [base, ours, theirs] = await Promise.all([fork, ...sides].map((commit) => cutIn(branch, commit)));
  const content = base && ours && theirs && mergeAroundEntry(base, ours, theirs);
  if (!content) return merge;
  const tree = await editTree(repo.git, merge.tree, [{ path, file: { mode: entry.mode, content } }], runtime.scratch);
  return { tree, conflicts: merge.conflicts.filter((each) => each !== path) };
}
