// Reads from Offshoot's markers and trailers on GitHub what became of its work, and what that cost.

import { normalizeTicketId } from "../../contract/ticket.js";
import type { ListedCommit } from "../../github/activity.js";
import type { GitHub } from "../../github/client.js";
import { couldBeOffshootAccount, isAccount, isBot } from "../../github/people.js";
import type { PullHistory } from "../../github/pulls/history.js";
import type { Comment, Pull } from "../../github/schemas.js";
import { isByMergeQueue, isByOffshoot, parseMessage } from "../store/trailers.js";
import { markerIn } from "./markers.js";

/** What the runs that one status comment reports have cost, apart from what a pull request's marker counts. */
export interface Spending {
  ticket: string;
  costUsd: number | null;
}

export interface QueueLanding {
  commit: string;
  ticket: string;
  committedAt: string | null;
}

export async function spendingIn(github: GitHub, comments: readonly Comment[]): Promise<Spending[]> {
  const spending: Spending[] = [];
  for (const { body, user } of comments) {
    const marker = markerIn(body, "status");
    if (!marker) continue;

    // A run that spent nothing notes no cost. Nor did earlier releases, but their markers have no `says` either.
    const { ticket, says, spentUsd = 0 } = marker;
    if (spentUsd === 0 && says !== "succeeded") continue;
    if (!(await couldBeOffshootAccount(github, user))) continue;

    spending.push({ ticket: normalizeTicketId(ticket), costUsd: spentUsd });
  }
  return spending;
}

/** Picks out the commits with which the merge queue landed a ticket. */
export function landingsAmong(commits: readonly ListedCommit[]): QueueLanding[] {
  const landings: QueueLanding[] = [];
  for (const { id, message, committedAt } of commits) {
    const { trailers } = parseMessage(message);
    if (!trailers || !isByMergeQueue(message)) continue;

    landings.push({ commit: id, ticket: normalizeTicketId(trailers.id), committedAt });
  }
  return landings;
}

/** Whether a person has committed to a pull request. Null if that could be among the commits that were not read. */
export function hasPersonsCommit(pull: Pull, { commits, events }: PullHistory): boolean | null {
  const isByPerson = commits.items.some(
    ({ message, authorName }) => !isByOffshoot(message) && !isBot({ login: authorName }),
  );

  // A commit that a person has amended still has Offshoot's trailers.
  const isRewritten = events.some(
    ({ event, actor }) => event === "head_ref_force_pushed" && !isBot(actor) && !isAccount(pull.user, actor.login),
  );

  if (isByPerson || isRewritten) return true;
  return commits.isComplete ? false : null;
}
