// Writes the job summary, which GitHub Actions shows on the page of a workflow run.

import type { PlanResult, SweepResult } from "../../contract/command-results.js";
import type { RunResult, TicketResult } from "../../contract/result.js";
import { fencedCodeBlock, truncateText } from "../../contract/wording.js";
import { commandText, sizeText } from "../evidence.js";
import { type Block, escapeMarkdown, joinBlocks, joinBlocksWithin, table } from "../markdown.js";
import { notesOn } from "../notes.js";
import { hunkProofText, testProofText } from "../outline/evidence-lines.js";
import { hasStopped } from "../outline/outline.js";
import { isQuestion } from "../question.js";
import {
  effortCells,
  factsOf,
  headline,
  planTotals,
  runTotals,
  selectRows,
  tookEffort,
  workLocation,
} from "../results.js";
import { withoutWorktree } from "../without-worktree.js";
import { dependencyGraph, timeline } from "./diagrams.js";
import { fitPage } from "./outline.js";
import { iconOf, QUESTION_ICON, STATUS_ICONS, ticketBlocks } from "./ticket-page.js";

// GitHub allows 1 MiB for a step's job summary. The other limits below count characters, which take up to 3 bytes each.
const MAX_SUMMARY_BYTES = 1_000_000;
const MAX_PAGE_LENGTH = 300_000;
const MAX_TEXT_LENGTH = 100_000;
const MAX_NOTE_LENGTH = 10_000;
const MAX_SHARD_LENGTH = 500;
const MAX_TITLE_LENGTH = 80;
const MAX_ROWS = 1000;

/** Writes a run's summary. If `repositoryUrl` is given, pushed commits are linked to their pages on GitHub. */
export function runSummary(result: RunResult, repositoryUrl: string | null): string {
  const tickets = result.tickets.map(withoutWorktree);
  const [first, ...others] = tickets;
  if (first && others.length === 0) return jobSummary(singleTicketBlocks(first, repositoryUrl));
  return jobSummary(backlogBlocks({ ...result, tickets }, repositoryUrl));
}

function singleTicketBlocks(ticket: TicketResult, repositoryUrl: string | null): Block[] {
  const link = linkToWork(ticket.pullRequest ? "View the pull request" : "View the commit", ticket, repositoryUrl);
  const status = [`Status: ${headline(ticket)}.`, link].filter(Boolean).join(" ");

  // The heading has the ticket's title already.
  const asked = ticket.asked?.title === ticket.title ? { ...ticket.asked, title: "" } : ticket.asked;
  const details = factsOf(ticket).map(([label, code]) => [`${label}: `, { code }]);
  const page = { repositoryUrl, details, isComment: false, maxOutputLength: MAX_TEXT_LENGTH };
  const write = (partLength: number): string => joinBlocks(ticketBlocks({ ...ticket, asked }, page, partLength));

  return [
    `## ${iconOf(ticket)} ${escapeMarkdown(`${ticket.id}: ${ticket.title}`)}`,
    status,
    fitPage(write, MAX_PAGE_LENGTH),
  ];
}

/** A run fails if an agent asks a question or has nothing to change, but nothing has gone wrong then. */
function iconOfRun({ success, tickets }: RunResult): string {
  if (success) return STATUS_ICONS.succeeded;
  if (tickets.some((ticket) => hasStopped(ticket) && !isQuestion(ticket.reason))) return STATUS_ICONS.failed;
  if (tickets.some(({ reason }) => isQuestion(reason))) return QUESTION_ICON;
  return tickets.some(({ status }) => status === "unchanged") ? STATUS_ICONS.unchanged : STATUS_ICONS.failed;
}

function backlogBlocks(result: RunResult, repositoryUrl: string | null): Block[] {
  const { shown, note } = selectRows(result.tickets);
  const rows = shown.map((ticket) => ticketRow(ticket, repositoryUrl));

  const checked = shown.filter(({ commands, diffSize }) => commands.length > 0 || diffSize);
  const checksTable = longTable(["Ticket", "Commands", "Test proof", "Diff"], checked.map(checksRow));

  // The notes on failed tickets come first, so that they are the last to be dropped if the summary is too large.
  const failed = shown.filter(({ status }) => status === "failed");
  const others = shown.filter(({ status }) => status !== "failed");

  return [
    `## ${iconOfRun(result)} ${escapeMarkdown(runTotals(result))}`,
    ...longTable(["Ticket", "Title", "Status", "Attempts", "Time", "Cost", "Work"], rows),
    noteBlock(note),
    ...[...failed, ...others].map(notesSection),
    section("Checks", joinBlocks(checksTable)),
    section("Timeline", timeline(shown.filter(tookEffort))),
    section("Dependencies", dependencyGraph(result.tickets)),
  ];
}

