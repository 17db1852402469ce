import type { Reason } from "../contract/result.js";
import type { Ticket, TicketOrBadTicket } from "../contract/ticket.js";
import type { Repo } from "../git/repository.js";
import { changedPaths, fileAt } from "../git/trees.js";
import { pathInRepository } from "../pipeline/spec.js";
import { groupBy } from "../system/group-by.js";
import { loadSharedFormat } from "../tickets/shared-file/format.js";
import { entryChanges } from "../tickets/shared-file/own-entry.js";

/**
 * Finds the tickets that have changed on the remote since this checkout's base, each with the reason to skip it. The
 * work would start from the remote's newer code, but would follow this checkout's outdated copy of the ticket.
 */
export async function findStaleTickets(
  repo: Repo,
  tickets: readonly TicketOrBadTicket[],
  localCommit: string,
  remoteCommit: string,
): Promise<Map<TicketOrBadTicket, Reason>> {
  const stale = new Map<TicketOrBadTicket, Reason>();
  if (localCommit === remoteCommit) return stale;

  const changed = new Set(await changedPaths(repo.git, localCommit, remoteCommit));
  const readable = tickets.filter((ticket): ticket is Ticket => !("problem" in ticket));

  for (const ticket of readable) {
    const contextPaths = (ticket.contextFiles ?? []).flatMap((file) => pathInRepository(repo, file) ?? []);
    const changedDocument = contextPaths.find((path) => changed.has(path));
    if (changedDocument) stale.set(ticket, changedOnRemote(changedDocument));
  }

  const byPath = groupBy(readable, ({ file }) => pathInRepository(repo, file) ?? undefined);
  for (const [path, ticketsInFile] of byPath) {
    if (!changed.has(path)) continue;

    const changes = await staleTicketsInFile(repo, path, ticketsInFile, localCommit, remoteCommit);
    for (const [ticket, reason] of changes) stale.set(ticket, reason);
  }
  return stale;
}

async function staleTicketsInFile(
  repo: Repo,
  path: string,
  tickets: readonly Ticket[],
  localCommit: string,
  remoteCommit: string,
): Promise<[Ticket, Reason][]> {
  const formatName = tickets[0]?.sharedFile;
  if (!formatName) return tickets.map((ticket) => [ticket, changedOnRemote(ticket.source)]);

  // This file holds many tickets, as Taskmaster's tasks.json does, and it changes whenever one of them is marked done.
  // So only each ticket's own entry is compared, or one finished ticket would make all the others look outdated.
  const format = await loadSharedFormat(formatName);
  const localFile = await fileAt(repo.git, localCommit, path);
  const remoteFile = await fileAt(repo.git, remoteCommit, path);
  const hasChanged = entryChanges(format, localFile, remoteFile);

  const changed = tickets.filter(({ id }) => hasChanged(id));
  return changed.map((ticket) => [ticket, changedOnRemote(`${ticket.id} in ${ticket.source}`)]);
}

function changedOnRemote(subject: string): Reason {
  return {
    code: "blocked",
    message: `${subject} has changed on the remote. Update this checkout with \`git pull\`, and run again.`,
  };
}
