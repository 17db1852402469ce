import { UsageError } from "../contract/errors.js";
import { LIMITS } from "../contract/limits.js";
import type { ReadTicket } from "../contract/ticket.js";

/** One place where tickets are kept. */
export interface Tracker {
  /** Whether an item of `tickets`, such as a path or `#12`, is this tracker's to read. */
  owns(name: string): boolean | Promise<boolean>;
  /** Reads the items that it owns, of which there may be none. A ticket that cannot be read is a `BadTicket`. */
  read(names: string[]): Promise<ReadTicket[]>;
}

/** Each name goes to the last tracker that owns it. The tickets come in the order of the trackers. */
export async function readFrom(trackers: readonly Tracker[], names: readonly string[]): Promise<ReadTicket[]> {
  const owners: (Tracker | null)[] = [];
  for (const name of names) owners.push(await ownerOf(trackers, name));
  const lists: ReadTicket[][] = [];
  for (const tracker of trackers) lists.push(await tracker.read(names.filter((_, index) => owners[index] === tracker)));
  const tickets = lists.flat();
  if (tickets.length <= LIMITS.tickets.count) return tickets;
  throw new UsageError(`The run is over the limit of ${LIMITS.tickets.name}. Split it into several runs.`);
}

async function ownerOf(trackers: readonly Tracker[], name: string): Promise<Tracker | null> {
  for (const tracker of trackers.toReversed()) if (await tracker.owns(name)) return tracker;
  return null;
}
