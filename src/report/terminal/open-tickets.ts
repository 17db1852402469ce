import type { DiscardResult, ListResult } from "../../contract/result.js";
import { clipped, dollars, listed } from "../../contract/wording.js";
import { joined } from "../markdown.js";
import { columns } from "./columns.js";

const LONGEST_TITLE = 60;
const UNITS = { d: 86_400_000, h: 3_600_000, m: 60_000 };

function age(time: string | null, now: number): string {
  if (!time) return "";
  const ms = Math.max(0, now - Date.parse(time));
  const [unit, size] = Object.entries(UNITS).find(([, each]) => ms >= each) ?? ["s", 1000];
  return `${Math.floor(ms / size)}${unit}`;
}

export function listText({ tickets, runs }: ListResult, now: number): string {
  const cost = (usd: number | null): string => (usd === null ? "?" : dollars(usd));
  const rows = tickets.map(({ id, state, updatedAt, costUsd, diffSize, title }) => {
    const size = diffSize ? `+${diffSize.addedLines} -${diffSize.removedLines} in ${diffSize.files}` : "";
    return [id, state, age(updatedAt, now), cost(costUsd), size, clipped(title, LONGEST_TITLE)];
  });
  const waits = tickets.map(({ id, waitsFor, next }) => `${id} waits for ${waitsFor}\n  ${next}`);
  const runRows = runs.map(({ runId, state, exitCode, startedAt, costUsd, tickets: ids }) => {
    const how = state === "finished" ? `exit ${exitCode}` : state;
    return [runId, how, age(startedAt, now), cost(costUsd), listed(ids, 5)];
  });
  return joined([
    rows.length > 0 ? columns([["Ticket", "State", "Age", "Cost", "Diff", "Title"], ...rows]) : "No ticket is open.",
    waits.join("\n"),
    runRows.length > 0 && columns([["Run", "State", "Age", "Cost", "Tickets"], ...runRows]),
  ]);
}

export function discardText({ id, ref, restore }: DiscardResult): string {
  return `${id} is discarded, and its work is kept at ${ref}.\nTo bring it back: ${restore}`;
}
