// Works out the state that `offshoot list` shows for a ticket, and what the ticket is waiting for.

import type { RunStatus } from "../../contract/command-results.js";
import { type Reason, STATUS_OF_REASON, type TicketResult } from "../../contract/result.js";
import { targetOf } from "../../contract/target.js";
import { blankTicket } from "../../contract/ticket.js";
import { decide } from "../../state/decide/decide.js";
import { policyForAskedRun } from "../../state/decide/plan.js";
import { type Ending, shortCause, type UnfinishedEnding } from "../../state/history.js";
import { isClaimed } from "../../state/store/claims.js";
import { type TicketState, ticketKeyOf } from "../../state/ticket-state.js";
import { cleanupWorktree } from "../../worktree/cleanup/cleanup.js";
import type { Project } from "../project.js";
import type { OpenTicket } from "./open-tickets.js";

export interface Waiting {
  /** Why the ticket stopped, such as "verify-failed", or else what is happening to it now. */
  state: Reason["code"] | "running" | "in-shell" | "killed" | "edited" | "checked" | "merged";
  /** Completes the sentence "ID waits for …". */
  waitsFor: string;
}

/** The ticket's result in the last run that worked on it, and the state of that run. */
interface RunHistory {
  lastResult: TicketResult | undefined;
  lastRunState: RunStatus["state"] | undefined;
}

const WAITS_FOR_RUN: Waiting = { state: "killed", waitsFor: "a run to go on" };

/**
 * A ticket that stopped with one of these codes could not commit its files. Uncommitted edits in its worktree are then
 * the agent's, and not a person's.
 */
const UNCOMMITTABLE = ["nested-repository", "unreadable-file"];

/** Works out what a ticket is waiting for: a command that is using it, uncommitted edits, or its last commit. */
export async function findWaitingState(
  { repo }: Project,
  ticket: OpenTicket,
  state: TicketState,
  history: RunHistory,
): Promise<Waiting> {
  const { branch, record } = ticket;
  const { lastResult, lastRunState } = history;

  if (await isClaimed(repo, branch)) {
    if (lastRunState === "running") return { state: "running", waitsFor: "its run to end" };
    return { state: "in-shell", waitsFor: "its shell to end" };
  }

  // No command is using the worktree, so if it is still marked as in use, a command was killed. If the last run
  // finished, that was only `offshoot shell`, and no run needs to be resumed.
  if (record && record.state !== "idle" && lastRunState !== "finished") {
    return { state: "killed", waitsFor: "you to run it again; its files are safe in the worktree" };
  }

  const cleanup = await cleanupWorktree(repo, { branch, path: record?.path ?? null, dryRun: true });
  if (cleanup.removed) return { state: "merged", waitsFor: "`sweep`" };
  if (lastResult?.landedOn) return { state: "done", waitsFor: `you: it has landed. ${cleanup.reason}` };

  if (cleanup.code === "dirty") {
    const reason = lastResult?.reason;
    if (reason && UNCOMMITTABLE.includes(reason.code)) return waitingAfter(reason);
    return { state: "edited", waitsFor: "a check of your changes" };
  }
  return waitingOfBranch(ticket, state, history);
}

/** Works out the state of a ticket that has no uncommitted edits, from the last commit on its branch. */
function waitingOfBranch(ticket: OpenTicket, state: TicketState, { lastResult, lastRunState }: RunHistory): Waiting {
  const ending = state.tips.local?.history.atTip;
  if (!ending) return { state: "edited", waitsFor: "a check of your changes" };

  // The last result counts only while the branch is still at the commit where that run left it.
  if (lastResult?.reason && lastResult.commit === ending.commit) return waitingAfter(lastResult.reason);
  if (ending.kind === "unfinished") return waitingOfCheckpoint(ending);

  // A run that was killed before its agent began has left no commit, so the branch still ends in earlier, checked work.
  if (lastRunState === "killed" && needsAgent(ticket, state, ending)) return WAITS_FOR_RUN;

  if (lastResult?.pullRequest) return { state: "checked", waitsFor: `the merge of #${lastResult.pullRequest.number}` };
  return { state: "checked", waitsFor: "you to land it" };
}

/** Whether running the ticket again would call the agent. */
function needsAgent({ id, title, branch, saved }: OpenTicket, state: TicketState, ending: Ending): boolean {
  // A hash of the ticket's text shows whether the work is for the current task. Offshoot's first release saved no
  // ticket, so for its tickets the hash is read from the commit.
  const ticket = saved ? ticketKeyOf(saved.spec) : { id, branch, origin: null, textHash: ending.textHash };
  const target = saved?.spec.target ?? targetOf("commit", blankTicket(id, title));

  const plan = decide({ kind: "run", isAsked: true, fresh: false }, state, policyForAskedRun(ticket, target));
  return plan.kind === "agent";
}

function waitingOfCheckpoint({ code, body }: UnfinishedEnding): Waiting {
  const reasonCode = Object.keys(STATUS_OF_REASON).find((known): known is Reason["code"] => known === code);
  if (reasonCode) return waitingAfter({ code: reasonCode, message: body });
  if (code === "killed") return WAITS_FOR_RUN;
  return { state: "edited", waitsFor: "a check of its files" };
}

function waitingAfter(reason: Reason): Waiting {
  const { code } = reason;
  const who = code === "needs-input" ? "your answer" : "you";
  return { state: code, waitsFor: `${who}: ${shortCause(reason)}` };
}
