import { formatCost, formatDuration } from "../../contract/wording.js";
import type { Progress, TicketProgress } from "../progress.js";
import { columns } from "./columns.js";

/**
 * Returns the live display: a line for each running ticket, as many as fit in `height`, and a last line for the whole
 * run.
 */
export function liveLines(progress: Progress, now: number, height: number): string[] {
  const shown = [...progress.running].slice(0, Math.max(1, height - 1));
  if (shown.length === 0) return [runTotals(progress)];

  const rows = shown.map((ticket) => {
    const { id, step, costUsd, activity } = ticket;
    return [id, step ?? "starting", elapsedTime(ticket, now), formatCost(costUsd), activity];
  });
  return [...columns(rows).split("\n"), runTotals(progress)];
}

/** Returns a status line that is printed now and then, to show that a run with little output is still working. */
export function heartbeat(progress: Progress, now: number): string {
  const running = [...progress.running].map((ticket) => {
    const waitReason = ticket.isWaiting ? `: ${ticket.activity}` : "";
    return `${ticket.id} (${ticket.step ?? "starting"}, ${elapsedTime(ticket, now)}${waitReason})`;
  });

  if (running.length === 0) return runTotals(progress);
  return `${runTotals(progress)}: ${running.join(", ")}`;
}

function runTotals({ ended, runnable, running, costUsd }: Progress): string {
  return `${ended} of ${runnable} ended, ${running.size} running, ${formatCost(costUsd)}`;
}

function elapsedTime({ startedAt }: TicketProgress, now: number): string {
  const wholeSeconds = Math.floor((now - Date.parse(startedAt ?? "")) / 1000);
  return formatDuration(Math.max(0, wholeSeconds) * 1000);
}
