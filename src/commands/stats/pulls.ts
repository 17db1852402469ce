// Counts what became of Offshoot's own pull requests.

import type { Warn } from "../../contract/errors.js";
import type { StatsResult } from "../../contract/stats.js";
import { normalizeTicketId } from "../../contract/ticket.js";
import { formatList } from "../../contract/wording.js";
import { type ClosedPull, listPullsClosedSince } from "../../github/activity.js";
import type { GitHub } from "../../github/client.js";
import { labelledIssues } from "../../github/issues.js";
import { isAccount, isBot } from "../../github/people.js";
import { type PullHistory, readPullHistories } from "../../github/pulls/history.js";
import { listOpenPulls } from "../../github/pulls/pulls.js";
import type { Pull } from "../../github/schemas.js";
import { NEEDS_PERSON_LABEL } from "../../state/github/needs-person-label.js";
import { hasPersonsCommit, type QueueLanding } from "../../state/github/outcomes.js";
import {
  type OwnPullNotes,
  readOwnNotes,
  showsClosingWithBase,
  wasClosedWithItsBase,
} from "../../state/github/pull-state.js";
import { isLeftToPerson } from "../../state/github/repairs.js";
import { areKnown, mean, median, orUnknown } from "./figures.js";

type Own<Listed extends Pull> = Listed & { notes: OwnPullNotes };
type Histories = ReadonlyMap<number, PullHistory>;

export interface OwnPulls {
  open: Own<Pull>[];
  merged: Own<ClosedPull>[];
  /** Those that were closed without a merge, by a person, with their base, or because their work landed. */
  unmerged: Own<ClosedPull>[];
}

type MergedFigures = Pick<StatsResult, "mergedUntouched" | "meanReviewRounds">;
type ClosedFigures = MergedFigures & Pick<StatsResult, "declined" | "medianTimeToMergeMs">;

/** Lists Offshoot's pull requests that are open, or that were merged or closed since a time. */
export async function listOwnPulls(github: GitHub, since: Date): Promise<OwnPulls> {
  const open = await keepOwn(github, await listOpenPulls(github));
  const closed = await keepOwn(github, await listPullsClosedSince(github, since));

  // A pull request that was closed between the two requests is in both lists.
  const closedNumbers = new Set(closed.map(({ number }) => number));
  return {
    open: open.filter(({ number }) => !closedNumbers.has(number)),
    merged: closed.filter(({ merged_at }) => merged_at),
    unmerged: closed.filter(({ merged_at }) => !merged_at),
  };
}

async function keepOwn<Listed extends Pull>(github: GitHub, pulls: readonly Listed[]): Promise<Own<Listed>[]> {
  const own: Own<Listed>[] = [];
  for (const pull of pulls) {
    const notes = await readOwnNotes(github, pull);
    if (notes) own.push({ ...pull, notes });
  }
  return own;
}

export async function countNeedingPerson(github: GitHub, { open }: OwnPulls): Promise<number> {
  const issues = await labelledIssues(github, [NEEDS_PERSON_LABEL], "open");
  const numbers = new Set(issues.map(({ number }) => number));

  for (const { number, draft, head, notes } of open) {
    const isUnfinished = draft && notes.heldAsDraft;
    if (isUnfinished || isLeftToPerson(notes, head.sha)) numbers.add(notes.issue?.number ?? number);
  }
  return numbers.size;
}

export async function measureClosedPulls(
  github: GitHub,
  pulls: OwnPulls,
  landings: readonly QueueLanding[],
  warn: Warn,
): Promise<ClosedFigures> {
  const { merged } = pulls;
  const unmerged = pulls.unmerged.filter((pull) => !hasLandedWhileOpen(pull, landings));
  const reading = readPullHistories(github, [...merged, ...unmerged]);
  const histories = await orUnknown(reading, "The commits and reviews of pull requests could not be read.", warn);

  const counting = countDeclined(github, unmerged, histories);
  const declined = await orUnknown(counting, "Why pull requests were closed could not be read.", warn);

  const timesToMerge = merged.map(({ created_at, merged_at }) => Date.parse(merged_at ?? "") - Date.parse(created_at));
  return { declined, ...measureMerged(merged, histories, warn), medianTimeToMergeMs: median(timesToMerge) };
}

/** Offshoot deletes the branch of a ticket that it lands, and GitHub then closes that branch's pull request. */
function hasLandedWhileOpen(pull: Own<ClosedPull>, landings: readonly QueueLanding[]): boolean {
  const id = normalizeTicketId(pull.notes.ticket);
  const times = landings.filter(({ ticket }) => ticket === id).map(({ committedAt }) => Date.parse(committedAt ?? ""));
  return times.some((time) => time >= Date.parse(pull.created_at) && time <= Date.parse(pull.closed_at ?? ""));
}

async function countDeclined(github: GitHub, unmerged: readonly Pull[], histories: Histories | null): Promise<number> {
  let declined = 0;
  for (const { number } of unmerged) {
    if (!(await isClosedWithBase(github, number, histories?.get(number)))) declined++;
  }
  return declined;
}

async function isClosedWithBase(github: GitHub, number: number, history: PullHistory | undefined): Promise<boolean> {
  if (history) return showsClosingWithBase(history.events);
  return wasClosedWithItsBase(github, number);
}

function measureMerged(merged: readonly Pull[], histories: Histories | null, warn: Warn): MergedFigures {
  const touched: (boolean | null)[] = [];
  const rounds: (number | null)[] = [];
  for (const pull of merged) {
    const history = histories?.get(pull.number);
    touched.push(history ? hasPersonsCommit(pull, history) : null);
    rounds.push(history ? countReviewRounds(pull, history) : null);
  }

  const tooLong = merged.filter((_, index) => touched[index] === null || rounds[index] === null);
  if (histories && tooLong.length > 0) {
    const names = formatList(tooLong.map(({ number }) => `#${number}`));
    warn(`Offshoot reads only 100 commits and 100 reviews of a pull request. There are more in ${names}.`);
  }

  return {
    mergedUntouched: areKnown(touched) ? touched.filter((isTouched) => !isTouched).length : null,
    meanReviewRounds: areKnown(rounds) ? mean(rounds) : null,
  };
}

/** Counts the commits that people have reviewed, so that two reviews of one version are one round. */
function countReviewRounds(pull: Pull, { reviews }: PullHistory): number | null {
  if (!reviews.isComplete) return null;

  // GitHub records each of Offshoot's replies in a thread as a review by the pull request's author.
  const byPeople = reviews.items.filter(
    ({ state, author }) => state !== "PENDING" && !isBot(author) && !isAccount(pull.user, author.login),
  );
  return new Set(byPeople.map(({ commit }) => commit?.oid)).size;
}
