import { UsageError } from "../contract/errors.js";
import type { TriggerRules } from "../contract/host.js";
import { branchOf } from "../contract/ticket.js";
import type { GitHub } from "../github/client.js";
import { isAllowedBot, isBot, permissionOf } from "../github/people.js";
import type { Pull } from "../github/schemas.js";
import { isOffshootComment } from "../state/github/comments.js";
import { claimedTicket } from "../state/github/pull-body.js";
import { readOwnNotes } from "../state/github/pull-state.js";
import { hasPhrase, type Trigger } from "../tickets/github/trigger.js";
import type { WorkflowEvent } from "./event.js";

/** What an event asks of Offshoot, or null if it asks nothing. */
export function triggerIn(event: WorkflowEvent, { label, phrase }: TriggerRules): Trigger | null {
  const { issue, pull_request: pull, comment, review, sender } = event;
  if (event.fault && /^(issues|issue_comment|pull_request_review(_comment)?)$/.test(event.name)) {
    throw new UsageError(`The payload of this ${event.name} event is not one of GitHub's: ${event.fault}`);
  }
  const kind = `${event.name}.${event.action}`;
  if (kind === "issues.labeled" && issue && sender && event.label?.name.toLowerCase() === label.toLowerCase()) {
    return { number: issue.number, issue, actor: sender, at: issue.updated_at, said: null };
  }
  if (kind === "pull_request_review.submitted" && pull && review?.submitted_at) {
    const { id, body, user: actor, submitted_at: at } = review;
    const said = { kind: "review", id, body, reviewId: id } as const;
    const trigger = { number: pull.number, issue: null, actor, at, phrase, said };
    if (hasPhrase(body, phrase)) return trigger;
    return review.state === "changes_requested" && looksLikeOffshoots(pull) ? { ...trigger, ifOwn: pull } : null;
  }
  if (!comment || !hasPhrase(comment.body, phrase)) return null;
  const { id, body, user: actor, updated_at: at } = comment;
  if (kind === "issue_comment.created" && issue) {
    const said = { kind: "comment", id, body, reviewId: null } as const;
    return { number: issue.number, issue: issue.pull_request ? null : issue, actor, at, said };
  }
  if (kind !== "pull_request_review_comment.created" || !pull || !("path" in comment)) return null;
  const reviewId = comment.pull_request_review_id ?? null;
  return { number: pull.number, issue: null, actor, at, phrase, said: { kind: "thread", id, body, reviewId } };
}

/** The settings, which may have the branch's prefix, have not been read yet. */
function looksLikeOffshoots({ head, base, body }: Pull): boolean {
  if (head.repo?.full_name !== base.repo?.full_name) return false;
  const ticket = claimedTicket(body);
  return ticket !== undefined && head.ref.endsWith(branchOf(ticket, ""));
}

/** Why this actor may not start work, or null if they may. */
export async function refusalOf(github: GitHub, { actor, said, ifOwn }: Trigger): Promise<string | null> {
  if (said && isOffshootComment(said.body)) return "the comment is Offshoot's own";
  if (ifOwn && !(await readOwnNotes(github, ifOwn)))
    return "Offshoot did not open this pull request, and the review does not ask for it";
  if (isBot(actor)) return isAllowedBot(github, actor) ? null : "it is a bot that is not listed in `allowed-bots`";
  const permission = await permissionOf(github, actor);
  return ["admin", "write"].includes(permission) ? null : `they need write access, and have ${permission}`;
}
