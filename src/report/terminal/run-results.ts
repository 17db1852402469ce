// What `offshoot run`, `offshoot plan` and `offshoot status` print.

import type { PlanResult, RunStatus } from "../../contract/command-results.js";
import type { RunResult, TicketResult } from "../../contract/result.js";
import { formatCost, formatDuration, truncateText } from "../../contract/wording.js";
import { type Block, joinBlocks } from "../markdown.js";
import { notesOn } from "../notes.js";
import { hasStopped, outlineOfResult } from "../outline/outline.js";
import { effortCells, factsOf, headline, planTotals, runTotals, selectRows, workLocation } from "../results.js";
import { columns } from "./columns.js";
import { indent, joinLines, lineText, outlineText, section } from "./outline.js";

const MAX_TITLE_LENGTH = 60;
const MAX_PLAN_TITLE_LENGTH = 40;

/** Formats a run's result: all the details if the run had one ticket, and otherwise a table. */
export function resultText(result: RunResult): string {
  const [first, ...others] = result.tickets;
  const blocks = first && others.length === 0 ? ticketBlocks(first, result.reportDir) : backlogBlocks(result);
  return joinBlocks([...blocks, `Report: ${result.reportDir}`]);
}

function ticketBlocks(ticket: TicketResult, reportDir: string): Block[] {
  const { id, title, reason } = ticket;
  const outline = outlineOfResult(ticket);
  const output = ticket.output === null ? null : JSON.stringify(ticket.output, null, 2);
  const passed = outline.passed.map((line) => ["Checks", lineText(line)]);

  return [
    `${id} ${headline(ticket)}: ${title}`,
    hasStopped(ticket) ? null : reason?.message,
    outlineText(outline, { title, output, reportDir }),
    section("Details", [columns([...passed, ...factsOf(ticket)])]),
  ];
}

function backlogBlocks(result: RunResult): Block[] {
  const { shown, note } = selectRows(result.tickets);
  const blocks: Block[] = [];

  for (const ticket of shown) {
    const notes = notesOn(ticket, result.reportDir).join("\n");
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
