import { UsageError } from "../contract/errors.js";
import { LIMITS } from "../contract/limits.js";
import type { TicketOrBadTicket } from "../contract/ticket.js";

/** A place where tickets are kept, such as a folder of files or GitHub's issues. */
export interface Tracker {
  /** Says whether this tracker can read an item of the option `tickets`, such as a path or `#12`. */
  owns(name: string): boolean | Promise<boolean>;
  /**
   * Reads the items that this tracker owns. The list may be empty. An unreadable ticket is returned as a `BadTicket`.
   */
  read(names: string[]): Promise<TicketOrBadTicket[]>;
}

/**
 * Reads the tickets that `names` refer to, such as paths and `#12`. If several trackers can read a name, the last of
 * them in `trackers` does. The tickets come back in the order of the trackers.
 */
export async function readFromTrackers(
  trackers: readonly Tracker[],
  names: readonly string[],
): Promise<TicketOrBadTicket[]> {
  const owners: (Tracker | null)[] = [];
  for (const name of names) owners.push(await findOwner(trackers, name));

  const lists: TicketOrBadTicket[][] = [];
  for (const tracker of trackers) {
    const ownNames = names.filter((_, index) => owners[index] === tracker);
    lists.push(await tracker.read(ownNames));
  }

  const tickets = lists.flat();
  if (tickets.length > LIMITS.tickets.count) {
    throw new UsageError(`The run is over the limit of ${LIMITS.tickets.name}. Split it into several runs.`);
  }
  return tickets;
}

async function findOwner(trackers: readonly Tracker[], name: string): Promise<Tracker | null> {
  for (const tracker of trackers.toReversed()) {
    if (await tracker.owns(name)) return tracker;
  }
  return null;
}
