import type { Status, TicketResult } from "../../contract/result.js";
import { normalizeTicketId } from "../../contract/ticket.js";
import { oneLine, truncateText } from "../../contract/wording.js";
import { isQuestion } from "../question.js";

// Mermaid refuses a diagram with more than 50,000 characters or 500 edges, and nobody could read one of that size.
const MAX_TICKETS = 100;
const MAX_EDGES = 300;
const MAX_LABEL_LENGTH = 40;

/** Matches any character that might be Mermaid syntax in a Gantt chart or a flowchart. */
const UNSAFE_IN_LABEL = /[^\p{L}\p{N} ._/-]/gu;

/**
 * The tags with which Mermaid colours a bar in a Gantt chart. A status that is not listed gets "done", which is grey.
 */
const BAR_TAGS: Partial<Record<Status, string>> = { succeeded: "active", failed: "crit" };

const BORDER_COLOURS: Record<Status, string> = {
  succeeded: "#1a7f37",
  failed: "#cf222e",
  cancelled: "#bf8700",
  unchanged: "#bf8700",
  skipped: "#8c959f",
};

/**
 * Draws a Gantt chart of when each ticket ran, with the first start as time zero. Returns null if no ticket started.
 */
export function timeline(tickets: readonly TicketResult[]): string | null {
  const started: { ticket: TicketResult; start: number }[] = [];
  for (const ticket of tickets) {
    if (ticket.startedAt) started.push({ ticket, start: Date.parse(ticket.startedAt) });
  }

  const shown = started.sort((a, b) => a.start - b.start).slice(0, MAX_TICKETS);
  const [first] = shown;
  if (!first) return null;

  const bars = shown.map(({ ticket, start }, index) => {
    const from = start - first.start;
    const to = from + Math.max(1, ticket.durationMs);
    const tag = isQuestion(ticket.reason) ? "done" : (BAR_TAGS[ticket.status] ?? "done");

    // Each line starts with "▸", so that Mermaid cannot take a ticket id such as "title" or "section" for a keyword.
    return `  ▸ ${label(ticket.id)} :${tag}, t${index}, ${chartTime(from)}, ${chartTime(to)}`;
  });
  const settings = ["  dateFormat YYYY-MM-DDTHH:mm:ss.SSS", "  axisFormat %H:%M:%S", "  todayMarker off"];
  return mermaidBlock(["gantt", ...settings, ...bars]);
}

/**
 * A Gantt chart needs dates, so an elapsed time is written as a time after an arbitrary midnight. It has no time zone,
 * so that the chart starts at 00:00:00 for every reader.
 */
function chartTime(elapsedMs: number): string {
  const date = new Date(Date.UTC(2000, 0, 1) + elapsedMs);
  return date.toISOString().replace(/Z$/, "");
}

/**
 * Draws a graph of which tickets depend on which. The dependencies of tickets that were already done are left out.
 * Returns null if there is no dependency to draw.
 */
export function dependencyGraph(tickets: readonly TicketResult[]): string | null {
  const ticketsByKey = new Map(tickets.map((ticket) => [normalizeTicketId(ticket.id), ticket]));
  const nodeIds = new Map<TicketResult, string>();
  const nodeIdOf = (ticket: TicketResult): string => {
    const nodeId = nodeIds.get(ticket) ?? `t${nodeIds.size}`;
    nodeIds.set(ticket, nodeId);
    return nodeId;
  };

  const edges: string[] = [];
  for (const ticket of tickets) {
    if (ticket.reason?.code === "done") continue;

    for (const id of ticket.dependsOn) {
      const dependency = ticketsByKey.get(normalizeTicketId(id));
      const hasRoom = edges.length < MAX_EDGES && nodeIds.size < MAX_TICKETS;
      if (dependency && hasRoom) edges.push(`  ${nodeIdOf(dependency)} --> ${nodeIdOf(ticket)}`);
    }
  }
  if (edges.length === 0) return null;

  const nodes = [...nodeIds].map(([{ id, status }, nodeId]) => `  ${nodeId}["${label(id)}<br>${status}"]:::${status}`);
  const styles = Object.entries(BORDER_COLOURS).map(
    ([status, colour]) => `  classDef ${status} stroke:${colour},stroke-width:2px`,
  );
  return mermaidBlock(["flowchart LR", ...nodes, ...edges, ...styles]);
}

function label(text: string): string {
  const safe = oneLine(text.replace(UNSAFE_IN_LABEL, " "));
  return truncateText(safe, MAX_LABEL_LENGTH) || "ticket";
}

function mermaidBlock(lines: readonly string[]): string {
  return ["```mermaid", ...lines, "```"].join("\n");
}
