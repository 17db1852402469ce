import type { Ticket } from "../contract/ticket.js";
import type { TicketStatus } from "../state/ticket-state.js";

const READY = ["", "todo", "to do", "open", "ready", "new"];
const DONE = ["done", "closed", "completed", "resolved"];

const statusKey = (status: string): string => status.toLowerCase().replace(/[\s_-]+/g, " ");

export function isDoneStatus(status: string): boolean {
  return DONE.includes(statusKey(status));
}

export function isReadyStatus(status: string, more: readonly string[] = []): boolean {
  return [...READY, ...more.map(statusKey)].includes(statusKey(status));
}

export function isDone({ status, skip }: Ticket): boolean {
  return isDoneStatus(status) || skip?.code === "done";
}

/** What the ticket's own file or issue says of whether it is to run. `more` are further statuses that count as ready. */
export function statusOf(ticket: Ticket, more: readonly string[]): TicketStatus {
  const { status, skip, source, isNamed, sharedFile } = ticket;
  if (isDone(ticket))
    return {
      kind: "done",
      reason: { code: "done", message: skip?.message ?? `Its status in ${source} is ${status}.` },
    };
  if (skip) return { kind: "held", reason: skip };
  if (isNamed || isReadyStatus(status, more)) return { kind: "ready" };

  const cure = sharedFile ? "add that to `status`" : "add that to `status`, or name its file";
  const message = `Its status is ${status}. To run the ticket, ${cure}.`;
  return { kind: "not-ready", reason: { code: "not-ready", message } };
}

/** A tracker that takes only its own statuses. */
export interface Statuses {
  tracker: string;
  done: string;
  others: readonly string[];
}

/** Why `mark` cannot be carried out. The message follows a colon. */
export class CannotMark extends Error {}

/** The tracker's own word for a status, so that one `mark` serves all trackers. */
export function statusIn({ tracker, done, others }: Statuses, status: string): string {
  const own = isDoneStatus(status) ? done : others.find((each) => statusKey(each) === statusKey(status));
  if (own) return own;
  throw new CannotMark(`${tracker} has no such status. Set \`mark\` to one of ${[done, ...others].join(", ")}`);
}
