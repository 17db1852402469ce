import { withoutInvisible } from "../../contract/invisible.js";
import { LIMITS } from "../../contract/limits.js";
import { blankTicket, digest, issueId, type ReadTicket } from "../../contract/ticket.js";
import { oneLine } from "../../contract/wording.js";
import type { GitHub } from "../../github/client.js";
import { findIssue, linkedIssues } from "../../github/issues.js";
import { visibleText } from "../../github/markdown.js";
import { isSameRepo } from "../../github/repo-id.js";
import type { Issue } from "../../github/schemas.js";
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
  const { number, html_url: source } = issue;
  const id = issueId(number);
  const trusted = new TrustedComments(github, issue.user, trigger);
  const comments = issue.comments > 0 || trigger ? await trusted.commentsOn({ number, isPull: false }) : [];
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
  const idOf = (slug: string | undefined, number: number): string =>
    !slug || isSameRepo(github.repoId, slug) ? issueId(number) : `${slug}#${number}`;
  const ids = (await linkedIssues(github, issue))
    .filter(({ state }) => state === "open")
    .map(({ repository_url, number }) => idOf(repository_url.split("/").slice(-2).join("/"), number));

  for (const { slug, number } of blockersIn(issue.body)) {
    const id = idOf(slug, number);
    if (id !== issueId(issue.number) && (await findIssue(github, number, slug))?.state !== "closed") ids.push(id);
  }
  return [...new Set(ids)];
}
