// Plans what is left to do for a ticket that is not skipped.

import { isSameTicket } from "../../contract/origin.js";
import { isFeedbackOrRepair, type WorkRequest } from "../../contract/request.js";
import { hasNewText } from "../../contract/text/text-version.js";
import { normalizeTicketId, textHash } from "../../contract/ticket.js";
import { type Ending, lastSummary, summaryOf, type UnfinishedEnding } from "../history.js";
import { hasWork, type SavedTicket, type TicketKey, type TicketState, type Tip } from "../ticket-state.js";
import type { ActivePlan, BranchPreparation, CommonRunPlan, Policy, Step } from "./plan.js";
import { hasCommitsOfEndedPull, isFreshAsked, revertOf } from "./pull.js";
import { chooseStart } from "./start.js";

/** A run that stopped with one of these codes had finished work, which a newer base or other options may let pass. */
export const FAILED_AFTER_FINISHING = ["fix-failed", "verify-failed", "tests-weakened"];

const NOTHING_TO_CHECK = {
  code: "no-change",
  message: "The ticket's files are the same as those of the base, so there is nothing to check.",
} as const;

/**
 * The earlier work that the run starts from. `several` means that copies of the branch have diverged, as the local and
 * the remote one may. They get merged, and the result has not been checked yet.
 */
type Work = { kind: "none" } | { kind: "one"; tip: Tip } | { kind: "several"; newest: Tip };

export function planWork(request: WorkRequest, state: TicketState, policy: Policy): ActivePlan {
  const round: CommonRunPlan = {
    request,
    pull: state.pull?.status === "open" ? state.pull : null,
    isFresh: isFreshAsked(request) || hasCommitsOfEndedPull(request, state, policy),
    revertedBy: revertOf(request, state, policy),
    textHash: policy.ticket.textHash,
  };
  if (!policy.target.commits) return { ...round, kind: "report" };

  const { start, heads } = chooseStart(state, round, policy);
  const work = workIn(heads);
  const tip = work.kind === "one" ? work.tip : null;
  const step = nextStep(request, work, state, policy);
  const base = chooseBaseUpdate(step.kind, round, work, state, policy);
  return { ...round, ...step, from: { ...start, base }, tip, earlier: tip?.history.atTip ?? null };
}

/**
 * The hash of an issue's text also changes when a stranger deletes a comment, or a bot writes one. If no person has
 * added anything since the last run, this keeps that run's hash, so that its work still counts.
 */
export function withEarlierTextHash(policy: Policy, state: TicketState): Policy {
  const { pull, stop } = state;
  const notes = pull?.status === "open" ? pull.notes : null;
  const earlierRuns = [stop, notes && { textHash: notes.text, textVersion: notes.textVersion }];

  const same = earlierRuns.find((run) => run?.textVersion && !hasNewText(run.textVersion, policy.text.version));
  const textHash = same?.textHash ?? storedWholeTextHash(policy.ticket, state);
  if (textHash === undefined) return policy;
  return { ...policy, ticket: { ...policy.ticket, textHash } };
}

/** Work that an earlier release began has a hash that includes the `Status:` line of the ticket's file. */
function storedWholeTextHash({ wholeTextHash }: TicketKey, { pull, tips }: TicketState): string | undefined {
  const notes = pull && "notes" in pull ? pull.notes : null;
  const stored = [notes?.text, tips.local?.lastEnding?.textHash, tips.remote?.lastEnding?.textHash];
  return stored.includes(wholeTextHash) ? wholeTextHash : undefined;
}

/**
 * Turns a plain run into a feedback run if a person's earlier feedback never reached an agent. Otherwise the run could
 * deliver the work without the change that the person asked for, or undo that change.
 */
export function withUnhandledFeedback(request: WorkRequest, { saved }: TicketState, { ticket }: Policy): WorkRequest {
  if (request.kind !== "run" || request.fresh || !hasUnhandledFeedback(saved, ticket)) return request;
  return { kind: "feedback", source: "unhandled", fresh: false };
}

function hasUnhandledFeedback(saved: SavedTicket | null, ticket: TicketKey): boolean {
  if (!saved?.spec.ticket.hasNewFeedback) return false;
  return isSameTicket(saved.spec.origin, ticket.origin) && textHash(saved.spec.ticket) === ticket.textHash;
}

