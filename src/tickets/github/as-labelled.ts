// A label approves an issue as it was when the label was added. But the issue's author can go on editing it until a
// scheduled run reads it. This file recovers the approved text, so that an outsider's later edits never reach the
// agent.

import type { TriggerRules } from "../../contract/host.js";
import type { GitHub } from "../../github/client.js";
import {
  type IssueEvent,
  listIssueEvents,
  listRevisions,
  MAX_REVISIONS,
  type Revision,
} from "../../github/issue-history.js";
import { ACTIONS_BOT, isTrustedUser } from "../../github/people.js";
import type { Comment, Issue } from "../../github/schemas.js";
import { hasTriggerPhrase } from "./trigger.js";

/**
 * The ways in which a maintainer approves an issue's text: by adding one of the `labels` that select issues for a run,
 * or by starting a run on the issue with the trigger label or a comment with the trigger phrase.
 */
export interface ApprovalRules {
  labels: readonly string[];
  trigger: TriggerRules;
}

interface LabelledIssue {
  /** The issue as it was when a maintainer labelled it, without later edits by people who have no write access. */
  issue: Issue;
  /**
   * When a maintainer last labelled the issue or started a run on it, in milliseconds since the epoch. It is null if
   * the issue's author is trusted, because nothing that they write later has to be kept from the agent.
   */
  labelledAt: number | null;
  /** The parts of the issue that somebody without write access edited after it was labelled. */
  editedParts: ("title" | "description")[];
  /**
   * This is true if the description was edited after the issue was labelled, and GitHub no longer has the text from
   * before the edit. `issue.body` is then empty.
   */
  isBodyLost: boolean;
}

const HOW_TO_APPROVE = "remove the label and add it again";

/** Returns the issue as it was when it was labelled, if somebody without write access has edited it since. */
export async function asLabelled(
  github: GitHub,
  issue: Issue,
  comments: readonly Comment[],
  rules: ApprovalRules,
): Promise<LabelledIssue> {
  const unchanged = { issue, labelledAt: null, editedParts: [], isBodyLost: false };

  // Of the people without write access, only an issue's author can edit the issue or have comments shown to the agent.
  // So if the author is trusted, the issue can be used as it is now.
  if (issue.user.login === ACTIONS_BOT) return unchanged;
  if (await isTrustedUser(github, issue.user)) return unchanged;

  const events = await listIssueEvents(github, issue.number);
  const labelledAt = Math.max(
    await timeOfLabelling(github, issue, events, rules.labels),
    await timeOfTrigger(github, events, comments, rules.trigger),
  );
  if (Date.parse(issue.updated_at) <= labelledAt) return { ...unchanged, labelledAt };

  const title = await titleAsLabelled(github, issue, events, labelledAt);
  const body = await bodyAsLabelled(github, issue, labelledAt);

  const editedParts: LabelledIssue["editedParts"] = [];
  if (title !== issue.title) editedParts.push("title");
  if (body !== issue.body) editedParts.push("description");
  return { issue: { ...issue, title, body: body ?? "" }, labelledAt, editedParts, isBodyLost: body === null };
}

/** Says whether an author without write access wrote or edited this comment after the issue was labelled. */
export function isLateComment({ issue, labelledAt }: LabelledIssue, comment: Comment): boolean {
  if (labelledAt === null) return false;
  return comment.user.login === issue.user.login && Date.parse(comment.updated_at) > labelledAt;
}

/**
 * Warns that the agent is not shown the edits and comments that an untrusted author made after the issue was labelled.
 */
export function leftOutWarnings({ issue, editedParts }: LabelledIssue, lateComments: number): string[] {
  const warnings: string[] = [];
  const advice = `To approve the new text, ${HOW_TO_APPROVE}.`;
  if (editedParts.length > 0) {
    warnings.push(
      `Somebody without write access edited the ${editedParts.join(" and the ")} of ${issue.html_url} after it was labelled. The agent gets the text from before that edit, without any later one. ${advice}`,
    );
  }
  if (lateComments > 0) {
    warnings.push(
      `${issue.user.login} has no write access, and wrote or edited ${lateComments} of the comments on ${issue.html_url} after it was labelled. The agent is not shown those comments. ${advice}`,
    );
  }
  return warnings;
}

