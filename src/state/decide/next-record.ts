// Decides what a ticket's stop record says after a run.

import { isSameTicket } from "../../contract/origin.js";
import { isUnasked, type WorkRequest } from "../../contract/request.js";
import type { Reason, TicketResult } from "../../contract/result.js";
import { commentsToRemember } from "../../contract/text/text-version.js";
import { shortCause } from "../history.js";
import type { StopRecord } from "../store/stop-record.js";
import type { TicketState } from "../ticket-state.js";
import type { ActivePlan, Policy } from "./plan.js";
import { feedbackCount, hasNews } from "./waiting.js";

/**
 * A run that ends with one of these codes has failed: a check failed, the agent could not finish, or it used up a
 * limit. Any other ending, such as an outage, a crash or a refused push, says nothing about the ticket, and is not
 * counted.
 */
const FAILURES: readonly Reason["code"][] = [
  "fix-failed",
  "verify-failed",
  "tests-weakened",
  "no-failing-test",
  "review-rejected",
  "out-of-scope",
  "secret-in-diff",
  "filtered-file",
  "nested-repository",
  "unreadable-file",
  "diff-too-large",
  "conflict",
  "no-output",
  "tools-denied",
  "incomplete",
  "timeout",
  "max-turns",
  "max-cost",
];

export interface EndedRun {
  asked: WorkRequest;
  plan: ActivePlan;
  result: Pick<TicketResult, "reason" | "summary" | "attempts" | "landedOn" | "pullRequest"> & {
    isReviewOutage?: boolean;
  };
  /** Names the ticket, and the place of its record. */
  names: Pick<StopRecord, "branch" | "issue" | "file">;
}

/**
 * Returns the record to store, or null if the ticket needs none. If nothing changes, this returns `state.stop` itself.
 * `state.pullComments` must be set if the ticket has an open pull request.
 */
export function nextStopRecord(run: EndedRun, state: TicketState, policy: Policy): StopRecord | null {
  const { asked, plan, result } = run;
  const { stop } = state;
  const clean = cleanRecord(run, state, policy);
  if (!result.reason) {
    if (isTextNotedElsewhere(run, policy)) return null;

    // `startedFrom` matters only after a failure. Updating it would write the record again on a night with no news.
    return { ...clean, startedFrom: stop?.startedFrom ?? clean.startedFrom };
  }
  if (asked.kind === "check") return stop;

  // Checks without the agent failed again. The record notes what they ran on, so that they are not repeated.
  if (result.reason.code === "needs-person") return stop && { ...stop, startedFrom: clean.startedFrom };

  const last = endingThatCounts(run, result.reason);
  if (last?.kind === "failure") return { ...clean, last, failedRuns: earlierFailures(run, state, policy) + 1 };
  if (last) return { ...clean, last };

  // A person asked for this run, and it was cut short through no fault of the ticket's. The next backlog goes on with
  // it.
  const isOwed = !isUnasked(asked) && plan.request.kind !== "repair" && result.reason.code !== "no-change";
  if (isOwed && (stop || clean.retriedPull)) return clean;
  return stop;
}

export function isFailure({ code }: Reason, attempts: number): boolean {
  // `setup` that fails before any agent has worked is an outage, or a fault of the base.
  if (code === "setup-failed") return attempts > 0;
  return FAILURES.includes(code);
}

function endingThatCounts({ plan, result }: EndedRun, reason: Reason): StopRecord["last"] {
  const { code } = reason;
  const detail = shortCause(reason);
  if (code === "needs-input") return { kind: "question", code, detail };

  // On a pull request, changing nothing is how the agent answers a reviewer's question.
  if (code === "no-change" && !plan.pull?.isTask) {
    return { kind: "unchanged", code, detail: shortCause({ code, message: result.summary || reason.message }) };
  }

  if (!isFailure(reason, result.attempts) || result.isReviewOutage) return null;
  return { kind: plan.request.kind === "repair" ? "failed-repair" : "failure", code, detail };
}

function earlierFailures({ asked, plan }: EndedRun, state: TicketState, policy: Policy): number {
  const { stop } = state;
  if (!stop || asked.kind === "feedback" || (plan.isFresh && !isUnasked(asked))) return 0;
  return hasNews(stop, state, policy) ? 0 : stop.failedRuns;
}

/**
 * After a success, the record is needed only for an issue whose work stays on a branch. It then says which comments
 * that work took into account, as a pull request's marker otherwise does.
 */
function isTextNotedElsewhere({ result, names }: EndedRun, { target }: Policy): boolean {
  if (names.issue === undefined || !target.commits) return true;
  return result.landedOn !== null || result.pullRequest !== null;
}

/** Builds a record that has the text which this run had, and nothing that would stop the next run. */
function cleanRecord({ asked, plan, names }: EndedRun, state: TicketState, policy: Policy): StopRecord {
  const { stop, pull, place } = state;
  const { ticket, text } = policy;

  // A follow-up knows only the comments that its pull request noted, and an earlier run may have had more.
  const heardBefore = stop?.textVersion.comments.filter((hash) => !text.version.comments.includes(hash)) ?? [];
  const comments = commentsToRemember([...heardBefore, ...text.version.comments]);

  let retriedPull = stop?.retriedPull;
  if (pull?.status === "closed" && !isUnasked(asked) && isSameTicket(pull.origin, ticket.origin)) {
    retriedPull = pull.number;
  }

  return {
    version: 1,
    ticket: ticket.id,
    branch: names.branch,
    origin: ticket.origin ?? stop?.origin,
    issue: names.issue,
    file: names.file,
    textHash: plan.textHash,
    textVersion: { task: text.version.task, comments },
    pullComments: commentsToRemember(state.pullComments?.hashes ?? []),
    feedback: feedbackCount(state, policy),
    reopened: text.reopened,
    last: null,
    failedRuns: 0,
    startedFrom: { base: place.base.commit, tip: plan.kind === "report" ? null : (plan.tip?.commit ?? null) },
    retriedPull,
  };
}
