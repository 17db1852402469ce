import { withoutInvisible } from "../../contract/text/invisible.js";
import { hasNewComment, type TextVersion } from "../../contract/text/text-version.js";
import { blankTicket, issueId, shortSha256, type Ticket, textHash } from "../../contract/ticket.js";
import { oneLine } from "../../contract/wording.js";
import type { GitHub } from "../../github/client.js";
import { isThisRepo } from "../../github/current-name.js";
import { findIssue, linkedIssues, repoOfIssue } from "../../github/issues.js";
import { visibleText } from "../../github/markdown.js";
import { isAllowedBot, isBot, isTrustedUser } from "../../github/people.js";
import type { Comment, Issue } from "../../github/schemas.js";
import { type ApprovalRules, asLabelled, isLateComment, leftOutWarnings, lostBodyWarning } from "./as-labelled.js";
import { attachmentsIn, type SourceText, uniqueAttachments } from "./attachments.js";
import { blockersIn } from "./blockers.js";
import { authorCommentDigests, commentHashes } from "./comment-hashes.js";
import {
  lastPersonsWords,
  type PageComments,
  quoteComments,
  sourceTexts,
  TrustedComments,
  triggerText,
  withHeading,
} from "./discussion.js";
import { fitDiscussion } from "./long-discussion.js";
import { REOPENED_CONTEXT, readReopenings } from "./reopened.js";
import type { Trigger } from "./trigger.js";

export function titleOf({ title }: Pick<Issue, "title">): string {
  return oneLine(withoutInvisible(oneLine(title)));
}

/** Hashes an issue's title and description, so that a later run can tell whether the issue has been edited. */
export function digestOf({ title, body }: Issue): string {
  return shortSha256(JSON.stringify([title, body]), 16);
}

export function issueText({ number, body }: Issue): SourceText {
  return { body, source: { kind: "issue", number, id: null } };
}

/** Makes a ticket from an issue. Unlike a ticket file, an issue cannot set options such as `scope` or `verify`. */
export async function issueTicket(github: GitHub, issue: Issue, trigger?: Trigger): Promise<Ticket> {
  const { comments } = await trustedCommentsOn(github, issue, trigger);
  const { count: reopened } = await readReopenings(github, issue, { onlyTrusted: false });
  return ticketOf(github, issue, { comments, reopened }, trigger);
}

/**
 * Makes a ticket from an issue that the option `label` selected. Whatever people without write access wrote after the
 * issue was labelled is left out, because no maintainer has approved it.
 */
export async function labelledTicket(github: GitHub, issue: Issue, rules: ApprovalRules): Promise<Ticket> {
  const { comments, unapprovedBy } = await trustedCommentsOn(github, issue);
  const labelled = await asLabelled(github, issue, comments, rules);
  const approved = comments.filter((comment) => !isLateComment(labelled, comment));
  const reopenings = await readReopenings(github, issue, { onlyTrusted: true });

  const read = await ticketOf(github, labelled.issue, { comments: approved, reopened: reopenings.count });
  const ticket = { ...read, isNamed: false };
  if (labelled.isBodyLost) {
    const skip = { code: "not-ready", message: "The issue was edited after it was labelled." } as const;
    return { ...ticket, skip, warnings: [lostBodyWarning(labelled)] };
  }

  const warnings = leftOutWarnings(labelled, comments.length - approved.length);
  if (warnings.length > 0) unapprovedBy.push(issue.user.login);
  if (reopenings.unapprovedBy) {
    warnings.push(
      `${reopenings.unapprovedBy} reopened ${issue.html_url}, but has no write access, so that awaits a maintainer. To have the issue worked on again, comment \`${rules.trigger.phrase}\` on it.`,
    );
  }

  const hasUnapprovedEdit = labelled.editedParts.length > 0 ? true : undefined;
  return { ...ticket, warnings, unapprovedBy, hasUnapprovedEdit };
}

/** Whether somebody who may start work has commented on an issue, or edited an issue of their own, since `earlier`. */
export async function hasApprovedNews(github: GitHub, issue: Issue, earlier: TextVersion): Promise<boolean> {
  const { comments } = await trustedCommentsOn(github, issue);
  const approved: Comment[] = [];
  for (const comment of comments) {
    if (await isTrustedUser(github, comment.user)) approved.push(comment);
  }

  const now = versionOf(github, issue, approved);
  if (hasNewComment(earlier.comments, now.comments)) return true;
  if (earlier.task === now.task) return false;
  return isTrustedUser(github, issue.user);
}

async function trustedCommentsOn(github: GitHub, issue: Issue, trigger?: Trigger): Promise<PageComments> {
  if (issue.comments === 0 && !trigger) return { comments: [], unapprovedBy: [] };

  const trusted = new TrustedComments(github, issue.user, trigger);
  return trusted.commentsOn({ number: issue.number, isPull: false });
}

