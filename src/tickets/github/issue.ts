import { LIMITS } from "../../contract/limits.js";
import { withoutInvisible } from "../../contract/text/invisible.js";
import { blankTicket, digest, issueId, type ReadTicket } from "../../contract/ticket.js";
import { oneLine } from "../../contract/wording.js";
import type { GitHub } from "../../github/client.js";
import { isThisRepo } from "../../github/current-name.js";
import { findIssue, linkedIssues, repoOfIssue } from "../../github/issues.js";
import { visibleText } from "../../github/markdown.js";
import type { Comment, Issue } from "../../github/schemas.js";
import { type ApprovalRules, asLabelled, isLateComment, leftOutWarnings, lostBodyWarning } from "./as-labelled.js";
import { attachmentsIn, distinct, type SourceText } from "./attachments.js";
import { blockersIn } from "./blockers.js";
import { headed, sourceTexts, TrustedComments, transcript, triggerText } from "./discussion.js";
import type { Trigger } from "./trigger.js";

export function titleOf({ title }: Pick<Issue, "title">): string {
  return oneLine(withoutInvisible(oneLine(title)));
}

export function digestOf({ title, body }: Issue): string {
  return digest(JSON.stringify([title, body]), 16);
}

export function issueText({ number, body }: Issue): SourceText {
  return { body, source: { kind: "issue", number, id: null } };
}

/** An issue as a ticket. Its text sets no option. */
export async function issueTicket(github: GitHub, issue: Issue, trigger?: Trigger): Promise<ReadTicket> {
  const comments = await trustedCommentsOn(github, issue, trigger);
  return ticketOf(github, issue, comments, trigger);
}

/** An issue that `label` has selected, without what somebody who has no write access has written since it was labelled. */
export async function labelledTicket(github: GitHub, issue: Issue, rules: ApprovalRules): Promise<ReadTicket> {
  const comments = await trustedCommentsOn(github, issue);
  const labelled = await asLabelled(github, issue, comments, rules);
  const approved = comments.filter((comment) => !isLateComment(labelled, comment));

  const ticket = await ticketOf(github, labelled.issue, approved);
  if ("problem" in ticket) return ticket;
  if (labelled.isBodyLost) {
    const skip = { code: "not-ready", message: "It was edited after it was labelled." } as const;
    return { ...ticket, skip, warnings: [lostBodyWarning(labelled)] };
  }
  return { ...ticket, warnings: leftOutWarnings(labelled, comments.length - approved.length) };
}

async function trustedCommentsOn(github: GitHub, issue: Issue, trigger?: Trigger): Promise<Comment[]> {
  if (issue.comments === 0 && !trigger) return [];
  return new TrustedComments(github, issue.user, trigger).commentsOn({ number: issue.number, isPull: false });
}

async function ticketOf(github: GitHub, issue: Issue, comments: Comment[], trigger?: Trigger): Promise<ReadTicket> {
  const { number, html_url: source } = issue;
  const id = issueId(number);
  const asked = trigger?.said ? [{ user: trigger.actor, body: trigger.said.body }] : [];
  const parts = [visibleText(issue.body), headed("Comments", transcript([...comments, ...asked]))];
  const body = parts.filter(Boolean).join("\n\n");
  if (Buffer.byteLength(body) > LIMITS.ticket.bytes) {
    const problem = `${source}: with its comments, the issue is over the limit of ${LIMITS.ticket.name}. Open a shorter issue.`;
    return { id, source, problem };
  }
  const texts = [...triggerText(trigger), issueText(issue), ...sourceTexts("comment", number, comments.toReversed())];
  return {
    ...blankTicket(id, titleOf(issue) || id, source),
    body,
    status: issue.state,
    dependsOn: trigger ? [] : await openDependencies(github, issue),
    isRequested: Boolean(trigger),
    request: trigger?.said ? `${trigger.actor.login} has asked for this work in the last comment above.` : "",
    github: { issue: { number, digest: digestOf(issue) }, pull: null },
    attachments: distinct(attachmentsIn(github, texts)),
  };
}

/** The ids of what must be finished first: linked blockers, sub-issues and those that its text names, unless they are closed. */
async function openDependencies(github: GitHub, issue: Issue): Promise<string[]> {
  const ids = new Set<string>();
  for (const linked of await linkedIssues(github, issue)) {
    if (linked.state === "open") ids.add(await idOf(github, repoOfIssue(linked), linked.number));
  }

  for (const { slug, number } of blockersIn(issue.body)) {
    const blocker = await findIssue(github, number, slug);
    if (blocker?.state === "closed") continue;
    // The text may name an issue that has been transferred, or a repository that has been renamed.
    if (blocker) ids.add(await idOf(github, repoOfIssue(blocker), blocker.number));
    else ids.add(await idOf(github, slug, number));
  }

  ids.delete(issueId(issue.number));
  return [...ids];
}

async function idOf(github: GitHub, slug: string | undefined, number: number): Promise<string> {
  const isHere = slug === undefined || (await isThisRepo(github, slug));
  return isHere ? issueId(number) : `${slug}#${number}`;
}
