// Reads and changes the fields of a worktree's record that are about its ticket, rather than about its files.

import type { Secrets } from "../../contract/secrets.js";
import { maskSpec } from "../../contract/ticket-spec.js";
import type { WorktreeRecord } from "./record.js";
import { type SavedTicket, ticketFromStored, ticketToStored } from "./stored-spec.js";
import type { Passes } from "./trailers.js";

export type TicketNotes = Pick<WorktreeRecord, "spec" | "verified" | "hunks">;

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

/** Records what the checks found for an existing commit. Its message, where that is usually noted, is already fixed. */
export function noteResults({ verify, hunks }: Passes): TicketNotes {
  return { verified: verify, hunks };
}

export function hunkResultsIn(record: WorktreeRecord | null): string | undefined {
  return record?.hunks;
}

export function verifiedIn(record: WorktreeRecord | null): string | undefined {
  return record?.verified;
}
