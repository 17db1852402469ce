// What `offshoot list` and `offshoot discard` print.

import type { DiscardResult, ListedTicket, ListResult } from "../../contract/command-results.js";
import type { DiffSize } from "../../contract/result.js";
import { formatCost, formatList, oneLine, truncateText } from "../../contract/wording.js";
import { joinBlocks } from "../markdown.js";
import { columns } from "./columns.js";

const MAX_TITLE_LENGTH = 60;
const MAX_IDS_PER_RUN = 5;
const MS_PER_UNIT = { d: 86_400_000, h: 3_600_000, m: 60_000 };

export function listText({ tickets, runs }: ListResult, now: number): string {
  const blocks = [ticketTable(tickets, now), tickets.map(nextStepText).join("\n")];
  if (runs.length > 0) blocks.push(runTable(runs, now));
  return joinBlocks(blocks);
}

export function discardText({ id, ref, restore }: DiscardResult): string {
  return `${id} is discarded, and its work is set aside at ${ref}.\nTo bring it back: ${restore}`;
}

/** Each part is kept to one line, so that text from GitHub or an agent cannot pass for a suggested command. */
function nextStepText({ id, waitsFor, url, next }: ListedTicket): string {
  const lines = [oneLine(`${id} waits for ${waitsFor}`)];
  if (url && !next?.includes(url)) lines.push(oneLine(url));
  if (next) lines.push(next);
  return lines.join("\n  ");
}

function ticketTable(tickets: ListResult["tickets"], now: number): string {
  if (tickets.length === 0) return "No ticket is open.";

  const rows = tickets.map(({ id, state, updatedAt, costUsd, diffSize, title }) => {
    const size = sizeText(state, diffSize);
    return [id, state, ageText(updatedAt, now), costText(costUsd), size, truncateText(title, MAX_TITLE_LENGTH)];
  });
  return columns([["Ticket", "State", "Age", "Cost", "Diff", "Title"], ...rows]);
}

function runTable(runs: ListResult["runs"], now: number): string {
  const rows = runs.map(({ runId, state, exitCode, startedAt, costUsd, tickets }) => {
    const stateText = state === "finished" ? `exit ${exitCode}` : state;
    return [runId, stateText, ageText(startedAt, now), costText(costUsd), formatList(tickets, MAX_IDS_PER_RUN)];
  });
  return columns([["Run", "State", "Age", "Cost", "Tickets"], ...rows]);
}

function costText(usd: number | null): string {
  return usd === null ? "?" : formatCost(usd);
}

/** Says how long ago a time was, in the largest unit that fits, such as "3d" or "45s". */
function ageText(time: string | null, now: number): string {
  if (!time) return "";

  const ageMs = Math.max(0, now - Date.parse(time));
  for (const [unit, unitMs] of Object.entries(MS_PER_UNIT)) {
    if (ageMs >= unitMs) return `${Math.floor(ageMs / unitMs)}${unit}`;
  }
  return `${Math.floor(ageMs / 1000)}s`;
}

function sizeText(state: string, size: DiffSize | null): string {
  if (!size) return "";
  // The size counts only commits. A killed run's files are in none yet, and "+0 -0" would suggest that they are lost.
  if (state === "killed" && size.files === 0) return "uncommitted";
  return `+${size.addedLines} -${size.removedLines} in ${size.files}`;
}