export function lostBodyWarning({ issue }: LabelledIssue): string {
  return `Somebody without write access edited ${issue.html_url} after it was labelled, and GitHub no longer has the text that was labelled. Read the issue, then ${HOW_TO_APPROVE}.`;
}

/**
 * Finds the last time that somebody with write access added one of the labels. If only other people added a label, the
 * first time counts, because a bot may add the label again in answer to an outsider's edit.
 */
async function timeOfLabelling(
  github: GitHub,
  issue: Issue,
  events: readonly IssueEvent[],
  labels: readonly string[],
): Promise<number> {
  const labellings = labels.map((label) => labellingsWith(label, events));
  const lastTrusted = await timeOfLastTrusted(github, labellings.flat());
  if (lastTrusted !== null) return lastTrusted;

  const firstEvents = labellings.flatMap((eventsOfLabel) => eventsOfLabel.slice(0, 1));
  const firstTimes = firstEvents.map(({ created_at }) => Date.parse(created_at));
  const openedAt = issue.created_at ? Date.parse(issue.created_at) : 0;
  return Math.max(openedAt, ...firstTimes);
}

/** Finds the last time that somebody with write access triggered a run on the issue. Returns 0 if nobody has. */
async function timeOfTrigger(
  github: GitHub,
  events: readonly IssueEvent[],
  comments: readonly Comment[],
  { label, phrase }: TriggerRules,
): Promise<number> {
  const requests = comments.filter(({ body }) => hasTriggerPhrase(body, phrase));
  const triggers = [
    ...labellingsWith(label, events),
    ...requests.map(({ user, created_at }) => ({ actor: user, created_at })),
  ];
  return (await timeOfLastTrusted(github, triggers)) ?? 0;
}

function labellingsWith(name: string, events: readonly IssueEvent[]): IssueEvent[] {
  return events.filter(({ event, label }) => event === "labeled" && label?.name?.toLowerCase() === name.toLowerCase());
}

async function timeOfLastTrusted(
  github: GitHub,
  events: readonly Pick<IssueEvent, "actor" | "created_at">[],
): Promise<number | null> {
  const newestFirst = events.toSorted((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at));
  for (const { actor, created_at } of newestFirst) {
    if (await isTrustedUser(github, actor)) return Date.parse(created_at);
  }
  return null;
}

async function titleAsLabelled(
  github: GitHub,
  issue: Issue,
  events: readonly IssueEvent[],
  labelledAt: number,
): Promise<string> {
  for (const { rename, actor, created_at } of events) {
    if (!rename || Date.parse(created_at) <= labelledAt) continue;
    if (!(await isTrustedUser(github, actor))) return rename.from;
  }
  return issue.title;
}

/**
 * Returns the issue's description as it was before anybody without write access edited it after it was labelled.
 * Returns null if GitHub no longer has that text.
 */
async function bodyAsLabelled(github: GitHub, issue: Issue, labelledAt: number): Promise<string | null> {
  const revisions = await listRevisions(github, issue.number);
  const isLate = ({ editedAt }: Revision): boolean => Date.parse(editedAt) > labelledAt;

  // GitHub keeps a limited number of revisions, so many edits push the approved text out of the history.
  // The oldest revision that is left may then be text that nobody approved.
  if (revisions.length >= MAX_REVISIONS && revisions.slice(1).every(isLate)) return null;

  // The revision just before the first untrusted edit is used. Every later revision still contains that edit, even one
  // that a maintainer saved by ticking a checkbox.
  for (const [index, revision] of revisions.entries()) {
    if (!isLate(revision)) continue;
    if (!(await isTrustedUser(github, revision.editor))) return revisions[index - 1]?.body ?? null;
  }
  return issue.body;
}