async function ticketOf(
  github: GitHub,
  issue: Issue,
  { comments, reopened }: { comments: Comment[]; reopened: number },
  trigger?: Trigger,
): Promise<Ticket> {
  const { number, html_url: source } = issue;
  const id = issueId(number);
  const title = titleOf(issue) || id;
  const { shown, ...text } = textOf(issue, title, comments, trigger);

  // A person who triggers a run wants the work done now, so the issue's blockers are ignored.
  let dependsOn: string[] = [];
  if (!trigger) dependsOn = await openDependencies(github, issue);

  const authorComments = authorCommentDigests(issue, comments);
  const texts = [...triggerText(trigger), issueText(issue), ...sourceTexts("comment", number, shown.toReversed())];
  return {
    ...blankTicket(id, title, source),
    ...text,
    asked: {
      title,
      text: visibleText(issue.body),
      feedback: visibleText(trigger?.said?.body ?? ""),
      comment: lastPersonsWords(comments),
    },
    status: issue.state,
    dependsOn,
    context: reopened > 0 ? REOPENED_CONTEXT : undefined,
    isRequested: Boolean(trigger?.said),
    isLabelled: trigger && !trigger.said ? true : undefined,
    request: trigger?.said ? `${trigger.actor.login} has asked for this work in the last comment above.` : "",
    textVersion: versionOf(github, issue, comments, trigger),
    github: { issue: { number, digest: digestOf(issue), reopened: reopened || undefined, authorComments }, pull: null },
    attachments: uniqueAttachments(attachmentsIn(github, texts)),
  };
}

/** A bot's comment is no news, unless `allowed-bots` lists the bot. Otherwise a stale bot would start paid runs. */
function versionOf(github: GitHub, issue: Issue, comments: readonly Comment[], trigger?: Trigger): TextVersion {
  const counted = comments.filter(({ user }) => !isBot(user) || isAllowedBot(github, user));
  const said = trigger?.said ? [trigger.said] : [];

  const task = shortSha256(JSON.stringify([titleOf(issue), visibleText(issue.body)]), 16);
  return { task, comments: commentHashes([...counted, ...said]) };
}

/** Words the issue and its comments for the brief. `shown` has the comments for which there is room. */
function textOf(
  issue: Issue,
  title: string,
  comments: readonly Comment[],
  trigger?: Trigger,
): Pick<Ticket, "body" | "textHash" | "longDiscussions"> & { shown: readonly Comment[] } {
  const said = trigger?.said ? [{ user: trigger.actor, body: trigger.said.body }] : [];
  const quotations = quoteComments([...comments, ...said]);
  const { text, shownCount, long } = fitDiscussion(quotations, { number: issue.number, isPull: false });

  const body = ticketBody(issue, text);
  if (long.length === 0) return { body, shown: comments };

  // The hash is of all the comments, so that it does not depend on how many of them the brief has room for.
  const whole = { ...blankTicket("", title), body: ticketBody(issue, quotations.join("\n\n")) };
  return { body, textHash: textHash(whole), longDiscussions: long, shown: comments.slice(-shownCount) };
}

/**
 * Builds the ticket's body. Do not reword it: Offshoot compares a hash of the body with the one in earlier commits to
 * tell whether the ticket was edited.
 */
function ticketBody(issue: Issue, comments: string): string {
  const sections = [visibleText(issue.body), withHeading("Comments", comments)];
  return sections.filter(Boolean).join("\n\n");
}

/**
 * Lists the ids of the open issues that block this one: linked blockers, sub-issues, and blockers named in its text.
 */
async function openDependencies(github: GitHub, issue: Issue): Promise<string[]> {
  const ids = new Set<string>();
  for (const linked of await linkedIssues(github, issue)) {
    if (linked.state === "open") ids.add(await idOf(github, repoOfIssue(linked), linked.number));
  }

  for (const { slug, number } of blockersIn(issue.body)) {
    const blocker = await findIssue(github, number, slug);
    if (blocker?.state === "closed") continue;

    // GitHub's answer has the blocker's current repository and number, which differ after a transfer or a rename.
    if (blocker) ids.add(await idOf(github, repoOfIssue(blocker), blocker.number));
    else ids.add(await idOf(github, slug, number));
  }

  ids.delete(issueId(issue.number));
  return [...ids];
}

async function idOf(github: GitHub, slug: string | undefined, number: number): Promise<string> {
  if (slug === undefined) return issueId(number);
  if (await isThisRepo(github, slug)) return issueId(number);
  return `${slug}#${number}`;
}
