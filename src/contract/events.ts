import type { PlanState } from "./command-results.js";
import type { CommandRun } from "./evidence.js";
import type { Reason, Status, TicketResult } from "./result.js";
import type { TicketOrigin } from "./ticket.js";

export const EVENTS_VERSION = 1;

export type Step =
  "worktree" | "setup" | "agent" | "checks" | "review" | "show" | "deliver" | "queue" | "checkpoint" | "cleanup";

type EventBody =
  | {
      type: "run_started";
      runId: string;
      tickets: { id: string; title: string; state: PlanState; dependsOn: string[] }[];
    }
  | { type: "run_finished"; success: boolean }
  | { type: "ticket_started"; title: string; origin: TicketOrigin }
  | { type: "ticket_finished"; status: Status; reason: Reason | null; result: TicketResult }
  | { type: "cost"; costUsd: number | null }
  | { type: "step"; step: Step; detail: string }
  | { type: "text"; text: string }
  | { type: "tool_use"; id: string; name: string; input: unknown }
  | { type: "tool_result"; id: string; isError: boolean; text: string }
  | { type: "check"; name: string; passed: boolean; detail: string }
  | ({ type: "command" } & CommandRun)
  | { type: "host_refused"; host: string }
  /** A message for the user. If it says that the agent is waiting for the model's API, `waitMs` is how long. */
  | { type: "notice"; message: string; waitMs?: number }
  | { type: "warning"; message: string };

/**
 * A progress event, before the time and version are added to it. If a subagent caused the event, `parent` is the id of
 * the tool call that started the subagent.
 */
export type EmittedEvent = EventBody & { ticket?: string | null; parent?: string | null };

export type Emit = (event: EmittedEvent) => void;

/** A line of `events.jsonl`. */
export type RunEvent = EventBody & {
  version: typeof EVENTS_VERSION;
  time: string;
  ticket: string | null;
  parent: string | null;
};
