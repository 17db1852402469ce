import type { RunEvent } from "../../contract/events.js";
import { progressLine, SUBAGENT_INDENT, shortLine } from "./lines.js";

interface ToolCall {
  /** The lines that belong under this call and have not been shown yet. */
  lines: string[];
  hasEnded: boolean;
}

/** The main agent's tool calls that are not completely shown yet, by their ids, oldest first. */
type OpenCalls = Map<string, ToolCall>;

/**
 * Formats events as a log, with each tool result under its call, and a subagent's work under the call that started it.
 * Calls can overlap, so the lines of one call are buffered until all earlier calls have ended.
 */
export class LogTree {
  private readonly callsByTicket = new Map<string | null, OpenCalls>();

  /** If `isFull` is set, tool results and the agent's messages are shown in full instead of as one line each. */
  constructor(private readonly isFull = false) {}

  /** Adds an event, and returns the lines that can be shown now. */
  add(event: RunEvent): string[] {
    const calls: OpenCalls = this.callsByTicket.get(event.ticket) ?? new Map();
    this.callsByTicket.set(event.ticket, calls);
    if (event.type === "tool_use" && !event.parent) calls.set(event.id, { lines: [], hasEnded: false });

    const lines = this.isFull ? fullLines(event) : shortLines(event);
    const call = calls.get(owningCallId(event));
    if (call) {
      call.lines.push(...lines);
      if (event.type === "tool_result" && !event.parent) call.hasEnded = true;
      return drainReadyLines(calls);
    }

    // A new step or the ticket's end means that the agent has stopped, so its open calls will never get a result.
    if (event.type === "step" || event.type === "ticket_finished") return [...this.flushTicket(event.ticket), ...lines];
    return lines;
  }

  /** Returns the lines that are still buffered for all tickets, and empties the buffers. */
  flush(): string[] {
    return [...this.callsByTicket.keys()].flatMap((ticket) => this.flushTicket(ticket));
  }

  private flushTicket(ticket: string | null): string[] {
    const calls = this.callsByTicket.get(ticket)?.values() ?? [];
    this.callsByTicket.delete(ticket);
    return [...calls].flatMap(({ lines }) => lines);
  }
}

function owningCallId(event: RunEvent): string {
  const ownId = "id" in event ? event.id : "";
  return event.parent ?? ownId;
}

/**
 * Removes and returns the buffered lines that can be printed now. It stops after the first tool call that is still
 * running, so that the output of two calls is never mixed.
 */
function drainReadyLines(calls: OpenCalls): string[] {
  const ready: string[] = [];
  for (const [id, { lines, hasEnded }] of calls) {
    ready.push(...lines.splice(0));
    if (!hasEnded) break;
    calls.delete(id);
  }
  return ready;
}

function shortLines(event: RunEvent): string[] {
  if (event.type === "tool_result" && !event.isError) {
    return [`${linePrefix(event)}    ${shortLine(event.text) || "(no output)"}`];
  }

  const line = progressLine(event);
  if (line === null) return [];
  return [`${timeOfDay(event)} ${line}`];
}

function fullLines(event: RunEvent): string[] {
  if (event.type !== "tool_result" && event.type !== "text") return shortLines(event);

  let text = event.text.trimEnd() || "(no output)";
  if (event.type === "tool_result" && event.isError) text = `error: ${text}`;

  const indent = event.type === "text" ? "  " : "    ";
  return text.split("\n").map((line) => linePrefix(event) + indent + line);
}

function linePrefix(event: RunEvent): string {
  const indent = event.parent ? SUBAGENT_INDENT : "";
  return `${timeOfDay(event)} [${event.ticket}] ${indent}`;
}

function timeOfDay({ time }: RunEvent): string {
  return time.slice("YYYY-MM-DDT".length, "YYYY-MM-DDTHH:MM:SS".length);
}
