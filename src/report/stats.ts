// Shows the result of `offshoot stats`, as the same table in a terminal and in the step summary.

import type { StatsResult } from "../contract/stats.js";
import { formatCost, formatDuration } from "../contract/wording.js";
import { escapeMarkdown, table } from "./markdown.js";
import { jobSummary } from "./pages/summary.js";
import { columns } from "./terminal/columns.js";

const UNKNOWN = "unknown";
const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

type Row = [name: string, value: string];

export function statsText(result: StatsResult): string {
  const warnings = result.warnings.map((warning) => `Warning: ${warning}`);
  return [titleOf(result), columns(rowsOf(result)), ...warnings].join("\n\n");
}

export function statsSummary(result: StatsResult): string {
  const rows = rowsOf(result).map((row) => row.map(escapeMarkdown));
  const warnings = result.warnings.map((warning) => `⚠️ ${escapeMarkdown(warning)}`);
  return jobSummary([`## ${titleOf(result)}`, table([["What", "Figure"], ...rows]), ...warnings]);
}

function titleOf({ since }: StatsResult): string {
  const [day, time = ""] = since.split("T");
  return `Offshoot's work since ${day} ${time.slice(0, "00:00".length)} UTC`;
}

/** A row that does not apply, such as the time to merge when nothing was merged, is left out. */
function rowsOf(result: StatsResult): Row[] {
  const rows: Row[] = [["Merged", shown(result.merged)]];
  if (result.landed !== 0) rows.push(["Of those, landed without a pull request", shown(result.landed)]);

  rows.push(
    ["Of those, reverted", shown(result.reverted)],
    ["Declined", shown(result.declined)],
    ["Open now", shown(result.open)],
    ["Needing a person now", shown(result.needsPerson)],
  );

  if (result.mergedPullRequests > 0) {
    const outOfMerged = (count: number): string => `${count} of ${result.mergedPullRequests}`;
    rows.push(
      ["Merged with no commit by a person", shown(result.mergedUntouched, outOfMerged)],
      ["Rounds of review, mean", shown(result.meanReviewRounds)],
      ["Time to merge, median", shown(result.medianTimeToMergeMs, formatLongDuration)],
    );
  }

  rows.push(["Cost", costText(result.costUsd, result.knownCostUsd)]);
  if (result.merged !== 0) {
    const knownCostOfEach = result.merged ? result.knownCostUsd / result.merged : 0;
    rows.push(["Cost for each merged", costText(result.costPerMergedUsd, knownCostOfEach)]);
  }
  return rows;
}

function shown(figure: number | null, format: (figure: number) => string = String): string {
  return figure === null ? UNKNOWN : format(figure);
}

function costText(costUsd: number | null, knownUsd: number): string {
  if (costUsd === null && knownUsd > 0) return `${UNKNOWN}, at least ${formatCost(knownUsd)}`;
  return shown(costUsd, formatCost);
}

function formatLongDuration(ms: number): string {
  if (ms < HOUR_MS) return formatDuration(ms);
  if (ms < 2 * DAY_MS) return `${Number((ms / HOUR_MS).toFixed(1))}h`;
  return `${Number((ms / DAY_MS).toFixed(1))}d`;
}
