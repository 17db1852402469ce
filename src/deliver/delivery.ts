import type { TicketBranch } from "../branch/branch.js";
import type { CleanupHints } from "../branch/clean-up.js";
import type { CheckedCommit, Checkpoint, Gate } from "../checks/gate.js";
import type { Reason, TicketResult } from "../contract/result.js";
import type { GitHub } from "../github/client.js";

/** One way for a ticket's commit to leave its worktree. A report has no commit, and so needs none. */
export interface Delivery {
  deliver(work: CheckedCommit, report: WorkReport): Promise<Delivered | Behind | Stopped>;
  /** Gets unfinished work off this machine, as far as this way of delivery can. */
  deliverUnfinished(work: Checkpoint, report: WorkReport, reason: Reason): Promise<Delivered>;
  /** For a round that stopped at its pull request's head, which may have failed a check by now. */
  deliverNothingNew(report: WorkReport, reason: Reason): Promise<Delivered>;
}

/** What a delivery may say about the work. */
export type WorkReport = Pick<TicketResult, "summary" | "costUsd">;

/** The delivery is over. With a reason, the ticket has failed, but its work is as safe as it can be made. */
export interface Delivered {
  kind: "delivered";
  reason: Reason | null;
  facts: Partial<
    Pick<TicketResult, "branch" | "commit" | "files" | "diffSize" | "landedOn" | "pushed" | "pullRequest">
  >;
  /** What proves the branch merged, if the base's history does not. */
  cleanup?: CleanupHints;
}

/** This commit must be merged in, and the whole checked again. */
export interface Behind {
  kind: "behind";
  commit: string;
  isBase: boolean;
}

/** The work was not delivered, and is to be kept as unfinished. */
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
  /** Where bundles go. */
  reportDir: string;
  /** Aborts when there is no more time to save work. */
  hardStop: AbortSignal;
}
