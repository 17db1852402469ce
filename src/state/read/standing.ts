import { sharesOnlyTitle } from "../../contract/origin.js";
import { type Ticket, textHash } from "../../contract/ticket.js";
import type { Standing, TicketStatus } from "../ticket-state.js";
import type { Landed, Landing } from "./landed.js";

export function standingOf(ticket: Ticket, status: TicketStatus, origin: string, landed: Landed): Standing {
  return {
    status,
    landed: landingOf(ticket, origin, landed) ?? null,
    // A task on a pull request is about that pull request's work, whatever became of an earlier one.
    revertedBy: ticket.github?.pull ? null : (landed.revertOf(ticket.id, origin) ?? null),
  };
}

export function hasHistory({ id, otherId }: Ticket, landed: Landed): boolean {
  return landed.knows(id) || (otherId !== undefined && landed.knows(otherId));
}

/** The ticket's newest landing that still stands, under either of its ids. */
export function landingOf(ticket: Ticket, origin: string, landed: Landed): Landing | undefined {
  const { id, otherId } = ticket;
  const landing = landed.find(id, origin);
  if (landing || !otherId) return landing;

  // The other id may be as common as `tasks`, so it takes the same path or text to count.
  const isOwn = (other: Landing): boolean =>
    other.origin ? !sharesOnlyTitle(other.origin, origin) : other.textHash === textHash(ticket);
  return landed.standing(otherId, origin).find(isOwn);
}
