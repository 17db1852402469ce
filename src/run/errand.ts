import type { RunContext } from "../backlog/context.js";
import type { Emitted } from "../contract/events.js";
import type { TicketResult } from "../contract/result.js";
import type { Ticket } from "../contract/ticket.js";

/** What stands in a result for what the agent said. */
export type Examination = Pick<TicketResult, "summary" | "output">;

/** Checks one read-only agent's output. */
export interface Examiner {
  /** Gives what to send back to the agent, or null. `worktree` is the path by which the agent knows its folder. */
  examine(output: unknown, worktree: string): Promise<string | null>;
  readonly verdict: Examination;
}

/** A run whose tickets another command has made, and whose result it adds to. */
export interface Errand<Facts> {
  tickets: Ticket[];
  examinerOf(id: string): Examiner | undefined;
  conclude(run: RunContext, results: readonly TicketResult[]): Promise<Facts & { success: boolean }>;
}

/** The event without the agent's claims, which nothing has examined yet. Null if it has nothing else. */
export function withoutClaims(event: Emitted): Emitted | null {
  if (event.type === "text") return null;
  return event.type === "tool_use" && event.name === "StructuredOutput" ? { ...event, input: {} } : event;
}
