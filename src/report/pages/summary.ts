import type { PlanResult, RunResult, Status, SweepResult, TicketResult } from "../../contract/result.js";
import { clipped, fenced } from "../../contract/wording.js";
import { commandText, proofFacts, sizeText } from "../evidence.js";
import { type Block, document, joined, literal, table } from "../markdown.js";
import {
  effortOf,
  factsOf,
  headline,
  notesOn,
  planTotals,
  summaryBesideReason,
  totals,
  whereItIs,
  withoutIdle,
} from "../results.js";
import { dependencyGraph, timeline } from "./diagrams.js";

export const MARKS: Record<Status, string> = {
  succeeded: "✅",
  unchanged: "⚠️",
  failed: "❌",
  skipped: "⏭️",
  cancelled: "🛑",
};

// A step summary holds 1 MiB, and a character is up to 3 bytes.
const LARGEST_SUMMARY = 1_000_000;
const LONGEST_TEXT = 100_000;
const LONGEST_NOTE = 10_000;
const MOST_ROWS = 1000;

export function summary(blocks: readonly Block[]): string {
  return document(blocks, LARGEST_SUMMARY, "There was no room for the rest. It is all in `result.json`.");
}

export function longTable(head: readonly string[], rows: readonly string[][]): Block[] {
  const more = rows.length - MOST_ROWS;
  return [rows.length > 0 && table([head, ...rows.slice(0, MOST_ROWS)]), more > 0 && `And ${more} more.`];
}

/** `repositoryUrl` is the web address that pushed commits are linked under. */
export function runSummary(result: RunResult, repositoryUrl: string | null): string {
  const [only, ...others] = result.tickets;
  return summary(
    only && others.length === 0 ? ticketSummary(only, repositoryUrl) : backlogSummary(result, repositoryUrl),
  );
}

function linked(text: string, ticket: TicketResult, repositoryUrl: string | null): string | null {
  const { pushed, commit, pullRequest } = ticket;
  if (pullRequest) return `[${text}](${pullRequest.url})`;
  return pushed && commit && repositoryUrl ? `[${text}](${repositoryUrl}/commit/${commit})` : null;
}

function ticketSummary(ticket: TicketResult, repositoryUrl: string | null): Block[] {
  const block = (title: string, text: Block): Block => text && `**${title}**\n\n${fenced(clipped(text, LONGEST_TEXT))}`;
  const facts = factsOf(ticket).map(([label, value]) => [label, literal(value)]);
  return [
    `## ${MARKS[ticket.status]} ${literal(`${ticket.id}: ${ticket.title}`)}`,
    table([["Status", headline(ticket)], ...facts]),
    linked(`View the ${ticket.pullRequest ? "pull request" : "commit"}`, ticket, repositoryUrl),
    block("Reason", ticket.reason?.message),
    block("The agent's summary", summaryBesideReason(ticket)),
    block("Changes to the old tests", ticket.testChanges?.patch),
    block("Output", ticket.output !== null && JSON.stringify(ticket.output, null, 2)),
    ticket.warnings.map((warning) => `- ⚠️ ${literal(warning)}`).join("\n"),
  ];
}

function backlogSummary(result: RunResult, repositoryUrl: string | null): Block[] {
  const { shown, note } = withoutIdle(result.tickets);
  const rows = shown.map((ticket) => {
    const work = literal(whereItIs(ticket));
    const name = [literal(ticket.id), literal(clipped(ticket.title, 80))];
    return [
      ...name,
      `${MARKS[ticket.status]} ${headline(ticket)}`,
      ...effortOf(ticket).map(literal),
      linked(work, ticket, repositoryUrl) ?? work,
    ];
  });
  const section = (title: string, content: Block): Block => content && `### ${title}\n\n${content}`;
  const failedFirst = shown.toSorted((a, b) => Number(b.status === "failed") - Number(a.status === "failed"));
  return [
    `## ${result.success ? MARKS.succeeded : MARKS.failed} ${literal(totals(result))}`,
    ...longTable(["Ticket", "Title", "Status", "Tries", "Time", "Cost", "Work"], rows),
    note,
    section("Checks", joined(longTable(["Ticket", "Commands", "Test proof", "Diff"], shown.flatMap(evidenceRow)))),
    section("Timeline", timeline(shown)),
    section("Dependencies", dependencyGraph(result.tickets)),
    ...failedFirst.map((ticket) => {
      const notes = notesOn(ticket).join("\n");
      return section(`${literal(ticket.id)}: ${headline(ticket)}`, notes && fenced(clipped(notes, LONGEST_NOTE)));
    }),
  ];
}

function evidenceRow({ id, commands, testProof, diffSize }: TicketResult): string[][] {
  const cell = (lines: string[]): string => lines.map(literal).join("<br>");
  const runs = commands.map(commandText);
  const proof = proofFacts(testProof).map((fact) => fact.join(" "));
  return commands.length > 0 || diffSize
    ? [[literal(id), cell(runs), cell(proof), diffSize ? sizeText(diffSize) : ""]]
    : [];
}

export function planSummary({ tickets, matrix }: PlanResult): string {
  const { shown, note } = withoutIdle(tickets);
  const rows = shown.map(({ id, title, state, reason }) =>
    [id, clipped(title, 80), state, reason?.message ?? ""].map(literal),
  );
  const shards = (matrix?.only ?? []).map((ids, index) => [
    String(index + 1),
    literal(clipped(ids.replaceAll(",", ", "), 500)),
  ]);
  return summary([
    `## Plan: ${planTotals(tickets)}`,
    ...longTable(["Ticket", "Title", "State", "Why"], rows),
    note,
    ...longTable(["Shard", "Tickets"], shards),
  ]);
}

export function sweepSummary({ branches }: SweepResult): string {
  const rows = branches.map(({ branch, where, code, reason }) => [literal(branch), where, code, literal(reason)]);
  return summary([
    "## Sweep",
    ...longTable(["Branch", "Where", "Result", "Reason"], rows),
    rows.length === 0 && "There is nothing to sweep.",
  ]);
}
