import { sharesOnlyTitle } from "../../contract/origin.js";
import { type Ticket, textHash } from "../../contract/ticket.js";
import type { Standing, TicketStatus } from "../ticket-state.js";
import type { Landed, Landing } from "./landed.js";

export function standingOf(ticket: Ticket, status: TicketStatus, origin: string, landed: Landed): Standing {
  const landing = landingOf(ticket, origin, landed) ?? null;

  // A run on a pull request is about that pull request's work, so the revert of an earlier one does not matter.
  if (ticket.github?.pull) return { status, landed: landing, revertedBy: null };

  return { status, landed: landing, revertedBy: landed.revertOf(ticket.id, origin) ?? null };
}

/** Whether any ticket has ever landed under this ticket's id or its alternative id. */
export function hasEverLanded({ id, otherId }: Ticket, landed: Landed): boolean {
  return landed.hasId(id) || (otherId !== undefined && landed.hasId(otherId));
}

/** Finds the ticket's newest landing that has not been reverted, under its id or else its alternative id. */
export function landingOf(ticket: Ticket, origin: string, landed: Landed): Landing | undefined {
  const { id, otherId } = ticket;
  const landing = landed.find(id, origin);
  if (landing || !otherId) return landing;

  // The alternative id may be as common as `tasks`, so a landing under it must also have the same path or text.
  return landed.unrevertedLandings(otherId, origin).find((other) => {
    if (other.origin) return !sharesOnlyTitle(other.origin, origin);
    return other.textHash === textHash(ticket);
  });
}
