// Decides whether Offshoot starts a run by itself on one of its open pull requests, to fix failing CI or to merge in
// the base branch.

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
  /** Why a repair run is to start: to merge in the base, or to fix the named CI checks. Null if none is to start. */
  round: { cause: "base" } | { cause: "checks"; names: readonly string[] } | null;
  /** Whether to comment that the pull request has had all the automatic repairs allowed, and needs a person. */
  handsOver: boolean;
}

const DO_NOTHING: RepairPlan = { round: null, handsOver: false };
const MERGE_BASE: RepairPlan = { round: { cause: "base" }, handsOver: false };

/** `maxRepairs` is the value of the `repairs` option. */
export function decideRepair({ head, notes, need, willBaseMove }: RepairState, maxRepairs: number): RepairPlan {
  const followStack = willBaseMove ? MERGE_BASE : DO_NOTHING;
  if (need.kind === "wait" || need.kind === "closed-below") return DO_NOTHING;
  if (need.kind === "none") return followStack;

  // The `repairs` limit counts runs of the agent, so it does not stop a clean merge of the base. If the checks fail
  // after that merge and the agent is needed, the limit is applied then.
  if (need.kind === "update") return MERGE_BASE;

  const limit = findRepairLimit(notes, head, maxRepairs);
  if (!limit) {
    if (need.kind === "conflict") return MERGE_BASE;
    return { round: { cause: "checks", names: need.names }, handsOver: false };
  }

  const handsOver = limit === "used-up" && maxRepairs > 0;
  if (need.kind === "conflict") return { ...DO_NOTHING, handsOver };

  // The limit rules out another try at fixing CI. But if this pull request is stacked on one that is about to change,
  // that change is still merged in.
  return { ...followStack, handsOver };
}
