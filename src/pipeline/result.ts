import type { Budget } from "../claude/budget.js";
import type { AgentTask } from "../claude/task.js";
import { messageOf, UsageError } from "../contract/errors.js";
import type { Emit } from "../contract/events.js";
import { noEvidence, type TestChanges } from "../contract/evidence.js";
import { type PullRequest, type Reason, STATUS_OF_REASON, type TicketResult } from "../contract/result.js";
import type { Secrets } from "../contract/secrets.js";
import type { Ticket } from "../contract/ticket.js";
import { maskTicket } from "../report/mask.js";
import type { Progress } from "../report/progress.js";
import { isCausedByFullDisk } from "../system/disk-full.js";
import type { OutputCheck } from "./context.js";

/** How a ticket ended, with the fields of its result that are known so far. A null `reason` means success. */
export type Outcome = Partial<TicketResult> & {
  reason: Reason | null;
  /** The head commit of the ticket's pull request when the ticket began. */
  pullHead?: string;
  /** Set if the work lacks the reviewer's approval only because of an outage. */
  isReviewOutage?: boolean;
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
    asked: null,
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
  const { pullHead: _head, isReviewOutage: _outage, ...outcome } = given;
  const status = statusOf(outcome.reason, budget);
  return maskTicket({ ...blankResult(ticket), ...outcome, status }, secrets);
}

function statusOf(reason: Reason | null, budget: Budget | undefined): TicketResult["status"] {
  if (!reason) return "succeeded";

  // When the model's provider refuses the key, the ticket that met the refusal fails. The others are stopped through
  // the budget's signal, and count as cancelled.
  if (reason === budget?.signal.reason) return "cancelled";
  return STATUS_OF_REASON[reason.code];
}

export function pullRequestForResult(pull: PullRequest | null): PullRequest | null {
  if (!pull) return null;
  return { number: pull.number, url: pull.url, draft: pull.draft };
}

/** Emits the `ticket_finished` event, and returns the result. */
export function announceResult(emit: Emit, result: TicketResult): TicketResult {
  emit({ type: "ticket_finished", ticket: result.id, status: result.status, reason: result.reason, result });
  return result;
}

/** Collects the fields of a ticket's result that come from its agent. */
export function agentFacts({ attempts, conversation }: AgentTask, outputCheck?: OutputCheck): Partial<TicketResult> {
  const { summary, output } = outputCheck && attempts > 0 ? outputCheck.accepted : conversation;
  return {
    attempts,
    summary,
    outcome: outputCheck ? null : conversation.outcome,
    output,
    costUsd: conversation.meter.costUsd,
    sessionId: conversation.sessionId,
    models: [...conversation.models.names],
    deniedTools: [...conversation.deniedTools],
  };
}

/** Completes a result that an earlier release stored, by adding defaults for the fields that are newer. */
export function upgradeStoredResult(stored: TicketResult): TicketResult {
  const result = { ...blankResult(stored), ...stored };
  if (!stored.testChanges) return { ...result, testChanges: null };

  const defaults: Partial<TestChanges> = { areNew: false, notJudged: [] };
  return { ...result, testChanges: { ...defaults, ...stored.testChanges } };
}

/** Rebuilds the results of a run that was killed before it wrote them. A ticket that had not finished gets `KILLED`. */
export function resultsSoFar({ tickets }: Progress): TicketResult[] {
  return [...tickets.values()].map(({ result, startedAt, attempts, ...ticket }) => {
    if (result) return upgradeStoredResult(result);

    // The cost of a ticket that had started is unknown.
    const costUsd = startedAt ? null : 0;
    return { ...blankResult(ticket), status: "cancelled", reason: KILLED, startedAt, attempts, costUsd };
  });
}

export function outcomeOfError(error: unknown): Outcome {
  return { reason: reasonOf(error) };
}

/** Turns an unexpected error into the reason that the ticket fails with. */
export function reasonOf(error: unknown): Reason {
  // If a `using` cleanup throws too, its error wraps the original one as `suppressed`. The original is the real cause.
  if (error instanceof Error && "suppressed" in error) return reasonOf(error.suppressed);

  const cause = messageOf(error);
  if (error instanceof UsageError) return { code: "worktree-failed", message: cause };

  if (isCausedByFullDisk(error)) {
    const message = `The disk is full: ${cause}\nFree some space, and run again to continue.`;
    return { code: "disk-full", message };
  }
  return { code: "internal-error", message: `${cause}\nRun again to continue.` };
}
