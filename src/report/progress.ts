import type { RunEvent, Step } from "../contract/events.js";
import type { TicketResult } from "../contract/result.js";
import type { TicketOrigin } from "../contract/ticket.js";
import { oneLine, truncateText } from "../contract/wording.js";
import { toolCallText } from "./terminal/lines.js";

export interface TicketProgress {
  id: string;
  title: string;
  dependsOn: string[];
  startedAt: string | null;
  step: Step | null;
  /** The latest thing that happened in the current step, such as a tool call, in a few words. */
  activity: string;
  /** Set while the agent waits to retry the model's API. `activity` then says why. */
  isWaiting?: boolean;
  attempts: number;
  costUsd: number | null;
  result: TicketResult | null;
  origin?: TicketOrigin;
}

const NOT_STARTED = { startedAt: null, step: null, activity: "", attempts: 0, costUsd: 0, result: null };
const EVENTS_THAT_END_A_WAIT = ["step", "text", "tool_use"];
const MAX_ACTIVITY_LENGTH = 200;

/** The current state of a run, worked out from its events so far. */
export class Progress {
  readonly tickets = new Map<string, TicketProgress>();
  readonly running = new Set<TicketProgress>();
  /** The number of tickets that the run planned to work on. */
  runnable = 0;
  /** How many of the tickets that the run planned to work on have ended, whether they succeeded or not. */
  ended = 0;
  /** The time of the latest event, in milliseconds since 1970. */
  lastTime = 0;
  private readonly notRunnableIds = new Set<string>();

  get costUsd(): number {
    const total = [...this.tickets.values()].reduce((sum, { costUsd }) => sum + (costUsd ?? 0), 0);
    return Number(total.toFixed(6));
  }

  apply(event: RunEvent): void {
    this.lastTime = Date.parse(event.time);
    if (event.type === "run_started") this.addTickets(event);

    const ticket = this.tickets.get(event.ticket ?? "");
    if (!ticket) return;

    if (ticket.isWaiting && EVENTS_THAT_END_A_WAIT.includes(event.type)) {
      ticket.isWaiting = false;
      ticket.activity = "";
    }
    this.updateTicket(ticket, event);
  }

  private addTickets(event: Extract<RunEvent, { type: "run_started" }>): void {
    for (const { id, title, dependsOn, state } of event.tickets) {
      this.tickets.set(id, { id, title, dependsOn, ...NOT_STARTED });

      if (state === "ready" || state === "waiting") this.runnable += 1;
      else this.notRunnableIds.add(id);
    }
  }

  private updateTicket(ticket: TicketProgress, event: RunEvent): void {
    switch (event.type) {
      case "ticket_started":
        ticket.startedAt = event.time;
        ticket.origin = event.origin;
        this.running.add(ticket);
        break;

      case "step":
        ticket.step = event.step;
        ticket.activity = event.step === "worktree" ? "" : truncateText(oneLine(event.detail), MAX_ACTIVITY_LENGTH);
        if (event.step === "agent") ticket.attempts += 1;
        break;

      case "tool_use":
        ticket.activity = toolCallText(event);
        break;

      case "notice":
        if (event.waitMs === undefined) break;
        ticket.isWaiting = true;
        ticket.activity = event.message;
        break;

      case "cost":
        ticket.costUsd = event.costUsd;
        break;

      case "ticket_finished":
        if (!ticket.result && !this.notRunnableIds.has(ticket.id)) this.ended += 1;
        ticket.result = event.result;
        ticket.costUsd = event.result.costUsd;
        this.running.delete(ticket);
        break;
    }
  }
}
