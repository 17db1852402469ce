// The part of a worktree's record that is about its ticket, and not about its files.

import type { Secrets } from "../../contract/secrets.js";
import { maskSpec } from "../../contract/ticket-spec.js";
import type { WorktreeRecord } from "./record.js";
import { type SavedTicket, ticketFromStored, ticketToStored } from "./stored-spec.js";

/** Fields to write to a worktree's record. */
export type TicketNotes = Pick<WorktreeRecord, "spec" | "verified">;

/** Null for a worktree of no ticket's, and for one of the first release, which saved nothing. */
export function savedTicketIn(record: WorktreeRecord | null): SavedTicket | null {
  return record?.spec ? ticketFromStored(record.spec) : null;
}

export function masked(saved: SavedTicket, secrets: Secrets): SavedTicket {
  return { ...saved, spec: maskSpec(saved.spec, secrets) };
}

export function noteTicket(saved: SavedTicket, secrets: Secrets): TicketNotes {
  return { spec: ticketToStored(masked(saved, secrets)) };
}

/** Null if no feedback was waiting. */
export function noteFeedbackHandled(record: WorktreeRecord | null): TicketNotes | null {
  const spec = record?.spec;
  if (!spec?.ticket.hasNewFeedback) return null;
  return { spec: { ...spec, ticket: { ...spec.ticket, hasNewFeedback: false } } };
}

/** For a commit that has passed `verify` since its own message was written. */
export function noteVerified(hash: string | undefined): TicketNotes {
  return { verified: hash };
}

export function verifiedIn(record: WorktreeRecord | null): string | undefined {
  return record?.verified;
}
