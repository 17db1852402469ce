import type { ReadTicket } from "../contract/ticket.js";

/** One place where tickets are kept. */
export interface Tracker {
  /** Whether an item of `tickets`, such as a path or `#12`, is this tracker's to read. */
  owns(name: string): boolean;
  /** Reads the items that it owns, of which there may be none. A ticket that cannot be read is a `BadTicket`. */
  read(names: string[]): Promise<ReadTicket[]>;
}

/** Each name goes to the last tracker that owns it. The tickets come in the order of the trackers. */
export async function readFrom(trackers: readonly Tracker[], names: readonly string[]): Promise<ReadTicket[]> {
  const tickets: ReadTicket[][] = [];
  for (const tracker of trackers)
    tickets.push(await tracker.read(names.filter((name) => trackers.findLast((each) => each.owns(name)) === tracker)));
  return tickets.flat();
}
