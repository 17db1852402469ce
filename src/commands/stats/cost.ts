// Adds up what Offshoot has spent, from the markers of its pull requests and of its status comments.

import type { Warn } from "../../contract/errors.js";
import { totalCost } from "../../contract/result.js";
import type { StatsResult } from "../../contract/stats.js";
import { formatList } from "../../contract/wording.js";
import { listCommentsSince } from "../../github/activity.js";
import type { GitHub } from "../../github/client.js";
import { type QueueLanding, type Spending, spendingIn } from "../../state/github/outcomes.js";
import { orUnknown } from "./figures.js";
import type { OwnPulls } from "./pulls.js";

interface Work {
  since: Date;
  pulls: OwnPulls;
  landings: readonly QueueLanding[];
}

export async function addUpCost(
  github: GitHub,
  { since, pulls, landings }: Work,
  warn: Warn,
): Promise<Pick<StatsResult, "costUsd" | "knownCostUsd">> {
  const reading = listCommentsSince(github, since).then((comments) => spendingIn(github, comments));
  const inComments = await orUnknown(reading, "The cost of runs that led to no pull request could not be read.", warn);

  const allPulls = [...pulls.merged, ...pulls.unmerged, ...pulls.open];
  const parts: Spending[] = allPulls.map(({ number, notes }) => ({ ticket: `#${number}`, costUsd: notes.costUsd }));
  if (inComments) parts.push(...inComments, ...unreportedLandings(landings, inComments));

  const unknown = new Set(parts.filter(({ costUsd }) => costUsd === null).map(({ ticket }) => ticket));
  if (unknown.size > 0) warn(`GitHub has no record of the whole cost of ${formatList([...unknown])}.`);

  const knownCostUsd = totalCost(parts.map(({ costUsd }) => costUsd ?? 0)) ?? 0;
  const isComplete = inComments !== null && unknown.size === 0;
  return { costUsd: isComplete ? knownCostUsd : null, knownCostUsd };
}

/** A ticket that is a file has no status comment, so GitHub does not know what its landing cost. */
function unreportedLandings(landings: readonly QueueLanding[], inComments: readonly Spending[]): Spending[] {
  const reported = new Set(inComments.map(({ ticket }) => ticket));
  return landings.filter(({ ticket }) => !reported.has(ticket)).map(({ ticket }) => ({ ticket, costUsd: null }));
}
