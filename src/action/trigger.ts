import { UsageError } from "../contract/errors.js";
import type { TriggerRules } from "../contract/host.js";
import { ticketBranchName } from "../contract/ticket.js";
import type { GitHub } from "../github/client.js";
import { isAllowedBot, isBot, permissionOf } from "../github/people.js";
import type { Pull } from "../github/schemas.js";
import { isOffshootComment } from "../state/github/comments.js";
import { untrustedTicketIdIn } from "../state/github/pull-body.js";
import { readOwnNotes } from "../state/github/pull-state.js";
import { hasTriggerPhrase, type Trigger } from "../tickets/github/trigger.js";
import type { WorkflowEvent } from "./event.js";

const TRIGGER_EVENTS = ["issues", "issue_comment", "pull_request_review", "pull_request_review_comment"];

/** Returns the label, comment or review in an event that asks Offshoot for work, or null if the event has none. */
export function triggerIn(event: WorkflowEvent, { label, phrase }: TriggerRules): Trigger | null {
  if (event.payloadError && TRIGGER_EVENTS.includes(event.name)) {
    throw new UsageError(
      `The payload of this ${event.name} event does not have the form that GitHub sends: ${event.payloadError}`,
    );
  }

  switch (`${event.name}.${event.action}`) {
    case "issues.labeled":
      return labelTrigger(event, label);
    case "issue_comment.created":
      return commentTrigger(event, phrase);
    case "pull_request_review.submitted":
      return reviewTrigger(event, phrase);
    case "pull_request_review_comment.created":
      return inlineCommentTrigger(event, phrase);
    default:
      return null;
  }
}

function labelTrigger({ issue, sender, label }: WorkflowEvent, triggerLabel: string): Trigger | null {
  if (!issue || !sender) return null;
  if (label?.name.toLowerCase() !== triggerLabel.toLowerCase()) return null;

  return { number: issue.number, issue, actor: sender, at: issue.updated_at, said: null };
}

function commentTrigger({ issue, comment }: WorkflowEvent, phrase: string): Trigger | null {
  if (!issue || !comment || !hasTriggerPhrase(comment.body, phrase)) return null;

  const { id, body, user: actor, updated_at: at } = comment;
  const said = { kind: "comment", id, body, reviewId: null } as const;
  return { number: issue.number, issue: issue.pull_request ? null : issue, actor, at, said };
}

function reviewTrigger({ pull_request: pull, review }: WorkflowEvent, phrase: string): Trigger | null {
  if (!pull || !review?.submitted_at) return null;

  const { id, body, user: actor, submitted_at: at } = review;
  const said = { kind: "review", id, body, reviewId: id } as const;
  const trigger = { number: pull.number, issue: null, actor, at, phrase, said };
  if (hasTriggerPhrase(body, phrase)) return trigger;

  // On a pull request that Offshoot opened, a review that requests changes starts work even without the trigger phrase.
  if (review.state === "changes_requested" && looksLikeOwnPull(pull)) return { ...trigger, requiresOwnPull: pull };
  return null;
}

function inlineCommentTrigger({ pull_request: pull, comment }: WorkflowEvent, phrase: string): Trigger | null {
  if (!pull || !comment || !("path" in comment)) return null;
  if (!hasTriggerPhrase(comment.body, phrase)) return null;

  const { id, body, user: actor, updated_at: at } = comment;
  const said = { kind: "thread", id, body, reviewId: comment.pull_request_review_id ?? null } as const;
  return { number: pull.number, issue: null, actor, at, phrase, said };
}

/**
 * Guesses from the event's payload whether Offshoot opened a pull request. `findRefusal` later confirms that with
 * GitHub's API.
 */
function looksLikeOwnPull({ head, base, body }: Pull): boolean {
  if (head.repo?.full_name !== base.repo?.full_name) return false;

  // Only the end of the branch's name is compared, since the settings file with `branch-prefix` has not been read yet.
  const ticket = untrustedTicketIdIn(body);
  return ticket !== undefined && head.ref.endsWith(ticketBranchName(ticket, ""));
}

/** Returns why this label, comment or review may not start work, or null if it may. */
export async function findRefusal(github: GitHub, { actor, said, requiresOwnPull }: Trigger): Promise<string | null> {
  if (said && isOffshootComment(said.body)) return "the comment is Offshoot's own";

  if (requiresOwnPull) {
    const notes = await readOwnNotes(github, requiresOwnPull);
    if (!notes) return "Offshoot did not open this pull request, and the review does not ask Offshoot to work on it";
  }

  if (isBot(actor)) {
    if (isAllowedBot(github, actor)) return null;
    return "it is a bot that is not listed in `allowed-bots`";
  }

  const permission = await permissionOf(github, actor);
  if (permission === "admin" || permission === "write") return null;
  return `they need write access to start work, and their permission is ${permission}`;
}
