import type { RunContext } from "../backlog/context.js";
import type { Permit } from "../backlog/schedule.js";
import type { Dependency } from "../brief/brief.js";
import type { Conversation } from "../claude/conversation.js";
import { messageOf, UsageError } from "../contract/errors.js";
import type { Emit, Step } from "../contract/events.js";
import type { Options } from "../contract/options/options.js";
import { type Reason, STATUS_OF_REASON, type TicketResult } from "../contract/result.js";
import type { Ticket } from "../contract/ticket.js";
import { duration } from "../contract/wording.js";
import type { Base } from "../git/base.js";
import { maskTicket } from "../report/mask.js";
import type { Progress } from "../report/progress.js";
import { type Examiner, withoutClaims } from "../run/errand.js";
import { type Deadline, deadline } from "../system/deadline.js";

export function timeLimit(ms: number): Deadline {
  const message = `The time limit of ${duration(ms)} ran out. Raise timeout, or run it again to go on.`;
  return deadline(ms, { code: "timeout", message } satisfies Reason);
}

export function blankResult({ id, title, dependsOn }: Pick<Ticket, "id" | "title" | "dependsOn">): TicketResult {
  return {
    ...{ id, title, status: "succeeded", reason: null, summary: "", output: null },
    ...{ branch: null, commit: null, landedOn: null, pushed: false, pullRequest: null, bundle: null, restore: null },
    ...{ files: [], checks: [], attempts: 0, costUsd: 0, startedAt: null, durationMs: 0, dependsOn, sessionId: null },
    ...{ deniedTools: [], refusedHosts: [], warnings: [], worktreePath: null, cleanup: null },
  };
}

function ended(run: RunContext, draft: TicketResult, reason: Reason | null): TicketResult {
  // A refused key fails the ticket that met it. The rest are given the budget's own reason, and are cancelled.
  const isCancelled = reason !== null && reason === run.budget.signal.reason;
  const status = isCancelled ? "cancelled" : reason ? STATUS_OF_REASON[reason.code] : "succeeded";
  return maskTicket({ ...draft, status, reason }, run.secrets);
}

/** Sets how a ticket ended, and announces it. */
export function conclude(run: RunContext, draft: TicketResult, reason: Reason | null): TicketResult {
  const result = ended(run, draft, reason);
  run.emit({ type: "ticket_finished", ticket: draft.id, status: result.status, reason, result });
  return result;
}

export const KILLED: Reason = { code: "signal", message: "The run was killed. Run it again to go on from its work." };

/** The results of a run that never wrote them: those that it announced, and `reason` for the rest. */
export function resultsSoFar({ tickets }: Progress, reason: Reason): TicketResult[] {
  return [...tickets.values()].map(
    ({ result, startedAt, attempts, ...ticket }) =>
      result ?? {
        ...blankResult(ticket),
        status: "cancelled",
        reason,
        startedAt,
        attempts,
        costUsd: startedAt ? null : 0,
      },
  );
}

/** An error that nothing expected, as a reason. */
export function reasonOf(error: unknown): Reason {
  // A failure while tidying up hides the one that came first.
  if (error instanceof Error && "suppressed" in error) return reasonOf(error.suppressed);
  const cause = messageOf(error);
  if (error instanceof UsageError) return { code: "worktree-failed", message: cause };
  return /ENOSPC|EDQUOT|No space left on device|Out of diskspace|quota exceeded/i.test(cause)
    ? {
        code: "disk-full",
        message: `The disk is full: ${cause}\nFree some space and run it again; the worktree keeps the work.`,
      }
    : { code: "internal-error", message: `${cause}\nRun it again to go on; the worktree keeps the work.` };
}

const NO_TURNS: Permit = { release: () => {}, acquire: async () => {} };

/** One ticket in one run: its clock, and its result as it takes shape. */
export class Job implements Disposable {
  readonly ticket: Ticket;
  /** The run as this ticket has it. */
  run: RunContext;
  readonly result: TicketResult;
  /** Aborts with a `Reason` when the ticket's time is up or the run stops. */
  readonly signal: AbortSignal;
  readonly turn: Permit;
  /** What it builds on. Under `deliver: merge`, that moves as other tickets land. */
  base: Base;
  dependencies: Dependency[] = [];
  conversation: Conversation | null = null;
  /** The head of its open pull request, when this run began. */
  proposed: string | null = null;
  examiner?: Examiner;
  onStep?: (step: Step) => void;
  readonly #limit: Deadline;

  constructor(ticket: Ticket, run: RunContext, turn: Permit = NO_TURNS) {
    this.turn = turn;
    this.base = run.base;
    this.ticket = ticket;
    this.run = run;
    this.result = { ...blankResult(ticket), startedAt: new Date().toISOString() };
    this.#limit = timeLimit(run.options.timeout);
    this.signal = AbortSignal.any([run.signal, this.#limit.signal]);
  }

  readonly emit: Emit = (event) => {
    const told = this.examiner ? withoutClaims(event) : event;
    if (told) this.run.emit({ ...told, ticket: this.ticket.id });
  };

  get stopped(): Reason | null {
    return this.signal.aborted ? (this.signal.reason as Reason) : null;
  }

  /** The agent's last message: in this run, or else in the one that did the work. */
  get summary(): string {
    return this.conversation?.summary ?? this.result.summary;
  }

  /** Time that is spent waiting for other tickets does not count against this one. */
  async offTheClock<T>(waiting: Promise<T>): Promise<T> {
    using _paused = this.#limit.pause();
    return await waiting;
  }

  step(step: Step, detail = ""): void {
    this.emit({ type: "step", step, detail });
    this.onStep?.(step);
  }

  /** Changes options, or other parts of the run, for this ticket alone. */
  runWith(options: Partial<Options>, parts: Partial<RunContext> = {}): void {
    this.run = { ...this.run, ...parts, options: { ...this.run.options, ...options } };
  }

  warn(...messages: string[]): void {
    for (const message of messages.filter((each) => !this.result.warnings.includes(each))) {
      this.result.warnings.push(message);
      this.emit({ type: "warning", message });
    }
  }

  /** The result that it would have if it ended now. */
  preview(reason: Reason | null): TicketResult {
    return ended(this.run, this.#draft(), reason);
  }

  finish(reason: Reason | null): TicketResult {
    return conclude(this.run, this.#draft(), reason);
  }

  #draft(): TicketResult {
    const { conversation } = this;
    const said = conversation && {
      summary: conversation.summary,
      output: conversation.output,
      ...this.examiner?.verdict,
      costUsd: conversation.meter.costUsd,
      sessionId: conversation.sessionId,
      deniedTools: [...conversation.deniedTools],
    };
    return { ...this.result, ...said, durationMs: Date.now() - Date.parse(this.result.startedAt ?? "") };
  }

  [Symbol.dispose](): void {
    this.#limit[Symbol.dispose]();
  }
}

const MOST_REFUSED_HOSTS = 100;

/** Adds each refused host to a list once, and announces it. */
export function noteRefusals(hosts: string[], emit: Emit): (host: string) => void {
  return (host) => {
    if (hosts.includes(host) || hosts.length >= MOST_REFUSED_HOSTS) return;
    hosts.push(host);
    emit({ type: "host_refused", host });
  };
}
