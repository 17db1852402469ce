import type { Dependency } from "../brief/brief-facts.js";
import type { BuildCaches } from "../checks/build-caches.js";
import type { Check } from "../checks/check.js";
import type { FixRuns } from "../checks/fix/fix-runs.js";
import type { Verifier } from "../checks/verify.js";
import type { AgentContext } from "../claude/context.js";
import type { Emit } from "../contract/events.js";
import type { WorkRequest } from "../contract/request.js";
import type { TicketResult } from "../contract/result.js";
import type { Ticket } from "../contract/ticket.js";
import type { DefaultVerify, SavedOptions, Signing } from "../contract/ticket-spec.js";
import type { FirstPush } from "../deliver/first-push.js";
import type { MergeQueue } from "../deliver/queue/merge-queue.js";
import type { Base } from "../git/base.js";
import type { GitHub } from "../github/client.js";
import type { Reporter } from "../report/reporter.js";
import type { Landed } from "../state/read/landed.js";
import type { Standing, TicketState } from "../state/ticket-state.js";
import type { Permit } from "../system/semaphore.js";
import type { RepoRuntime } from "../workspace/runtime.js";
import type { DecisionInputs } from "./decision-inputs.js";
import type { Destination } from "./destination.js";
import type { TicketLimits } from "./limits.js";

/** What all the tickets of one run share. */
export interface RunContext {
  id: string;
  reportDir: string;
  runtime: RepoRuntime;
  /** The base, as it was when the run began. */
  base: Base;
  /** The tickets that had landed on the base when the run began. */
  landed: Landed;
  wasShallow: boolean;
  /** The repository paths of all the ticket files that were read, including those of tickets that do not run. */
  ticketFiles: readonly string[];
  agents: AgentContext;
  verifier: Verifier;
  fixRuns: FixRuns;
  /**
   * The test command that was detected in the project, for tickets that have no `verify`. Null if every ticket has one.
   */
  defaultVerify: DefaultVerify | null;
  /** Null unless the `cache` option is set. */
  caches: BuildCaches | null;
  /** Null unless `deliver` is `merge`. */
  queue: MergeQueue | null;
  firstPush: FirstPush;
  github: GitHub | null;
  signing: Signing | null;
  savedOptions: SavedOptions | undefined;
  /**
   * The lock on the ticket's branch, if a command for a single ticket has taken it already. `runTicket` releases it.
   */
  claim?: AsyncDisposable | null;
  emit: Emit;
  /** Aborts with a `Reason` when the run must stop working. */
  signal: AbortSignal;
  /** Aborts a little after `signal`, when there is no more time even to save unfinished work. */
  hardStop: AbortSignal;
}

/** In a stack of pull requests, the open one that has the work of a ticket's dependencies. */
export interface PullBelow {
  number: number;
  branch: string;
}

/** Where a ticket is in a stack of pull requests. */
export interface StackPlace {
  below: PullBelow | null;
  /** Whether this ticket must merge the latest base, because a ticket that is stacked on it needs that. */
  followsBase: boolean;
  /** The id of a ticket that this one depends on, and whose pull request a person has closed. */
  declinedBelow: string | null;
}

/** A ticket's place in the line for the room that `max-open` leaves. */
export interface PullSlot {
  /**
   * Waits until the ticket has room for a pull request, or until it is certain that there is none. Takes the numbers of
   * Offshoot's pull requests that were open when the run began, and returns those that are open now.
   */
  reserve(listed: readonly number[]): Promise<number[]>;
  /** Lets the next ticket in the line go on. */
  pass(): void;
}

/** What the backlog's scheduler passes to one ticket. */
export interface TicketInputs {
  request: WorkRequest;
  standing: Standing;
  permit: Permit | null;
  /** Set only with the `stack` option. */
  stackPlace?: StackPlace;
  /** Set only with the `max-open` option. */
  pullSlot?: PullSlot;
  dependencies(): Promise<Dependency[]>;
  outputCheck?: OutputCheck;
}

/** Everything that `execute` needs for one ticket, besides the plan. */
export interface Job extends TicketInputs, Destination {
  ticket: Ticket;
  /**
   * The inputs from which this ticket's plan was decided. They are kept to decide again if the branch has changed
   * since.
   */
  decisionInputs: DecisionInputs;
  state: TicketState;
  run: RunContext;
  reporter: Reporter;
  limits: TicketLimits;
}

/**
 * Checks the output of a read-only agent.
 * Only what this check accepts is shown, and nothing else that the agent says.
 */
export interface OutputCheck extends Check<{ output: unknown; folder: string }> {
  /** What the check has accepted. The ticket's result has this in place of the agent's own summary and output. */
  readonly accepted: Pick<TicketResult, "summary" | "output">;
}
