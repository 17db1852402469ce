// A label approves an issue as it stood then. Its author can go on editing it until a scheduled run reads it.

import type { TriggerRules } from "../../contract/host.js";
import type { GitHub } from "../../github/client.js";
import {
  type IssueEvent,
  listIssueEvents,
  listRevisions,
  MOST_REVISIONS,
  type Revision,
} from "../../github/issue-history.js";
import { ACTIONS_BOT, isAllowedBot, mayWrite } from "../../github/people.js";
import type { Comment, Issue, User } from "../../github/schemas.js";
import { hasPhrase } from "./trigger.js";

/** What approves an issue: the labels that select it, or a trigger, which has had an agent work on the newer text. */
export interface ApprovalRules {
  labels: readonly string[];
  trigger: TriggerRules;
}

export interface LabelledIssue {
  /** Without the edits that are left out. */
  issue: Issue;
  /** When it was last labelled or triggered, in milliseconds. Null if the author's later words count too. */
  labelledAt: number | null;
  /** The parts whose later edits are left out. */
  editedParts: ("title" | "description")[];
  /** Set if the description was edited and GitHub no longer has the labelled one. The body is then empty. */
  isBodyLost: boolean;
}

const HOW_TO_APPROVE = "remove the label and add it again";

/** The issue without what somebody who has no write access has edited since it got these labels. */
export async function asLabelled(
  github: GitHub,
  issue: Issue,
  comments: readonly Comment[],
  rules: ApprovalRules,
): Promise<LabelledIssue> {
  const unchanged = { issue, labelledAt: null, editedParts: [], isBodyLost: false };
  // Only its author and those with write access can edit an issue, and nobody else's comments reach the agent.
  if (issue.user.login === ACTIONS_BOT) return unchanged;
  if (await isTrusted(github, issue.user)) return unchanged;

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

/** Whether the author wrote or edited this comment after the label, and has no write access. */
export function isLateComment({ issue, labelledAt }: LabelledIssue, comment: Comment): boolean {
  if (labelledAt === null) return false;
  return comment.user.login === issue.user.login && Date.parse(comment.updated_at) > labelledAt;
}

/** Says what the agent is not shown. Empty if it is shown everything. */
export function leftOutWarnings({ issue, editedParts }: LabelledIssue, lateComments: number): string[] {
  const warnings: string[] = [];
  const cure = `To approve that, ${HOW_TO_APPROVE}.`;
  if (editedParts.length > 0) {
    warnings.push(
      `Somebody without write access edited the ${editedParts.join(" and the ")} of ${issue.html_url} after it was labelled. The agent gets the text from before that edit, without any later one. ${cure}`,
    );
  }
  if (lateComments > 0) {
    warnings.push(
      `${issue.user.login} has no write access, and wrote or edited ${lateComments} of the comments on ${issue.html_url} after it was labelled. The agent is not shown what they wrote there. ${cure}`,
    );
  }
  return warnings;
}

export function lostBodyWarning({ issue }: LabelledIssue): string {
  return `Somebody without write access edited ${issue.html_url} after it was labelled, and GitHub no longer has the text that was labelled. Read the issue, then ${HOW_TO_APPROVE}.`;
}

async function isTrusted(github: GitHub, user: User): Promise<boolean> {
  if (user.login === "ghost") return false;
  return isAllowedBot(github, user) || mayWrite(github, user);
}

/**
 * The last time that somebody with write access added one of the labels. A label from anybody else counts only
 * the first time, since a bot may add it again in answer to an edit.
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

  const firsts = labellings.flatMap(([first]) => (first ? Date.parse(first.created_at) : []));
  const openedAt = issue.created_at ? Date.parse(issue.created_at) : 0;
  return Math.max(openedAt, ...firsts);
}

/** 0 if nobody with write access has asked for work on the issue. */
async function timeOfTrigger(
  github: GitHub,
  events: readonly IssueEvent[],
  comments: readonly Comment[],
  { label, phrase }: TriggerRules,
): Promise<number> {
  const requests = comments.filter(({ body }) => hasPhrase(body, phrase));
  const acts = [
    ...labellingsWith(label, events),
    ...requests.map(({ user, created_at }) => ({ actor: user, created_at })),
  ];
  return (await timeOfLastTrusted(github, acts)) ?? 0;
}

function labellingsWith(name: string, events: readonly IssueEvent[]): IssueEvent[] {
  return events.filter(({ event, label }) => event === "labeled" && label?.name?.toLowerCase() === name.toLowerCase());
}

async function timeOfLastTrusted(
  github: GitHub,
  acts: readonly Pick<IssueEvent, "actor" | "created_at">[],
): Promise<number | null> {
  const newestFirst = acts.toSorted((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at));
  for (const { actor, created_at } of newestFirst) {
    if (await isTrusted(github, actor)) return Date.parse(created_at);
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
    if (!(await isTrusted(github, actor))) return rename.from;
  }
  return issue.title;
}

/** Null if GitHub no longer has it. */
async function bodyAsLabelled(github: GitHub, issue: Issue, labelledAt: number): Promise<string | null> {
  const revisions = await listRevisions(github, issue.number);
  const isLate = ({ editedAt }: Revision): boolean => Date.parse(editedAt) > labelledAt;

  // Many edits push the labelled text out of the history. What is left before them may be text that nobody approved.
  if (revisions.length >= MOST_REVISIONS && revisions.slice(1).every(isLate)) return null;

  // Every later revision builds on an outsider's edit, even one in which a maintainer only ticks a box.
  for (const [index, revision] of revisions.entries()) {
    if (!isLate(revision)) continue;
    if (!(await isTrusted(github, revision.editor))) return revisions[index - 1]?.body ?? null;
  }
  return issue.body;
}
