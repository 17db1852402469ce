import { editTree, fileEntryAt, readBlobs } from "../git/trees.js";
import { markedFile } from "../tickets/mark.js";
import type { TicketBranch } from "./branch.js";

/** The tree with the ticket's status set as `mark` asks. It is the same tree if there is nothing to set. */
export async function marked({ spec, runtime, reporter }: TicketBranch, tree: string): Promise<string> {
  const { mark, path, ticket } = spec;
  const { git } = runtime.repo;
  if (!mark || !(ticket.file || path)) return tree;
  const entry = path ? await fileEntryAt(git, tree, path) : null;
  const before = entry && (await readBlobs(git, [entry.id])).get(entry.id);
  const content = before ? await markedFile(before, ticket, mark) : "it is not a committed file of the repository";
  if (!path || !entry || !before || typeof content === "string") {
    reporter.warn(`${ticket.source} is not marked ${mark}: ${content}.`);
    return tree;
  }
  return content.equals(before)
    ? tree
    : editTree(git, tree, [{ path, file: { mode: entry.mode, content } }], runtime.scratch);
}

/** The ticket's file, if all that `tree` changes in it is the status that Offshoot sets. */
export async function onlyMarkedPath(branch: TicketBranch, base: string, tree: string): Promise<string | null> {
  const { mark, path } = branch.spec;
  if (!mark || !path) return null;
  const [expected, found] = await Promise.all(
    [await marked(branch, base), tree].map((each) => fileEntryAt(branch.repo.git, each, path)),
  );
  return expected && expected.id === found?.id && expected.mode === found.mode ? path : null;
}
