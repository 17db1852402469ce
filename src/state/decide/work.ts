// What is left to do for a ticket that is not skipped.

import { isSameTicket } from "../../contract/origin.js";
import { asksForMore, type WorkRequest } from "../../contract/request.js";
import { idKey, textHash } from "../../contract/ticket.js";
import { type Ending, lastSummary, summaryOf } from "../history.js";
import { hasWork, type SavedTicket, type TicketKey, type TicketState, type Tip } from "../ticket-state.js";
import type { Policy, Round, Start, Step, WorkPlan } from "./plan.js";
import { hasEndedPullsWork, isFreshAsked, revertOf } from "./pull.js";
import { chooseStart } from "./start.js";

/** The agent had finished, and a moved base or another option may be all that the work needs to pass. */
const AFTER_FINISHING = ["verify-failed", "tests-weakened"];

const NOTHING_TO_CHECK = {
  code: "no-change",
  message: "The files are those of the base, so there is nothing to check.",
} as const;

/** What the branch will have once it is ready. `several` tips are merged, and the result has passed no check. */
type Work = { kind: "none" } | { kind: "one"; tip: Tip } | { kind: "several"; newest: Tip };

/** A rerun must neither undo what a person has asked for, nor deliver the work without it. */
export function withUnhandledFeedback(request: WorkRequest, { saved }: TicketState, { ticket }: Policy): WorkRequest {
  if (request.kind !== "run" || request.fresh || !hasUnhandledFeedback(saved, ticket)) return request;
  return { kind: "feedback", source: "unhandled", fresh: false };
}

function hasUnhandledFeedback(saved: SavedTicket | null, ticket: TicketKey): boolean {
  if (!saved?.spec.ticket.hasNewFeedback) return false;
  return isSameTicket(saved.spec.origin, ticket.origin) && textHash(saved.spec.ticket) === ticket.textHash;
}

export function planWork(request: WorkRequest, state: TicketState, policy: Policy): WorkPlan {
  const round: Round = {
    request,
    pull: state.pull?.status === "open" ? state.pull : null,
    isFresh: isFreshAsked(request) || hasEndedPullsWork(request, state, policy),
    revertedBy: revertOf(request, state, policy),
  };
  if (!policy.target.commits) return { ...round, kind: "report" };

  const { start, heads } = chooseStart(state, round, policy);
  const work = workIn(heads);
  const earlier = work.kind === "one" ? work.tip.history.atTip : null;
  const step = nextStep(request, work, state, policy);
  const base = work.kind === "none" ? "leave" : baseFor(step.kind, round, work, state, policy);
  return { ...round, ...step, from: { ...start, base }, earlier };
}

function workIn(heads: readonly Tip[]): Work {
  const newest = heads.at(-1);
  if (!newest) return { kind: "none" };
  if (heads.length > 1) return { kind: "several", newest };
  return hasWork(newest) ? { kind: "one", tip: newest } : { kind: "none" };
}

function nextStep(request: WorkRequest, work: Work, state: TicketState, policy: Policy): Step {
  const isEmpty = work.kind === "none" || (work.kind === "one" && !work.tip.changesFiles);
  if (request.kind === "check" && isEmpty) return { kind: "refuse", reason: NOTHING_TO_CHECK };
  if (work.kind === "none") return { kind: "agent" };

  const tip = work.kind === "one" ? work.tip : work.newest;
  const current = work.kind === "one" && !asksForMore(request) ? endingForThisText(tip, policy.ticket) : null;
  if (current?.kind === "checked") {
    const kind = isBehindItsStack(tip, request, state, policy) ? "check" : "deliver";
    return { kind, summary: current.body };
  }

  const needsNoAgent = request.kind === "check" || (request.kind === "repair" && request.cause === "base");
  if (needsNoAgent) return { kind: "check", summary: lastSummary(tip.history, policy.ticket.origin) };

  // Half-done work often passes the old tests, so no other stop may skip the agent.
  const hasFinished = current !== null && AFTER_FINISHING.includes(current.code);
  const isLastEnding = tip.lastEnding?.commit === tip.commit;
  if (hasFinished && isLastEnding && tip.changesFiles && !policy.needsOutput)
    return { kind: "check", summary: summaryOf(current) };

  return { kind: "agent" };
}

/** How the tip's round ended, if that was for the ticket as it reads now. */
function endingForThisText({ history }: Tip, ticket: TicketKey): Ending | null {
  const { atTip } = history;
  if (!atTip) return null;
  return idKey(atTip.ticketId) === idKey(ticket.id) && atTip.textHash === ticket.textHash ? atTip : null;
}

/** A stack is kept up to date, and CI has run on the merge with the base. */
function mustHaveBase(request: WorkRequest, { place }: TicketState, policy: Policy): boolean {
  return place.stack !== null || place.isBelowMerged || policy.followsBase || request.kind === "repair";
}

/** Whether finished work would show more than its own diff in a stack, or less than the stack has. */
function isBehindItsStack(tip: Tip, request: WorkRequest, state: TicketState, policy: Policy): boolean {
  if (mustHaveBase(request, state, policy)) return tip.fork !== state.place.base.commit;
  return policy.stacks && !tip.isForkInBase;
}

function baseFor(step: Step["kind"], round: Round, work: Work, state: TicketState, policy: Policy): Start["base"] {
  const { request, pull } = round;
  if (mustHaveBase(request, state, policy)) return "merge";

  // A person who asks for a check means the files as they are, unless those are to land.
  if (step !== "agent") return request.kind === "check" && !policy.target.movesBase ? "leave" : "merge";

  // A follow-up on finished work stays small, and a person's pull request stays theirs.
  const isFinished = work.kind === "one" && work.tip.history.atTip?.kind !== "unfinished";
  const isFollowUp = pull !== null && asksForMore(request) && isFinished;
  return isFollowUp || policy.target.foreignHead ? "merge-if-conflicting" : "merge";
}
