import { fileEntryAt, readBlobs } from "../git/trees.js";
import type { TicketBranch } from "./branch.js";

interface TicketFile {
  path: string;
  mode: string;
  content: Buffer;
}

/** Reads the ticket's own file from a git tree. Returns null if the ticket has no file there. */
export async function readTicketFile({ repo, spec }: TicketBranch, tree: string): Promise<TicketFile | null> {
  const { path } = spec;
  if (!path) return null;

  const entry = await fileEntryAt(repo.git, tree, path);
  if (!entry) return null;

  const blobs = await readBlobs(repo.git, [entry.id]);
  const content = blobs.get(entry.id);
  if (!content) return null;
  return { path, mode: entry.mode, content };
}
