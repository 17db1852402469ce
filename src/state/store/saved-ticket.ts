// Reads and changes the fields of a worktree's record that are about its ticket, rather than about its files.

import type { Secrets } from "../../contract/secrets.js";
import { maskSpec } from "../../contract/ticket-spec.js";
import type { WorktreeRecord } from "./record.js";
import { type SavedTicket, ticketFromStored, ticketToStored } from "./stored-spec.js";

export type TicketNotes = Pick<WorktreeRecord, "spec" | "verified">;

/**
 * Returns the ticket that a record holds. Null if the worktree is for no ticket, or is from Offshoot's first release.
 */
export function savedTicketIn(record: WorktreeRecord | null): SavedTicket | null {
  if (!record?.spec) return null;
  return ticketFromStored(record.spec);
}

export function maskSavedTicket(saved: SavedTicket, secrets: Secrets): SavedTicket {
  return { ...saved, spec: maskSpec(saved.spec, secrets) };
}

export function noteTicket(saved: SavedTicket, secrets: Secrets): TicketNotes {
  return { spec: ticketToStored(maskSavedTicket(saved, secrets)) };
}

/** Returns the change to a record that marks a person's feedback as handled, or null if no feedback was waiting. */
export function noteFeedbackHandled(record: WorktreeRecord | null): TicketNotes | null {
  const spec = record?.spec;
  if (!spec?.ticket.hasNewFeedback) return null;
  return { spec: { ...spec, ticket: { ...spec.ticket, hasNewFeedback: false } } };
}

/** Records that an existing commit has passed `verify`. Its message, where that is usually noted, is already fixed. */
export function noteVerified(hash: string | undefined): TicketNotes {
  return { verified: hash };
}

export function verifiedIn(record: WorktreeRecord | null): string | undefined {
  return record?.verified;
}
