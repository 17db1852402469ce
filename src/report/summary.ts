import type { RunResult, Status, SweepResult, TicketResult } from "../contract/result.js";
import { clipped, fenced, oneLine } from "../contract/wording.js";
import { factsOf, headline } from "./lines.js";

const MARKS: Record<Status, string> = { succeeded: "✅", unchanged: "⚠️", failed: "❌", skipped: "⏭️", cancelled: "🛑" };

// A step summary holds 1 MiB, and a character is up to 3 bytes.
const LONGEST_TEXT = 100_000;

/** Text that Markdown shows as it is, in a heading or a table cell. */
export function literal(text: string): string {
  return oneLine(text).replace(/[&<>|\\`*_[\]~!$#@]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function table(rows: readonly (readonly string[])[]): string {
  const [head = [], ...body] = rows;
  return [head, head.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** `repositoryUrl` is the web address that pushed commits are linked under. */
export function runSummary(result: RunResult, repositoryUrl: string | null): string {
  return `${result.tickets.map((ticket) => ticketSummary(ticket, repositoryUrl)).join("\n\n")}\n`;
}

function ticketSummary(ticket: TicketResult, repositoryUrl: string | null): string {
  const block = (title: string, text: string | false | undefined): string =>
    text ? `**${title}**\n\n${fenced(clipped(text, LONGEST_TEXT))}` : "";
  const facts = factsOf(ticket).map(([label, value]) => [label, literal(value)]);
  return [
    `## ${MARKS[ticket.status]} ${literal(`${ticket.id}: ${ticket.title}`)}`,
    table([["Status", headline(ticket)], ...facts]),
    ticket.pushed && repositoryUrl && `[View the commit](${repositoryUrl}/commit/${ticket.commit})`,
    block("Reason", ticket.reason?.message),
    block("The agent's summary", ticket.summary),
    block("Output", ticket.output !== null && JSON.stringify(ticket.output, null, 2)),
    ticket.warnings.map((warning) => `- ⚠️ ${literal(warning)}`).join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function sweepSummary({ branches }: SweepResult): string {
  const rows = branches
    .slice(0, 1000)
    .map(({ branch, where, code, reason }) => [literal(branch), where, code, literal(reason)]);
  return `## Sweep\n\n${rows.length > 0 ? table([["Branch", "Where", "Result", "Reason"], ...rows]) : "There is nothing to sweep."}\n`;
}
