// A run can be killed between a change and its note of that change. A pull request's events then tell a change that
// was never made from one that a person has undone.

import type { GitHub } from "../../github/client.js";
import { isStatus } from "../../github/errors.js";
import { type IssueEvent, listIssueEvents } from "../../github/issue-history.js";
import type { Pull } from "../../github/schemas.js";

export interface PullHistory {
  /** The labels that it has or once had, in lower case. */
  labels: readonly string[];
  /** Who has been asked for a review, in lower case. A team is `org/team`. */
  reviewers: readonly string[];
  isDraftByPerson: boolean;
  isAutoMergeOffByPerson: boolean;
}

export const NO_HISTORY: PullHistory = {
  labels: [],
  reviewers: [],
  isDraftByPerson: false,
  isAutoMergeOffByPerson: false,
};

export async function readHistory(github: GitHub, pull: Pull): Promise<PullHistory> {
  try {
    return historyOf(await listIssueEvents(github, pull.number), pull);
  } catch (error) {
    // A token that may not see the events must still be able to complete a delivery.
    if (isStatus(error, 403)) return NO_HISTORY;
    throw error;
  }
}

function historyOf(events: readonly IssueEvent[], pull: Pull): PullHistory {
  const owner = pull.base.repo?.full_name.split("/")[0];
  const labels = events.flatMap(({ label }) => label?.name ?? []);
  const people = events.flatMap(({ requested_reviewer }) => requested_reviewer?.login ?? []);
  const teams = events.flatMap(({ requested_team }) => (requested_team ? `${owner}/${requested_team.slug}` : []));

  // Offshoot opened the pull request, so any other actor is a person.
  const lastByPerson = (kinds: RegExp): string | null => {
    const last = events.findLast(({ event }) => kinds.test(event));
    return last && last.actor.login !== pull.user.login ? last.event : null;
  };
  return {
    labels: labels.map((name) => name.toLowerCase()),
    reviewers: [...people, ...teams].map((name) => name.toLowerCase()),
    isDraftByPerson: lastByPerson(/^(convert_to_draft|ready_for_review)$/) === "convert_to_draft",
    // Turning it on is `auto_merge_enabled`, `auto_squash_enabled` or `auto_rebase_enabled`, by the method.
    isAutoMergeOffByPerson: lastByPerson(/^auto_(merge|squash|rebase)_/) === "auto_merge_disabled",
  };
}
