// Whether one of Offshoot's open pull requests gets a round that nobody has asked for. That round then goes through `decide`.

import type { OwnPullNotes } from "../github/pull-state.js";
import { limitOn } from "../github/repairs.js";
import type { RepairNeed } from "../read/repair-need.js";

export interface RepairState {
  head: string;
  notes: OwnPullNotes;
  need: RepairNeed;
  /** Whether the pull request below it in its stack is about to get a round. */
  willBaseMove: boolean;
}

export interface RepairPlan {
  /** The cause of the `repair` request to make, if any. */
  round: { cause: "base" } | { cause: "checks"; names: readonly string[] } | null;
  /** Whether to say, once, that it has had all its repairs. */
  handsOver: boolean;
}

const NOTHING: RepairPlan = { round: null, handsOver: false };
const UPDATE: RepairPlan = { round: { cause: "base" }, handsOver: false };

/** `most` is the `repairs` option. */
export function decideRepair({ head, notes, need, willBaseMove }: RepairState, most: number): RepairPlan {
  if (need.kind === "wait") return NOTHING;
  if (need.kind === "none") return willBaseMove ? UPDATE : NOTHING;
  // An update calls an agent only if its checks fail, and is counted then.
  if (need.kind === "update") return UPDATE;

  const limit = limitOn(notes, head, most);
  const handsOver = limit === "used-up" && most > 0;
  if (need.kind === "conflict") return limit ? { ...NOTHING, handsOver } : UPDATE;
  if (!limit) return { round: { cause: "checks", names: need.names }, handsOver };

  // Its checks stay red, but it still follows the one below it.
  return { ...(willBaseMove ? UPDATE : NOTHING), handsOver };
}
