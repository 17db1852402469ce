// How `list` words a ticket's state.

import { type Reason, type RunStatus, STATUS_OF_REASON, type TicketResult } from "../../contract/result.js";
import { targetOf } from "../../contract/target.js";
import { blankTicket } from "../../contract/ticket.js";
import { clipped, oneLine } from "../../contract/wording.js";
import { decide } from "../../state/decide/decide.js";
import type { Ending, UnfinishedEnding } from "../../state/history.js";
import { isClaimed } from "../../state/store/claims.js";
import { keyOf, type TicketState } from "../../state/ticket-state.js";
import { cleanupWorktree } from "../../worktree/cleanup/cleanup.js";
import type { Project } from "../project.js";
import type { OpenTicket } from "./open-tickets.js";

const LONGEST_CAUSE = 200;

export interface Waiting {
  /** The code of the reason that it stopped with, or one of these. */
  state: Reason["code"] | "running" | "in-shell" | "killed" | "edited" | "checked" | "merged";
  waitsFor: string;
}

/** The last result of a run that worked on the ticket, and how that run ended. */
interface Past {
  last: TicketResult | undefined;
  lastRun: RunStatus["state"] | undefined;
}

const NEEDS_A_RUN: Waiting = { state: "killed", waitsFor: "a run to go on" };

/** By its worktree, and then by its branch. The last result counts only while the branch is as that left it. */
export async function waitingOf(
  { repo }: Project,
  ticket: OpenTicket,
  state: TicketState,
  past: Past,
): Promise<Waiting> {
  const { branch, record } = ticket;
  const { last, lastRun } = past;
  if (await isClaimed(repo, branch))
    return lastRun === "running"
      ? { state: "running", waitsFor: "its run to end" }
      : { state: "in-shell", waitsFor: "its shell to end" };
  // After a run that finished, what was killed is a shell.
  if (record && record.state !== "idle" && lastRun !== "finished")
    return { state: "killed", waitsFor: "a run to save its files and go on" };

  const cleanup = await cleanupWorktree(repo, { branch, path: record?.path ?? null, dryRun: true });
  if (cleanup.removed) return { state: "merged", waitsFor: "`sweep`" };
  if (last?.landedOn) return { state: "done", waitsFor: `you: it has landed. ${cleanup.reason}` };
  if (last?.reason && cleanup.code === "dirty" && ["nested-repository", "unreadable-file"].includes(last.reason.code))
    return stoppedBy(last.reason);

  const ending = state.tips.local?.history.atTip;
  if (cleanup.code === "dirty" || !ending) return { state: "edited", waitsFor: "a check of your changes" };
  if (last?.reason && last.commit === ending.commit) return stoppedBy(last.reason);
  if (ending.kind === "unfinished") return afterStop(ending);
  // It was killed before its agent began, so the branch does not show what it was for.
  if (lastRun === "killed" && needsAgent(ticket, state, ending)) return NEEDS_A_RUN;
  return {
    state: "checked",
    waitsFor: last?.pullRequest ? `the merge of #${last.pullRequest.number}` : "you to land it",
  };
}

/** Whether a rerun would call the agent. The first release saved no rules, so the commit says which text it was for. */
function needsAgent({ id, title, branch, saved }: OpenTicket, state: TicketState, ending: Ending): boolean {
  const ticket = saved ? keyOf(saved.spec) : { id, branch, origin: null, textHash: ending.textHash };
  const target = saved?.spec.target ?? targetOf("commit", blankTicket(id, title));
  const policy = { ticket, target, push: false, stacks: false, followsBase: false, needsOutput: false };
  return decide({ kind: "run", isAsked: true, fresh: false }, state, policy).kind === "agent";
}

function afterStop({ code: stopped, body }: UnfinishedEnding): Waiting {
  const code = Object.keys(STATUS_OF_REASON).find((each): each is Reason["code"] => each === stopped);
  if (code) return stoppedBy({ code, message: body });
  return stopped === "killed" ? NEEDS_A_RUN : { state: "edited", waitsFor: "a check of its files" };
}

function stoppedBy({ code, message }: Reason): Waiting {
  // A question comes last in what its agent said, and before the advice.
  const paragraphs =
    message.replace(/^The agent (needs an answer|could not finish): /, "").split(/\n\nAnswer (?:with|in) /)[0] ?? "";
  const cause = code === "needs-input" ? paragraphs.split("\n\n").at(-1) : paragraphs.split("\n")[0];
  const lead = code === "needs-input" ? "your answer" : "you";
  return { state: code, waitsFor: `${lead}: ${clipped(oneLine(cause ?? ""), LONGEST_CAUSE)}` };
}
