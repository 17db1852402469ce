// The reasons to skip a ticket, apart from those that people.ts and open-pull.ts have. `skipByStanding` is tried first,
// and then each of the `RULES` in order.

import { isSameTicket } from "../../contract/origin.js";
import { isFeedbackOrRepair, type WorkRequest } from "../../contract/request.js";
import type { Reason } from "../../contract/result.js";
import type { Standing, TicketState } from "../ticket-state.js";
import type { Policy, SkipPlan } from "./plan.js";
import { hasWorkAfter, isFreshAsked, ownPullOf, revertOf } from "./pull.js";
import { answersItself, ciRunsUsedUp, ticketUnfinished } from "./steps.js";

type Rule = (request: WorkRequest, state: TicketState, policy: Policy) => SkipPlan | null;

const RULES: readonly Rule[] = [
  landedMeanwhile,
  pullUpToDate,
  pullUnreadable,
  pullOfAnotherTicket,
  pullMerged,
  answersItself,
  ticketUnfinished,
  ciRunsUsedUp,
];

export function findSkip(request: WorkRequest, state: TicketState, policy: Policy): SkipPlan | null {
  for (const rule of RULES) {
    const plan = rule(request, state, policy);
    if (plan) return plan;
  }
  return null;
}

function skip(code: Reason["code"], message: string): SkipPlan {
  return { kind: "skip", reason: { code, message } };
}

/**
 * Skips a ticket that is marked done, is not ready, or has already landed. This needs only the ticket's text and the
 * base's history, so a backlog can apply it to all its tickets before it orders them.
 */
export function skipByStanding(request: WorkRequest, { status, landed }: Standing): SkipPlan | null {
  if (isFeedbackOrRepair(request)) return null;
  if (status.kind === "done") return { kind: "skip", reason: status.reason };

  // The `fresh` option redoes a landed ticket only if the user named that very ticket. Otherwise `fresh` on a folder of
  // tickets would redo every ticket in it that ever landed.
  const isAskedAgain = request.kind === "run" && request.fresh && request.isAsked;
  if (landed && !isAskedAgain) return skip("done", "This ticket has already landed on the base.");

  if (status.kind === "ready") return null;
  return { kind: "skip", reason: status.reason };
}

function landedMeanwhile(_request: WorkRequest, { hasLandedMeanwhile }: TicketState): SkipPlan | null {
  if (!hasLandedMeanwhile) return null;
  return skip("done", "Another run has landed this ticket meanwhile.");
}

function pullUpToDate(request: WorkRequest, { tips }: TicketState): SkipPlan | null {
  const isToMergeBase = request.kind === "repair" && request.cause === "base";
  if (!isToMergeBase || !tips.pull?.hasBase) return null;
  return skip("done", "The ticket's pull request is up to date with its base.");
}

function pullUnreadable(_request: WorkRequest, { pull }: TicketState, { ticket }: Policy): SkipPlan | null {
  if (pull?.status !== "unreadable") return null;
  return skip("pr-refused", `The pull requests of ${ticket.branch} could not be listed. ${pull.cause}`);
}

function pullOfAnotherTicket(request: WorkRequest, { pull }: TicketState, { ticket }: Policy): SkipPlan | null {
  if (pull?.status !== "open" || isFreshAsked(request) || isSameTicket(pull.origin, ticket.origin)) return null;
  return skip(
    "bad-ticket",
    `${pull.url} is open for another ticket with the id ${ticket.id}. Merge or close that pull request, or give this ticket its own id.`,
  );
}

/**
 * Skips a ticket whose pull request was merged. The base's history may not show that, if a squash dropped the trailers.
 */
function pullMerged(request: WorkRequest, state: TicketState, policy: Policy): SkipPlan | null {
  const pull = ownPullOf(request, state, policy);
  if (pull?.status !== "merged" || isFeedbackOrRepair(request)) return null;
  if (revertOf(request, state, policy) || hasWorkAfter(pull.head, state.tips)) return null;

  const isReopenedSince = policy.text.reopened > (pull.notes?.issue?.reopened ?? 0);
  if (isReopenedSince) return null;

  const merged = `The ticket's pull request #${pull.number} was merged`;
  if (pull.isInBase) return { ...skip("done", `${merged}.`), pull };

  const { baseName } = state.place;
  const message = `${merged}, but this checkout's ${baseName} does not have the merge yet. Update ${baseName} from the remote.`;
  return { ...skip("blocked", message), pull };
}
