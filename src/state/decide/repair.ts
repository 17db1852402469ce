// Decides whether Offshoot starts a run by itself on one of its open pull requests. `decide` then plans that run.

import type { OwnPullNotes } from "../github/pull-state.js";
import { findRepairLimit } from "../github/repairs.js";
import type { RepairNeed } from "../read/repair-need.js";

interface RepairState {
  head: string;
  notes: OwnPullNotes;
  need: RepairNeed;
  /** Whether the pull request below this one in its stack is about to get a run, which will move this one's base. */
  willBaseMove: boolean;
}

export interface RepairPlan {
  /** The cause to give in the `repair` request. Null if no run is to start. */
  round: { cause: "base" } | { cause: "checks"; names: readonly string[] } | null;
  /** Whether to comment that the pull request has used up its repairs, and needs a person. */
  handsOver: boolean;
}

const DO_NOTHING: RepairPlan = { round: null, handsOver: false };
const MERGE_BASE: RepairPlan = { round: { cause: "base" }, handsOver: false };

/** `maxRepairs` is the value of the `repairs` option. */
export function decideRepair({ head, notes, need, willBaseMove }: RepairState, maxRepairs: number): RepairPlan {
  const followStack = willBaseMove ? MERGE_BASE : DO_NOTHING;
  if (need.kind === "wait") return DO_NOTHING;
  if (need.kind === "none") return followStack;

  // Merging the base needs no limit here. It calls an agent only if the checks then fail, and is counted at that point.
  if (need.kind === "update") return MERGE_BASE;

  const limit = findRepairLimit(notes, head, maxRepairs);
  if (!limit) {
    if (need.kind === "conflict") return MERGE_BASE;
    return { round: { cause: "checks", names: need.names }, handsOver: false };
  }

  const handsOver = limit === "used-up" && maxRepairs > 0;
  if (need.kind === "conflict") return { ...DO_NOTHING, handsOver };

  // The failing checks get no further repair, but the pull request still follows the one below it in its stack.
  return { ...followStack, handsOver };
}
