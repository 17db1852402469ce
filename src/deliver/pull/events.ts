// A run can be killed after it changes a pull request and before it records that change. The pull request's events
// then show whether a change was never made, or was made and undone by a person.

import type { GitHub } from "../../github/client.js";
import { isStatus } from "../../github/errors.js";
import { type IssueEvent, listIssueEvents } from "../../github/issue-history.js";
import type { Pull } from "../../github/schemas.js";

export interface PullEvents {
  /** The labels that the pull request has or once had, in lower case. */
  labels: readonly string[];
  /** Everybody who has been asked for a review, in lower case. A team is written as `org/team`. */
  reviewers: readonly string[];
  isDraftByPerson: boolean;
  isAutoMergeOffByPerson: boolean;
}

export const NO_PULL_EVENTS: PullEvents = {
  labels: [],
  reviewers: [],
  isDraftByPerson: false,
  isAutoMergeOffByPerson: false,
};

const DRAFT_EVENT = /^(convert_to_draft|ready_for_review)$/;
// GitHub names the event that turns auto-merge on after the merge method, as in `auto_squash_enabled`.
const AUTO_MERGE_EVENT = /^auto_(merge|squash|rebase)_/;

export async function readPullEvents(github: GitHub, pull: Pull): Promise<PullEvents> {
  try {
    const events = await listIssueEvents(github, pull.number);
    return summariseEvents(events, pull);
  } catch (error) {
    // A token that may not read the events must still be able to complete a delivery.
    if (isStatus(error, 403)) return NO_PULL_EVENTS;
    throw error;
  }
}

function summariseEvents(events: readonly IssueEvent[], pull: Pull): PullEvents {
  const owner = pull.base.repo?.full_name.split("/")[0];
  const labels = events.flatMap(({ label }) => label?.name ?? []);
  const people = events.flatMap(({ requested_reviewer }) => requested_reviewer?.login ?? []);
  const teamSlugs = events.flatMap(({ requested_team }) => requested_team?.slug ?? []);
  const teams = teamSlugs.map((slug) => `${owner}/${slug}`);

  const lastDraftEvent = events.findLast(({ event }) => DRAFT_EVENT.test(event));
  const lastAutoMergeEvent = events.findLast(({ event }) => AUTO_MERGE_EVENT.test(event));
  // Offshoot opened the pull request, so any actor other than its author is a person.
  const isByPerson = ({ actor }: IssueEvent): boolean => actor.login !== pull.user.login;

  return {
    labels: labels.map((name) => name.toLowerCase()),
    reviewers: [...people, ...teams].map((name) => name.toLowerCase()),
    isDraftByPerson: lastDraftEvent?.event === "convert_to_draft" && isByPerson(lastDraftEvent),
    isAutoMergeOffByPerson: lastAutoMergeEvent?.event === "auto_merge_disabled" && isByPerson(lastAutoMergeEvent),
  };
}
