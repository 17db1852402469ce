import type { TicketBranch } from "../branch/branch.js";
import type { CleanupHints } from "../branch/clean-up.js";
import type { CheckedCommit, Checkpoint, Gate } from "../checks/gate.js";
import type { Reason, TicketResult } from "../contract/result.js";
import type { GitHub } from "../github/client.js";

/** One way to deliver a ticket's commit. `deliver: report` makes no commit, and so needs no `Delivery`. */
export interface Delivery {
  deliver(work: CheckedCommit, report: WorkReport): Promise<Delivered | Behind | Stopped>;
  /** Pushes a checkpoint if the options allow it, or else bundles it, so that unfinished work outlasts this machine. */
  deliverUnfinished(work: Checkpoint, report: WorkReport, reason: Reason): Promise<Delivered>;
  /**
   * Called when a run on an open pull request stops without a new commit. The pull request may still need an update, as
   * when its latest commit failed a check during this run.
   */
  deliverNothingNew(report: WorkReport, reason: Reason): Promise<Delivered>;
  /** Says whether work is being checked, and will be delivered if it passes. The merge queue may wait for it. */
  expectWork?(isExpected: boolean): void;
  /** Lets go of anything that other tickets wait for. The caller calls this once the ticket has ended, in any way. */
  release?(): void;
}

/** The parts of a ticket's result that a commit message or a pull request may show. */
export type WorkReport = Pick<TicketResult, "summary" | "costUsd">;

/** The delivery has ended. If `reason` is set, the ticket has failed, but its work is saved as well as possible. */
export interface Delivered {
  kind: "delivered";
  reason: Reason | null;
  facts: Partial<
    Pick<TicketResult, "branch" | "commit" | "files" | "diffSize" | "landedOn" | "pushed" | "pullRequest">
  >;
  /** Tells cleanup how to prove that the branch is merged, where the base's history does not show it. */
  cleanup?: CleanupHints;
}

/** The branch lacks `commit`. The caller must merge that in, check the result and deliver again. */
export interface Behind {
  kind: "behind";
  commit: string;
  isBase: boolean;
}

/** The work was not delivered, and the caller must save it as a checkpoint (a commit of unfinished work). */
export interface Stopped {
  kind: "stopped";
  reason: Reason;
}

export function stopped(reason: Reason): Stopped {
  return { kind: "stopped", reason };
}

export function delivered(facts: Delivered["facts"], reason: Reason | null = null): Delivered {
  return { kind: "delivered", reason, facts };
}

export interface DeliveryContext {
  branch: TicketBranch;
  gate: Gate;
  github: GitHub | null;
  reportDir: string;
  /** Aborts when a run that is stopping has used up the extra time that it gets to push or bundle its work. */
  hardStop: AbortSignal;
  /** Adds what the `show` script writes to the ticket's evidence. A pull request needs that before it is described. */
  show?: { run(work: CheckedCommit): Promise<void> } | null;
}
