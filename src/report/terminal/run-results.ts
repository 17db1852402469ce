// What `offshoot run`, `offshoot plan` and `offshoot status` print.

import type { PlanResult, RunStatus } from "../../contract/command-results.js";
import type { RunResult, TicketResult } from "../../contract/result.js";
import { formatCost, formatDuration, truncateText } from "../../contract/wording.js";
import { type Block, joinBlocks } from "../markdown.js";
import {
  changedTestsText,
  effortCells,
  factsOf,
  headline,
  notesOn,
  planTotals,
  runTotals,
  selectRows,
  summaryUnlessQuoted,
  workLocation,
} from "../results.js";
import { columns } from "./columns.js";

const MAX_TITLE_LENGTH = 60;
const MAX_PLAN_TITLE_LENGTH = 40;

/** Formats a run's result: all the details if the run had one ticket, and otherwise a table. */
export function resultText(result: RunResult): string {
  const [first, ...others] = result.tickets;
  const blocks = first && others.length === 0 ? ticketBlocks(first) : backlogBlocks(result);
  return joinBlocks([...blocks, `Report: ${result.reportDir}`]);
}

function ticketBlocks(ticket: TicketResult): Block[] {
  const blocks = [
    `${ticket.id} ${headline(ticket)}: ${ticket.title}`,
    ticket.reason?.message,
    summaryUnlessQuoted(ticket),
  ];
  if (ticket.output !== null) blocks.push(JSON.stringify(ticket.output, null, 2));
  blocks.push(changedTestsText(ticket), indent(columns(factsOf(ticket))));
  return blocks;
}

function backlogBlocks(result: RunResult): Block[] {
  const { shown, note } = selectRows(result.tickets);
  const blocks: Block[] = [];

  for (const ticket of shown) {
    const notes = notesOn(ticket).join("\n");
    if (notes) blocks.push(`${ticket.id} ${headline(ticket)}\n${indent(notes)}`);
  }

  const rows = shown.map((ticket) => {
    const title = truncateText(ticket.title, MAX_TITLE_LENGTH);
    return [ticket.id, headline(ticket), ...effortCells(ticket), workLocation(ticket), title];
  });
  blocks.push(tableText(["Ticket", "Status", "Attempts", "Time", "Cost", "Work", "Title"], rows));
  blocks.push(joinLines([runTotals(result), note]));
  return blocks;
}

export function planText({ tickets, matrix, warnings }: PlanResult): string {
  const { shown, note } = selectRows(tickets);
  const rows = shown.map(({ id, state, title, reason }) => {
    return [id, state, truncateText(title, MAX_PLAN_TITLE_LENGTH), reason?.message ?? ""];
  });
  const shards = matrix?.only.map((ids, index) => `Shard ${index + 1}: ${ids}`) ?? [];

  return joinBlocks([
    tableText(["Ticket", "State", "Title", "Why"], rows),
    joinLines([planTotals(tickets), note, ...warnings]),
    joinLines(shards),
  ]);
}

export function statusText({ runId, state, exitCode, costUsd, tickets, reportDir }: RunStatus): string {
  const { shown, note } = selectRows(tickets);
  const rows = shown.map((ticket) => {
    const timeAndCost = ticket.startedAt ? [formatDuration(ticket.durationMs), formatCost(ticket.costUsd)] : ["", ""];
    return [
      ticket.id,
      headline(ticket),
      ticket.step ?? "",
      ...timeAndCost,
      truncateText(ticket.title, MAX_TITLE_LENGTH),
    ];
  });

  const stateTexts = {
    running: "is running",
    finished: `ended with exit code ${exitCode}`,
    killed: "was killed, and `offshoot list` shows how to go on with its tickets",
  };
  return joinBlocks([
    `Run ${runId} ${stateTexts[state]}. It has cost ${formatCost(costUsd)}.`,
    tableText(["Ticket", "Status", "Step", "Time", "Cost", "Title"], rows),
    joinLines([note, `Report: ${reportDir}`]),
  ]);
}

/** Formats a table, or returns "" if it has no rows. */
function tableText(header: readonly string[], rows: readonly string[][]): string {
  if (rows.length === 0) return "";
  return columns([header, ...rows]);
}

function joinLines(lines: readonly string[]): string {
  return lines.filter(Boolean).join("\n");
}

/** Indents each line that is not empty. */
function indent(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}
