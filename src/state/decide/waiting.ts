// Decides whether a ticket waits for a person, because of how its last runs ended.

import { isUnasked, type WorkRequest } from "../../contract/request.js";
import { hasNewComment, hasNewText } from "../../contract/text/text-version.js";
import { formatCount } from "../../contract/wording.js";
import { lastSummary, shortCause } from "../history.js";
import type { StopRecord } from "../store/stop-record.js";
import type { TicketState, Tip } from "../ticket-state.js";
import { awaitingApproval, skipFor } from "./people.js";
import type { ActivePlan, Policy, SkipPlan, WorkPlan } from "./plan.js";
import { FAILED_AFTER_FINISHING } from "./work.js";

/** Why a ticket waits for a person. */
export type Wait = NonNullable<StopRecord["last"]> & { failedRuns: number };

/** Replaces the plan of a backlog's ticket that waits for a person, by a skip or by checks that need no model. */
export function waitForPerson(asked: WorkRequest, plan: ActivePlan, state: TicketState, policy: Policy): WorkPlan {
  if (!isUnasked(asked)) return plan;

  const wait = findWait(state, policy) ?? questionOfCheckpoint(plan, state, policy);
  if (!wait) return plan;

  const skip = skipForWait(wait, plan, state, policy);
  if (plan.kind === "deliver") return { ...plan, withoutAgent: skip.reason };
  if (plan.kind === "report" || !plan.tip || !isWorthChecking(wait, plan.tip, state, policy)) return skip;

  const summary = lastSummary(plan.tip.history, policy.ticket.origin);
  return { ...plan, kind: "check", summary, withoutAgent: skip.reason };
}

/** Says why the ticket waits for a person. Returns null if it does not, as when a person has answered. */
export function findWait(state: TicketState, policy: Policy): Wait | null {
  const { stop } = state;
  if (!stop?.last || hasNews(stop, state, policy)) return null;
  if (stop.last.kind === "failure" && stop.failedRuns <= policy.repairs) return null;
  return { ...stop.last, failedRuns: stop.failedRuns };
}

/** Whether a person has changed the ticket, commented or reopened its issue since the record was written. */
export function hasNews(stop: StopRecord, state: TicketState, policy: Policy): boolean {
  if (hasNewText(stop.textVersion, policy.text.version)) return true;
  if (hasNewComment(stop.pullComments, state.pullComments?.hashes ?? [])) return true;
  return feedbackCount(state, policy) > stop.feedback || policy.text.reopened > stop.reopened;
}

/** Counts the messages that a person has given to `offshoot continue` for the ticket in this clone. */
export function feedbackCount({ saved }: TicketState, { text }: Policy): number {
  return Math.max(text.feedback, saved?.spec.ticket.feedback?.length ?? 0);
}

/**
 * A ticket has no stop record if an earlier release ran it, or if its run died. Its checkpoint still has the question.
 */
function questionOfCheckpoint(plan: ActivePlan, { stop, pullComments }: TicketState, { ticket }: Policy): Wait | null {
  if (stop || plan.kind !== "agent" || plan.request.kind !== "run") return null;

  // Nothing says which comments the agent had, so any may be the answer. At worst that costs one run.
  if (pullComments?.hashes.length) return null;

  const { earlier } = plan;
  if (earlier?.kind !== "unfinished" || earlier.code !== "needs-input") return null;
  if (earlier.textHash !== ticket.textHash) return null;

  const detail = shortCause({ code: earlier.code, message: earlier.body });
  return { kind: "question", code: earlier.code, detail, failedRuns: 0 };
}

/**
 * Finished work that failed its tests may pass on a newer base, or with a commit that a person has added. Half-done
 * work is never checked, because it would often pass the existing tests and be delivered.
 */
function isWorthChecking(wait: Wait, tip: Tip, { stop, place }: TicketState, policy: Policy): boolean {
  const { lastEnding, history } = tip;
  if (!stop || !FAILED_AFTER_FINISHING.includes(wait.code) || !tip.changesFiles || policy.needsOutput) return false;
  if (lastEnding?.kind !== "unfinished" || lastEnding.isHeld) return false;
  if (!FAILED_AFTER_FINISHING.includes(lastEnding.code)) return false;

  const hasPersonsCommit = history.atTip === null && tip.commit !== stop.startedFrom.tip;
  return hasPersonsCommit || place.base.commit !== stop.startedFrom.base;
}

function skipForWait(wait: Wait, { pull }: ActivePlan, state: TicketState, policy: Policy): SkipPlan {
  const lines = [describeWait(wait), [howToGoOn(policy), ...awaitingApproval(state, policy)].join(" ")];
  return skipFor("needs-person", [lines.join("\n")], pull);
}

export function describeWait({ kind, code, detail, failedRuns }: Wait): string {
  switch (kind) {
    case "question":
      return `The agent's question has had no answer: ${detail}`;
    case "unchanged":
      return `The agent found nothing to change: ${detail}`;
    case "failure":
      return `The ticket has failed ${formatCount(failedRuns, "time")}, and \`repairs\` allows no further run. The last run ended as ${code}: ${detail}`;
    case "failed-repair":
      return `A repair of the ticket's pull request ended as ${code}: ${detail}`;
  }
}

export function howToGoOn({ advice }: Policy): string {
  return `A backlog goes on with this ticket when you ${advice.howToAnswer}. To start it now, ${advice.howToAsk}.`;
}
