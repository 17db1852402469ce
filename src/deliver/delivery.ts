import type { TicketBranch } from "../branch/branch.js";
import type { CleanupHints } from "../branch/clean-up.js";
import type { CheckedCommit, Checkpoint, Gate } from "../checks/gate.js";
import type { Reason, TicketResult } from "../contract/result.js";
import type { GitHub } from "../github/client.js";

/** One way to deliver a ticket's commit. `deliver: report` makes no commit, and so needs no `Delivery`. */
export interface Delivery {
  deliver(work: CheckedCommit, report: WorkReport): Promise<Delivered | Behind | Stopped>;
  /** Copies a checkpoint off this machine, as far as this way of delivery allows. */
  deliverUnfinished(work: Checkpoint, report: WorkReport, reason: Reason): Promise<Delivered>;
  /** Ends a run that added no commit to its pull request. The pull request's head may have failed a check in it. */
  deliverNothingNew(report: WorkReport, reason: Reason): Promise<Delivered>;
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

/** The work was not delivered, and the caller must save it as a checkpoint. */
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
  /** The report folder, to which bundles are written. */
  reportDir: string;
  /** Aborts when there is no more time to save work. */
  hardStop: AbortSignal;
}
