import type { Reason } from "../contract/result.js";
import type { ReadTicket } from "../contract/ticket.js";
import type { Repo } from "../git/repository.js";
import { changedPaths, fileAt } from "../git/trees.js";
import { pathInRepository } from "../pipeline/spec.js";
import { groupBy } from "../system/group-by.js";
import { sharedFormat } from "../tickets/shared-file/format.js";
import { entryChanges } from "../tickets/shared-file/own-entry.js";

/**
 * The tickets that differ between this checkout's base and the remote's, each with the reason to skip it. Their work would
 * build on the remote's base, but on this checkout's word for what is wanted.
 */
export async function staleTickets(
  repo: Repo,
  tickets: readonly ReadTicket[],
  local: string,
  remote: string,
): Promise<Map<ReadTicket, Reason>> {
  const stale = new Map<ReadTicket, Reason>();
  if (local === remote) return stale;
  const changed = new Set(await changedPaths(repo.git, local, remote));
  const readable = tickets.flatMap((ticket) => ("problem" in ticket ? [] : [ticket]));
  for (const ticket of readable) {
    const paths = (ticket.contextFiles ?? []).flatMap((file) => pathInRepository(repo, file) ?? []);
    const context = paths.find((path) => changed.has(path));
    if (context) stale.set(ticket, changedOnRemote(context));
  }
  for (const [path, inFile] of groupBy(readable, ({ file }) => pathInRepository(repo, file) ?? undefined)) {
    if (!changed.has(path)) continue;
    const format = inFile[0]?.sharedFile;
    // Each ticket that lands with `mark` changes a shared file, which must not hold back the others.
    const hasChanged = format
      ? entryChanges(
          await sharedFormat(format),
          await fileAt(repo.git, local, path),
          await fileAt(repo.git, remote, path),
        )
      : () => true;
    for (const ticket of inFile.filter(({ id }) => hasChanged(id)))
      stale.set(ticket, changedOnRemote(format ? `${ticket.id} in ${ticket.source}` : ticket.source));
  }
  return stale;
}

function changedOnRemote(what: string): Reason {
  return { code: "blocked", message: `${what} has changed on the remote. Pull, and run again.` };
}