/** The note about tickets that are not listed may have their ids in it. */
function noteBlock(note: string): Block {
  return joinBlocks(note.split("\n").map(escapeMarkdown));
}

function ticketRow(ticket: TicketResult, repositoryUrl: string | null): string[] {
  const work = escapeMarkdown(workLocation(ticket));
  return [
    escapeMarkdown(ticket.id),
    escapeMarkdown(truncateText(ticket.title, MAX_TITLE_LENGTH)),
    `${iconOf(ticket)} ${headline(ticket)}`,
    ...effortCells(ticket).map(escapeMarkdown),
    linkToWork(work, ticket, repositoryUrl) ?? work,
  ];
}

function checksRow({ id, commands, testProof, hunkProof, diffSize }: TicketResult): string[] {
  const commandLines = commands.map((run) => escapeMarkdown(commandText(run)));
  const proofLines = [testProofText(testProof), hunkProofText(hunkProof)].filter(Boolean);
  const size = diffSize ? sizeText(diffSize) : "";
  return [escapeMarkdown(id), commandLines.join("<br>"), proofLines.join("<br>"), size];
}

function notesSection(ticket: TicketResult): Block {
  const notes = notesOn(ticket, "").join("\n");
  if (!notes) return null;
  return section(
    `${escapeMarkdown(ticket.id)}: ${headline(ticket)}`,
    fencedCodeBlock(truncateText(notes, MAX_NOTE_LENGTH)),
  );
}

/** Links to a ticket's pull request or pushed commit. Returns null if the work is not on GitHub. */
function linkToWork(text: string, ticket: TicketResult, repositoryUrl: string | null): string | null {
  const { pushed, commit, pullRequest } = ticket;
  if (pullRequest) return `[${text}](${pullRequest.url})`;
  if (pushed && commit && repositoryUrl) return `[${text}](${repositoryUrl}/commit/${commit})`;
  return null;
}

export function planSummary({ tickets, matrix }: PlanResult): string {
  const { shown, note } = selectRows(tickets);
  const ticketRows = shown.map(({ id, title, state, reason }) => {
    const cells = [id, truncateText(title, MAX_TITLE_LENGTH), state, reason?.message ?? ""];
    return cells.map(escapeMarkdown);
  });
  const shardRows = (matrix?.only ?? []).map((ids, index) => {
    const list = truncateText(ids.replaceAll(",", ", "), MAX_SHARD_LENGTH);
    return [String(index + 1), escapeMarkdown(list)];
  });

  return jobSummary([
    `## Plan: ${planTotals(tickets)}`,
    ...longTable(["Ticket", "Title", "State", "Why"], ticketRows),
    noteBlock(note),
    ...longTable(["Shard", "Tickets"], shardRows),
  ]);
}

export function sweepSummary({ branches }: SweepResult): string {
  if (branches.length === 0) return jobSummary(["## Sweep", "There is nothing to sweep."]);

  const rows = branches.map(({ branch, where, code, reason }) => [
    escapeMarkdown(branch),
    where,
    code,
    escapeMarkdown(reason),
  ]);
  return jobSummary(["## Sweep", ...longTable(["Branch", "Where", "Result", "Reason"], rows)]);
}

/** Joins blocks into a summary that stays within GitHub's size limit. */
export function jobSummary(blocks: readonly Block[]): string {
  return joinBlocksWithin(
    blocks,
    MAX_SUMMARY_BYTES,
    "There was no room for the rest of this summary. The full results are in `result.json` in the report folder.",
  );
}

/** Formats a table that may have very many rows. Rows past the limit are only counted, in a line below the table. */
export function longTable(header: readonly string[], rows: readonly string[][]): Block[] {
  if (rows.length === 0) return [];

  const blocks = [table([header, ...rows.slice(0, MAX_ROWS)])];
  if (rows.length > MAX_ROWS) blocks.push(`And ${rows.length - MAX_ROWS} more.`);
  return blocks;
}

function section(title: string, content: Block): Block {
  if (!content) return null;
  return `### ${title}\n\n${content}`;
}
