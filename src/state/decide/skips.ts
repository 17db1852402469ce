// Every reason not to work on a ticket: `skipByStanding`, and then the first of the `RULES` that gives one.

import { isSameTicket } from "../../contract/origin.js";
import { asksForMore, type WorkRequest } from "../../contract/request.js";
import type { Reason } from "../../contract/result.js";
import type { Standing, TicketState } from "../ticket-state.js";
import type { Policy, SkipPlan } from "./plan.js";
import { hasWorkAfter, isFreshAsked, ownPullOf, revertOf } from "./pull.js";

type Rule = (request: WorkRequest, state: TicketState, policy: Policy) => SkipPlan | null;

const RULES: readonly Rule[] = [landedMeanwhile, pullUpToDate, pullUnreadable, pullOfAnotherTicket, pullMerged];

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

/** The rules that need only the ticket's text and the base's history. A backlog applies them before it orders its tickets. */
export function skipByStanding(request: WorkRequest, { status, landed }: Standing): SkipPlan | null {
  if (asksForMore(request)) return null;
  if (status.kind === "done") return { kind: "skip", reason: status.reason };

  // `fresh` with a folder must not do its whole history again.
  const isAskedAgain = request.kind === "run" && request.fresh && request.isAsked;
  if (landed && !isAskedAgain) return skip("done", "This ticket has already landed on the base.");

  return status.kind === "ready" ? null : { kind: "skip", reason: status.reason };
}

function landedMeanwhile(_request: WorkRequest, { hasLandedMeanwhile }: TicketState): SkipPlan | null {
  return hasLandedMeanwhile ? skip("done", "Another run has landed this ticket meanwhile.") : null;
}

function pullUpToDate(request: WorkRequest, { tips }: TicketState): SkipPlan | null {
  const isUpdate = request.kind === "repair" && request.cause === "base";
  return isUpdate && tips.pull?.hasBase ? skip("done", "Its pull request is up to date.") : null;
}

function pullUnreadable(_request: WorkRequest, { pull }: TicketState, { ticket }: Policy): SkipPlan | null {
  if (pull?.status !== "unreadable") return null;
  return skip("pr-refused", `The pull requests of ${ticket.branch} could not be listed. ${pull.cause}`);
}

function pullOfAnotherTicket(request: WorkRequest, { pull }: TicketState, { ticket }: Policy): SkipPlan | null {
  if (pull?.status !== "open" || isFreshAsked(request) || isSameTicket(pull.origin, ticket.origin)) return null;
  return skip(
    "bad-ticket",
    `${pull.url} is open for another ticket with the id ${ticket.id}. Merge or close that, or give this ticket its own id.`,
  );
}

/** A squash may have dropped the trailer by which the base's history would tell that the ticket has landed. */
function pullMerged(request: WorkRequest, state: TicketState, policy: Policy): SkipPlan | null {
  const pull = ownPullOf(request, state, policy);
  if (pull?.status !== "merged" || asksForMore(request)) return null;
  if (revertOf(request, state, policy) || hasWorkAfter(pull.head, state.tips)) return null;

  const merged = `Its pull request #${pull.number} was merged`;
  const plan = pull.isInBase
    ? skip("done", `${merged}.`)
    : skip("blocked", `${merged}, but this checkout's ${state.place.baseName} does not have that yet.`);
  return { ...plan, pull };
}
