import type { Budget } from "../claude/budget.js";
import type { AgentTask } from "../claude/task.js";
import { messageOf, UsageError } from "../contract/errors.js";
import type { Emit } from "../contract/events.js";
import {
  noEvidence,
  type PullRequest,
  type Reason,
  STATUS_OF_REASON,
  type TestChanges,
  type TicketResult,
} from "../contract/result.js";
import type { Secrets } from "../contract/secrets.js";
import type { Ticket } from "../contract/ticket.js";
import { maskTicket } from "../report/mask.js";
import type { Progress } from "../report/progress.js";
import { isCausedByFullDisk } from "../system/disk-full.js";
import type { OutputCheck } from "./context.js";

/** How a ticket ended, and what the steps have to say of it. */
export type Outcome = Partial<TicketResult> & {
  reason: Reason | null;
  /** The head that its pull request had when it began. */
  pullHead?: string;
};

type Named = Pick<Ticket, "id" | "title" | "dependsOn">;

export const KILLED: Reason = {
  code: "signal",
  message: "The run was killed. Run again to continue from its saved work.",
};

export function blankResult({ id, title, dependsOn }: Named): TicketResult {
  return {
    id,
    title,
    status: "succeeded",
    reason: null,
    summary: "",
    outcome: null,
    output: null,
    branch: null,
    commit: null,
    landedOn: null,
    pushed: false,
    pullRequest: null,
    bundle: null,
    restore: null,
    files: [],
    diffSize: null,
    ...noEvidence(),
    notVerified: null,
    attempts: 0,
    costUsd: 0,
    startedAt: null,
    durationMs: 0,
    dependsOn,
    sessionId: null,
    models: [],
    deniedTools: [],
    refusedHosts: [],
    warnings: [],
    worktreePath: null,
    cleanup: null,
    next: null,
  };
}

export function ticketResult(ticket: Named, given: Outcome, secrets: Secrets, budget?: Budget): TicketResult {
  const { pullHead: _, ...outcome } = given;
  const { reason } = outcome;
  // A refused key fails the ticket that met it. The rest are given the budget's own reason, and are cancelled.
  const isCancelled = reason !== null && reason === budget?.signal.reason;
  const status = isCancelled ? "cancelled" : reason ? STATUS_OF_REASON[reason.code] : "succeeded";
  return maskTicket({ ...blankResult(ticket), ...outcome, status }, secrets);
}

export function pullInResult(pull: PullRequest | null): PullRequest | null {
  return pull && { number: pull.number, url: pull.url, draft: pull.draft };
}

export function announce(emit: Emit, result: TicketResult): TicketResult {
  emit({ type: "ticket_finished", ticket: result.id, status: result.status, reason: result.reason, result });
  return result;
}

export function agentFacts({ attempts, conversation }: AgentTask, outputCheck?: OutputCheck): Partial<TicketResult> {
  const { summary, output } = outputCheck && attempts > 0 ? outputCheck.accepted : conversation;
  const { meter, sessionId } = conversation;
  const [models, deniedTools] = [[...conversation.models.names], [...conversation.deniedTools]];
  const outcome = outputCheck ? null : conversation.outcome;
  return { attempts, summary, outcome, output, costUsd: meter.costUsd, sessionId, models, deniedTools };
}

/** A result that was stored by an earlier release, with the fields that have been added since. */
export function withNewFields(stored: TicketResult): TicketResult {
  const { testChanges } = stored;
  const newOfChanges: Partial<TestChanges> = { areNew: false, notJudged: [] };
  return { ...blankResult(stored), ...stored, testChanges: testChanges ? { ...newOfChanges, ...testChanges } : null };
}

/** The results of a run that never wrote them: those that it announced, and `KILLED` for the rest. */
export function resultsSoFar({ tickets }: Progress): TicketResult[] {
  return [...tickets.values()].map(({ result, startedAt, attempts, ...ticket }) => {
    const costUsd = startedAt ? null : 0;
    if (result) return withNewFields(result);
    return { ...blankResult(ticket), status: "cancelled", reason: KILLED, startedAt, attempts, costUsd };
  });
}

export function failedBy(error: unknown): Outcome {
  return { reason: reasonOf(error) };
}

/** An error that nothing expected, as a reason. */
export function reasonOf(error: unknown): Reason {
  // A failure while tidying up hides the one that came first.
  if (error instanceof Error && "suppressed" in error) return reasonOf(error.suppressed);
  const cause = messageOf(error);
  if (error instanceof UsageError) return { code: "worktree-failed", message: cause };
  return isCausedByFullDisk(error)
    ? {
        code: "disk-full",
        message: `The disk is full: ${cause}\nFree some space and run again; the worktree keeps the work.`,
      }
    : { code: "internal-error", message: `${cause}\nRun again to continue; the worktree keeps the work.` };
}
