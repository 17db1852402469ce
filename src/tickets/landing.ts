import { sharesOnlyTitle } from "../contract/origin.js";
import { type Ticket, textHash } from "../contract/ticket.js";
import type { Landed, Landing } from "../state/read/landed.js";

export function hasHistory({ id, otherId }: Ticket, landed: Landed): boolean {
  return landed.knows(id) || (otherId !== undefined && landed.knows(otherId));
}

/** The ticket's newest landing that still stands, under either of its ids. */
export function landingOf(ticket: Ticket, origin: string, landed: Landed): Landing | undefined {
  // The other id may be as common as `tasks`, so it takes the same path or text to count.
  const isOwn = (landing: Landing): boolean =>
    landing.origin ? !sharesOnlyTitle(landing.origin, origin) : landing.textHash === textHash(ticket);
  const { id, otherId } = ticket;
  return landed.find(id, origin) ?? (otherId ? landed.standing(otherId, origin).find(isOwn) : undefined);
}
