// The rules by which a run respects what people have decided. A backlog that nobody asked for skips a ticket for these
// reasons, and each message says what would start the work.

import { isUnasked, type WorkRequest } from "../../contract/request.js";
import type { PullRequest, Reason } from "../../contract/result.js";
import { formatList } from "../../contract/wording.js";
import type { ClosedPullState, TicketState } from "../ticket-state.js";
import type { Policy, SkipPlan, WorkPlan } from "./plan.js";
import { ownPullOf } from "./pull.js";

/** Skips a ticket whose pull request was closed without a merge, or whose issue a person is working on. */
export function findPeoplesSkip(request: WorkRequest, state: TicketState, policy: Policy): SkipPlan | null {
  if (!isUnasked(request)) return null;
  return declined(request, state, policy) ?? taken(state, policy);
}

function declined(request: WorkRequest, state: TicketState, policy: Policy): SkipPlan | null {
  const pull = ownPullOf(request, state, policy);
  if (pull?.status !== "closed") return null;
  if (state.stop?.retriedPull === pull.number || hasTaskChanged(pull, state, policy)) return null;

  const sentences = [
    `The ticket's pull request #${pull.number} was closed without being merged, so Offshoot does not offer the work again.`,
    `To have another try, change the ticket's title or description, or ${policy.advice.howToAsk}.`,
    ...awaitingApproval(state, policy),
  ];
  return skipFor("declined", sentences, pull);
}

/** A comment is no change here: whoever closes a pull request often says why on the issue. */
function hasTaskChanged({ notes }: ClosedPullState, { tips }: TicketState, { ticket, text }: Policy): boolean {
  // A run that names an issue is given its latest text. The approved text differs from that, but is older.
  if (text.hasUnapprovedEdit) return false;
  if (notes?.textVersion) return notes.textVersion.task !== text.version.task;

  // Earlier releases noted only a digest of the issue.
  if (text.issueDigest) return notes?.issue !== undefined && notes.issue.digest !== text.issueDigest;

  const earlier = notes?.text ?? (tips.remote ?? tips.local)?.lastEnding?.textHash;
  return Boolean(earlier) && earlier !== ticket.textHash;
}

function taken({ otherPulls }: TicketState, { advice }: Policy): SkipPlan | null {
  if (otherPulls.kind === "unreadable") {
    return skipFor("pr-refused", [`The open pull requests could not be listed. ${otherPulls.cause}`]);
  }

  const pull = otherPulls.personsPull;
  if (!pull) return null;

  const sentences = [
    `${pull.author} has a pull request open for this issue: ${pull.url}`,
    `Offshoot starts when that one is closed. To have it work anyway, ${advice.howToAsk}.`,
  ];
  return { kind: "skip", reason: { code: "taken", message: sentences.join("\n") }, pull };
}

/** Whether a plan ends in a new pull request that counts against `max-open`. */
export function needsRoomForPull(plan: WorkPlan, { target, maxOpen }: Policy): boolean {
  if (plan.kind === "skip" || plan.kind === "repair") return false;
  return maxOpen > 0 && target.opensPull && plan.pull === null && isUnasked(plan.request);
}

export function limitOpenPulls(plan: WorkPlan, { otherPulls }: TicketState, policy: Policy): WorkPlan {
  const { maxOpen, advice } = policy;
  if (!needsRoomForPull(plan, policy) || otherPulls.kind !== "read" || otherPulls.own.length < maxOpen) return plan;

  return skipFor("max-open", [
    `Offshoot has as many pull requests open as \`max-open\` allows, which is ${maxOpen}.`,
    `This ticket starts when one of them is merged or closed, or when you ${advice.howToAsk}.`,
  ]);
}

/** Says, in a list of one sentence or none, whose text does not count until a maintainer approves it. */
export function awaitingApproval({ pullComments }: TicketState, { text }: Policy): string[] {
  const logins = [...new Set([...text.unapprovedBy, ...(pullComments?.unapprovedBy ?? [])])];
  if (logins.length === 0) return [];
  return [`What ${formatList(logins)} wrote awaits a maintainer, since only people with write access can start work.`];
}

export function skipFor(code: Reason["code"], sentences: readonly string[], pull?: PullRequest | null): SkipPlan {
  return { kind: "skip", reason: { code, message: sentences.join(" ") }, pull: pull ?? undefined };
}
