import { dollars, duration } from "../../contract/wording.js";
import type { Progress, TicketProgress } from "../progress.js";
import { columns } from "./columns.js";

function elapsed({ startedAt }: Pick<TicketProgress, "startedAt">, now: number): string {
  return duration(Math.max(0, Math.floor((now - Date.parse(startedAt ?? "")) / 1000)) * 1000);
}

export function tally(progress: Progress): string {
  const { ended, runnable, running, costUsd } = progress;
  return `${ended} of ${runnable} ended, ${running.size} running, ${dollars(costUsd)}`;
}

/** A line for each running ticket, as many as fit, and one for the whole run. */
export function liveLines(progress: Progress, now: number, height: number): string[] {
  const rows = [...progress.running]
    .slice(0, Math.max(1, height - 1))
    .map((ticket) => [
      ticket.id,
      ticket.step ?? "starting",
      elapsed(ticket, now),
      dollars(ticket.costUsd),
      ticket.activity,
    ]);
  return [...(rows.length > 0 ? columns(rows).split("\n") : []), tally(progress)];
}

/** One line that shows a quiet log to be alive. */
export function heartbeat(progress: Progress, now: number): string {
  const running = [...progress.running].map(
    (ticket) =>
      `${ticket.id} (${ticket.step ?? "starting"}, ${elapsed(ticket, now)}${ticket.isWaiting ? `: ${ticket.activity}` : ""})`,
  );
  return [tally(progress), running.join(", ")].filter(Boolean).join(": ");
}
