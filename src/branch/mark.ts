// The `mark` option sets a status, such as "done", in the ticket's file as part of the ticket's commit.

import { editTree, fileEntryAt } from "../git/trees.js";
import { markTicketFile } from "../tickets/mark.js";
import type { TicketBranch } from "./branch.js";
import { readTicketFile } from "./ticket-file.js";

/**
 * Returns `tree` with the ticket's status set as `mark` asks.
 * If the status cannot be set, warns and returns `tree`.
 */
export async function withTicketMarked(branch: TicketBranch, tree: string): Promise<string> {
  const { spec, runtime, reporter } = branch;
  const { mark, path, ticket } = spec;
  if (!mark) return tree;
  if (!ticket.file && !path) return tree;

  const file = await readTicketFile(branch, tree);
  if (!file) {
    reporter.warn(`${ticket.source} is not marked ${mark}: the ticket's file is not committed in the repository.`);
    return tree;
  }

  const marked = await markTicketFile(file.content, ticket, mark);
  if (marked.kind === "refused") {
    reporter.warn(`${ticket.source} is not marked ${mark}: ${marked.cause}.`);
    return tree;
  }

  const { content } = marked;
  if (content.equals(file.content)) return tree;

  const edit = { path: file.path, file: { mode: file.mode, content } };
  return editTree(runtime.repo.git, tree, [edit], runtime.scratch);
}

/**
 * Returns the path of the ticket's file if its only change from `base` to `tree` is the status, such as "done", that
 * the `mark` option sets. Otherwise returns null.
 */
export async function onlyMarkedPath(branch: TicketBranch, base: string, tree: string): Promise<string | null> {
  const { git } = branch.repo;
  const { mark, path } = branch.spec;
  if (!mark || !path) return null;

  const markedBase = await withTicketMarked(branch, base);
  const [expected, found] = await Promise.all([fileEntryAt(git, markedBase, path), fileEntryAt(git, tree, path)]);
  if (!expected || !found) return null;

  const isSame = expected.id === found.id && expected.mode === found.mode;
  return isSame ? path : null;
}
