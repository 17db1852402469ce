import type { RunEvent, Step } from "../contract/events.js";
import type { TicketResult } from "../contract/result.js";
import type { TicketOrigin } from "../contract/ticket.js";
import { clipped, oneLine } from "../contract/wording.js";
import { toolCall } from "./terminal/lines.js";

export interface TicketProgress {
  id: string;
  title: string;
  dependsOn: string[];
  startedAt: string | null;
  step: Step | null;
  /** The latest thing that it did in that step. */
  activity: string;
  /** Set while that is waiting for the model's API. */
  isWaiting?: boolean;
  attempts: number;
  costUsd: number | null;
  result: TicketResult | null;
  origin?: TicketOrigin;
}

const NOT_STARTED = { startedAt: null, step: null, activity: "", attempts: 0, costUsd: 0, result: null };

/** A run's status, going by its events so far. */
export class Progress {
  readonly tickets = new Map<string, TicketProgress>();
  readonly running = new Set<TicketProgress>();
  /** How many tickets the plan has work for, and how many of those have ended. */
  runnable = 0;
  ended = 0;
  lastTime = 0;
  private readonly passedOver = new Set<string>();

  get costUsd(): number {
    return Number([...this.tickets.values()].reduce((sum, { costUsd }) => sum + (costUsd ?? 0), 0).toFixed(6));
  }

  take(event: RunEvent): void {
    this.lastTime = Date.parse(event.time);
    if (event.type === "run_started") {
      for (const { id, title, dependsOn, state } of event.tickets) {
        this.tickets.set(id, { id, title, dependsOn, ...NOT_STARTED });
        if (state === "ready" || state === "waiting") this.runnable += 1;
        else this.passedOver.add(id);
      }
    }
    const ticket = this.tickets.get(event.ticket ?? "");
    if (!ticket) return;
    if (ticket.isWaiting && ["step", "text", "tool_use"].includes(event.type))
      [ticket.isWaiting, ticket.activity] = [false, ""];
    if (event.type === "notice" && event.waitMs !== undefined) {
      [ticket.isWaiting, ticket.activity] = [true, event.message];
    } else if (event.type === "ticket_started") {
      ticket.startedAt = event.time;
      ticket.origin = event.origin;
      this.running.add(ticket);
    } else if (event.type === "step") {
      ticket.step = event.step;
      if (event.step === "agent") ticket.attempts += 1;
      ticket.activity = event.step === "worktree" ? "" : clipped(oneLine(event.detail), 200);
    } else if (event.type === "tool_use") {
      ticket.activity = toolCall(event);
    } else if (event.type === "cost") {
      ticket.costUsd = event.costUsd;
    } else if (event.type === "ticket_finished") {
      if (!ticket.result && !this.passedOver.has(ticket.id)) this.ended += 1;
      ticket.result = event.result;
      ticket.costUsd = event.result.costUsd;
      this.running.delete(ticket);
    }
  }
}
