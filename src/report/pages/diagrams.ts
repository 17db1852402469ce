import type { Status, TicketResult } from "../../contract/result.js";
import { idKey } from "../../contract/ticket.js";
import { clipped, oneLine } from "../../contract/wording.js";

// Mermaid refuses more than 50,000 characters or 500 edges, and nobody can read that many.
const MOST_TICKETS = 100;
const MOST_EDGES = 300;

/** Anything else could be syntax, in one kind of diagram or the other. */
function label(text: string): string {
  return clipped(oneLine(text.replace(/[^\p{L}\p{N} ._/-]/gu, " ")), 40) || "ticket";
}

function mermaid(lines: readonly string[]): string {
  return ["```mermaid", ...lines, "```"].join("\n");
}

/** When each ticket ran, counted from the start of the first. */
export function timeline(tickets: readonly TicketResult[]): string | null {
  const started = tickets.flatMap((ticket) =>
    ticket.startedAt ? [{ ...ticket, start: Date.parse(ticket.startedAt) }] : [],
  );
  const shown = started.sort((a, b) => a.start - b.start).slice(0, MOST_TICKETS);
  const [first] = shown;
  if (!first) return null;
  // A date with no zone is drawn as it is written, wherever the reader is.
  const at = (ms: number): string => new Date(Date.UTC(2000, 0, 1) + ms - first.start).toISOString().slice(0, -1);
  const tags: Partial<Record<Status, string>> = { succeeded: "active, ", failed: "crit, " };
  const bars = shown.map(
    // The mark in front keeps an id such as "title" or "section" from being read as a keyword.
    ({ id, status, start, durationMs }, index) =>
      `  ▸ ${label(id)} :${tags[status] ?? "done, "}t${index}, ${at(start)}, ${at(start + Math.max(1, durationMs))}`,
  );
  return mermaid([
    "gantt",
    "  dateFormat YYYY-MM-DDTHH:mm:ss.SSS",
    "  axisFormat %H:%M:%S",
    "  todayMarker off",
    ...bars,
  ]);
}

const STROKES: Record<Status, string> = {
  succeeded: "#1a7f37",
  failed: "#cf222e",
  cancelled: "#bf8700",
  unchanged: "#bf8700",
  skipped: "#8c959f",
};

/** The tickets that depend on one another, but for those that were done before the run. */
export function dependencyGraph(tickets: readonly TicketResult[]): string | null {
  const byKey = new Map(tickets.map((ticket) => [idKey(ticket.id), ticket]));
  const nodes = new Map<TicketResult, string>();
  const nodeOf = (ticket: TicketResult): string =>
    nodes.get(ticket) ?? (nodes.set(ticket, `t${nodes.size}`).get(ticket) as string);
  const edges: string[] = [];
  for (const ticket of tickets.filter(({ reason }) => reason?.code !== "done")) {
    for (const dependency of ticket.dependsOn.flatMap((id) => byKey.get(idKey(id)) ?? [])) {
      if (edges.length < MOST_EDGES && nodes.size < MOST_TICKETS)
        edges.push(`  ${nodeOf(dependency)} --> ${nodeOf(ticket)}`);
    }
  }
  if (edges.length === 0) return null;
  return mermaid([
    "flowchart LR",
    ...[...nodes].map(([{ id, status }, node]) => `  ${node}["${label(id)}<br>${status}"]:::${status}`),
    ...edges,
    ...Object.entries(STROKES).map(([status, colour]) => `  classDef ${status} stroke:${colour},stroke-width:2px`),
  ]);
}
