import type { Ticket } from "../contract/ticket.js";
import type { TicketStatus } from "../state/ticket-state.js";

const READY_STATUSES = ["", "todo", "to do", "open", "ready", "new"];
const DONE_STATUSES = ["done", "closed", "completed", "resolved"];

function normalizeStatus(status: string): string {
  return status.toLowerCase().replace(/[\s_-]+/g, " ");
}

export function isDoneStatus(status: string): boolean {
  return DONE_STATUSES.includes(normalizeStatus(status));
}

function isReadyStatus(status: string, extraReadyStatuses: readonly string[]): boolean {
  const ready = [...READY_STATUSES, ...extraReadyStatuses.map(normalizeStatus)];
  return ready.includes(normalizeStatus(status));
}

export function isDone({ status, skip }: Ticket): boolean {
  return isDoneStatus(status) || skip?.code === "done";
}

/** Decides whether a ticket is ready to run, going only by what its own file or issue says. */
export function statusOf(ticket: Ticket, extraReadyStatuses: readonly string[]): TicketStatus {
  const { status, skip, source, isNamed, sharedFile } = ticket;
  if (isDone(ticket)) {
    const message = skip?.message ?? `The ticket's status in ${source} is ${status}.`;
    return { kind: "done", reason: { code: "done", message } };
  }
  if (skip) return { kind: "held", reason: skip };
  if (isNamed || isReadyStatus(status, extraReadyStatuses)) return { kind: "ready" };

  let message = `The ticket's status is ${status}. To run it anyway, add that status to the option \`status\``;
  message += sharedFile ? "." : ", or give the path of the ticket's own file.";
  return { kind: "not-ready", reason: { code: "not-ready", message } };
}

/** The statuses of a tracker that accepts only a fixed set of them. */
export interface TrackerStatuses {
  tracker: string;
  done: string;
  others: readonly string[];
}

/**
 * Thrown when Offshoot cannot write the status that the option `mark` asks for into a finished ticket's file. The
 * message ends the warning "FILE is not marked done: ...".
 */
export class CannotMarkError extends Error {}

/** Translates a status into the tracker's own word for it. For example, `mark: done` writes "closed" for beads. */
export function toTrackerStatus({ tracker, done, others }: TrackerStatuses, status: string): string {
  if (isDoneStatus(status)) return done;

  const match = others.find((other) => normalizeStatus(other) === normalizeStatus(status));
  if (match) return match;

  const allowed = [done, ...others].join(", ");
  throw new CannotMarkError(`${tracker} has no such status. Set \`mark\` to one of ${allowed}`);
}
