import type { RunEvent } from "../../contract/events.js";
import { clipped, oneLine } from "../../contract/wording.js";
import { progressLine } from "./lines.js";

/**
 * Events as lines, with each result under its call and a subagent's work under the call that dispatched it.
 * Calls can overlap, so what belongs under one is held back until the calls before it have ended.
 */
export class LogTree {
  /** The open calls of each ticket's own agent, oldest first, with the lines held for them. */
  private readonly open = new Map<string | null, Map<string, { lines: string[]; hasEnded: boolean }>>();

  /** With `isFull`, results and an agent's words are shown whole. */
  constructor(private readonly isFull = false) {}

  /** The lines that can be shown now. */
  take(event: RunEvent): string[] {
    const calls = this.open.get(event.ticket) ?? new Map<string, { lines: string[]; hasEnded: boolean }>();
    this.open.set(event.ticket, calls);
    const line = this.isFull ? fullLinesOf(event) : lineOf(event);
    if (event.type === "tool_use" && !event.parent) calls.set(event.id, { lines: [], hasEnded: false });
    const call = calls.get(event.parent ?? ("id" in event ? event.id : ""));
    if (!call) {
      const isOver = event.type === "step" || event.type === "ticket_finished";
      return [...(isOver ? this.rest(event.ticket) : []), ...line];
    }
    call.lines.push(...line);
    call.hasEnded ||= event.type === "tool_result" && !event.parent;

    const ready: string[] = [];
    for (const [id, { lines, hasEnded }] of calls) {
      ready.push(...lines.splice(0));
      if (!hasEnded) break;
      calls.delete(id);
    }
    return ready;
  }

  /** All that is still held, for one ticket or for all. */
  rest(ticket?: string | null): string[] {
    return [...(ticket === undefined ? this.open.keys() : [ticket])].flatMap((each) => {
      const held = [...(this.open.get(each)?.values() ?? [])].flatMap(({ lines }) => lines);
      this.open.delete(each);
      return held;
    });
  }
}

function lineOf(event: RunEvent): string[] {
  const text =
    event.type === "tool_result" && !event.isError
      ? `[${event.ticket}] ${event.parent ? "    " : ""}    ${clipped(oneLine(event.text), 160) || "(no output)"}`
      : progressLine(event);
  return text === null ? [] : [`${event.time.slice(11, 19)} ${text}`];
}

function fullLinesOf(event: RunEvent): string[] {
  if (event.type !== "tool_result" && event.type !== "text") return lineOf(event);
  const indent = " ".repeat((event.parent ? 4 : 0) + (event.type === "text" ? 2 : 4));
  const text = `${event.type === "tool_result" && event.isError ? "error: " : ""}${event.text.trimEnd() || "(no output)"}`;
  return text.split("\n").map((line) => `${event.time.slice(11, 19)} [${event.ticket}] ${indent}${line}`);
}