function workIn(heads: readonly Tip[]): Work {
  const newest = heads.at(-1);
  if (!newest) return { kind: "none" };
  if (heads.length > 1) return { kind: "several", newest };
  if (!hasWork(newest)) return { kind: "none" };
  return { kind: "one", tip: newest };
}

function nextStep(request: WorkRequest, work: Work, state: TicketState, policy: Policy): Step {
  const isEmpty = work.kind === "none" || (work.kind === "one" && !work.tip.changesFiles);
  if (request.kind === "check" && isEmpty) return { kind: "refuse", reason: NOTHING_TO_CHECK };
  if (work.kind === "none") return { kind: "agent" };

  const tip = work.kind === "one" ? work.tip : work.newest;
  const ending = endingThatStillApplies(request, work, policy.ticket);
  if (ending?.kind === "checked") {
    if (isBehindItsStack(tip, request, state, policy)) return { kind: "check", summary: ending.body };
    return { kind: "deliver", summary: ending.body };
  }

  if (asksOnlyForChecks(request)) return { kind: "check", summary: lastSummary(tip.history, policy.ticket.origin) };
  if (ending && maySkipAgent(tip, ending, policy)) return { kind: "check", summary: summaryOf(ending) };
  return { kind: "agent" };
}

/**
 * Returns how the last run on this work ended, so that this run need not redo it. Returns null if that no longer
 * counts: the ticket's text has changed, or this run is for feedback or a repair.
 */
function endingThatStillApplies(request: WorkRequest, work: Work, ticket: TicketKey): Ending | null {
  if (work.kind !== "one" || isFeedbackOrRepair(request)) return null;

  const { atTip } = work.tip.history;
  if (!atTip) return null;

  const isForThisText =
    normalizeTicketId(atTip.ticketId) === normalizeTicketId(ticket.id) && atTip.textHash === ticket.textHash;
  return isForThisText ? atTip : null;
}

function asksOnlyForChecks(request: WorkRequest): boolean {
  return request.kind === "check" || (request.kind === "repair" && request.cause === "base");
}

/**
 * Whether to run the checks again without first calling the agent. That requires the agent to have finished in the last
 * run, because half-done work would often pass the existing tests too and be delivered.
 */
function maySkipAgent(tip: Tip, ending: UnfinishedEnding, policy: Policy): boolean {
  const hasFinished = FAILED_AFTER_FINISHING.includes(ending.code);
  const isFromLastRun = tip.lastEnding?.commit === tip.commit;
  return hasFinished && isFromLastRun && tip.changesFiles && !policy.needsOutput;
}

/**
 * Whether the base's latest commit must be merged into the work. A stacked pull request must stay up to date with the
 * one that it builds on. A repair needs it to reproduce a failure, because CI tested the merge with the base.
 */
function mustHaveLatestBase(request: WorkRequest, { place }: TicketState, policy: Policy): boolean {
  return place.stack !== null || place.isBelowMerged || policy.followsBase || request.kind === "repair";
}

/**
 * Whether finished work needs its base merged in before it is delivered. Otherwise its pull request would lack changes
 * from lower in its stack, or show more than its own diff.
 */
export function isBehindItsStack(tip: Tip, request: WorkRequest, state: TicketState, policy: Policy): boolean {
  if (mustHaveLatestBase(request, state, policy)) return tip.fork !== state.place.base.commit;
  return policy.stacks && !tip.isForkInBase;
}

function chooseBaseUpdate(
  step: Step["kind"],
  round: CommonRunPlan,
  work: Work,
  state: TicketState,
  policy: Policy,
): BranchPreparation["base"] {
  const { request, pull } = round;
  if (work.kind === "none") return "leave";
  if (mustHaveLatestBase(request, state, policy)) return "merge";

  if (step !== "agent") {
    // `offshoot check` checks the files as they are, unless they are about to land on the base.
    if (request.kind === "check" && !policy.target.movesBase) return "leave";
    return "merge";
  }

  // A needless merge would make a follow-up on finished work harder to review, or intrude on a person's pull request.
  const isFinished = work.kind === "one" && work.tip.history.atTip?.kind !== "unfinished";
  const isFollowUp = pull !== null && isFeedbackOrRepair(request) && isFinished;
  if (isFollowUp || policy.target.foreignHead) return "merge-if-conflicting";
  return "merge";
}
