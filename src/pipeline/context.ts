import type { Dependency } from "../brief/brief.js";
import type { BuildCaches } from "../checks/build-caches.js";
import type { Check } from "../checks/check.js";
import type { Verifier } from "../checks/verify.js";
import type { AgentContext } from "../claude/context.js";
import type { Emit } from "../contract/events.js";
import type { WorkRequest } from "../contract/request.js";
import type { TicketResult } from "../contract/result.js";
import type { Ticket } from "../contract/ticket.js";
import type { DefaultVerify, SavedOptions, Signing } from "../contract/ticket-spec.js";
import type { MergeQueue } from "../deliver/queue/merge-queue.js";
import type { Base } from "../git/base.js";
import type { GitHub } from "../github/client.js";
import type { Reporter } from "../report/reporter.js";
import type { Landed } from "../state/read/landed.js";
import type { Standing, TicketState } from "../state/ticket-state.js";
import type { Permit } from "../system/semaphore.js";
import type { RepoRuntime } from "../workspace/runtime.js";
import type { Destination } from "./destination.js";
import type { TicketLimits } from "./limits.js";
import type { Question } from "./question.js";

/** What all the tickets of one run share. Nothing in it is about any one ticket. */
export interface RunContext {
  id: string;
  reportDir: string;
  runtime: RepoRuntime;
  /** As it was when the run began. */
  base: Base;
  /** What that had of tickets. */
  landed: Landed;
  wasShallow: boolean;
  /** The files of all the tickets that were read, whether or not they run, by their paths in the repository. */
  ticketFiles: readonly string[];
  agents: AgentContext;
  verifier: Verifier;
  /** Null if every ticket was given a `verify`. */
  defaultVerify: DefaultVerify | null;
  /** Under `cache`. */
  caches: BuildCaches | null;
  /** Under `deliver: merge`. */
  queue: MergeQueue | null;
  github: GitHub | null;
  signing: Signing | null;
  savedOptions: SavedOptions | undefined;
  /** For a run of one ticket whose branch the command has claimed already. The ticket releases it. */
  claim?: AsyncDisposable | null;
  emit: Emit;
  /** Aborts with a `Reason` when no more work should be done. */
  signal: AbortSignal;
  /** Aborts a little later, when there is no more time to save that work either. */
  hardStop: AbortSignal;
}

/** The open pull request that has the work of a ticket's dependencies. */
export interface PullBelow {
  number: number;
  branch: string;
}

export interface StackPlace {
  below: PullBelow | null;
  /** Whether a ticket above needs this one to have the base as it is now. */
  followsBase: boolean;
}

/** What the backlog gives one ticket. */
export interface TicketInputs {
  request: WorkRequest;
  standing: Standing;
  permit: Permit | null;
  /** Under `stack`. */
  stackPlace?: StackPlace;
  dependencies(): Promise<Dependency[]>;
  outputCheck?: OutputCheck;
}

/** All that `execute` is given for one ticket, beside its plan. */
export interface Job extends TicketInputs, Destination {
  ticket: Ticket;
  /** What the plan was decided from. */
  question: Question;
  state: TicketState;
  run: RunContext;
  reporter: Reporter;
  limits: TicketLimits;
}

/** Checks what a read-only agent returns. Nothing else that the agent says is passed on. */
export interface OutputCheck extends Check<{ output: unknown; folder: string }> {
  /** What it has accepted, which stands in the result for the agent's own words. */
  readonly accepted: Pick<TicketResult, "summary" | "output">;
}
