// A ticket's earlier work may be on its local branch, on its remote branch, in a pushed checkpoint or in a pull
// request. This file chooses which of these the next run continues from, and which are set aside.

import { isSameTicket, sharesOnlyTitle } from "../../contract/origin.js";
import { contains, type TicketState, type Tip, type Tips } from "../ticket-state.js";
import type { BranchPreparation, CommonRunPlan, Policy, SetAside } from "./plan.js";

interface Choice {
  start: Omit<BranchPreparation, "base">;
  /** The commits that the run continues from. None is an ancestor of another. If empty, the run starts at the base. */
  heads: readonly Tip[];
}

/** What to do with the checkpoint that an earlier run pushed while its agent worked. */
interface CheckpointChoice {
  /** The checkpoint, if the run may resume from it. */
  tip: Tip | null;
  setAside: SetAside[];
  notes: BranchPreparation["notes"];
}

export function chooseStart(state: TicketState, round: CommonRunPlan, policy: Policy): Choice {
  const { tips } = state;
  const base = state.place.base.commit;
  const checkpoint = judgePushedCheckpoint(tips);
  const ownTips = distinct([tips.local, tips.remote, checkpoint.tip]);
  if (round.isFresh) return startAfresh(ownTips, checkpoint, base);

  const unusable = ownTips.flatMap((tip) => findReasonToSetAside(tip, state, round, policy) ?? []);
  const isUnusable = (tip: Tip | null): boolean => unusable.some(({ commit }) => commit === tip?.commit);

  // Unlike a pushed commit, the local branch is used even if its commit was once set aside. Offshoot moves the local
  // branch away when it sets work aside, so a person must have put it back on purpose.
  const isLocalUsable = !tips.local?.isInBase && !isUnusable(tips.local);
  const local = isLocalUsable ? tips.local : null;
  const pushed = distinct([tips.remote, checkpoint.tip]).filter((tip) => !tip.isSetAside && !isUnusable(tip));
  const candidates = distinct([local, ...pushed, pullHeadToAdd(tips, policy)]);
  const heads = withoutAncestors(candidates.filter(({ isInBase }) => !isInBase));

  const notes = [...checkpoint.notes];
  const sharesTitle = ownTips.some((tip) => sharesOnlyTitle(originOf(tip), policy.ticket.origin));
  if (sharesTitle && !tips.pull) notes.push("shares-only-title");

  const start = {
    setAside: [...checkpoint.setAside, ...unusable],
    clearsFiles: isUnusable(tips.local) && !tips.pull,
    ...stepsToReach(heads, local, base),
    notes,
  };
  return { start, heads };
}

function startAfresh(ownTips: readonly Tip[], checkpoint: CheckpointChoice, base: string): Choice {
  const setAside = [...checkpoint.setAside];
  for (const { commit, isInBase } of ownTips) {
    if (!isInBase) setAside.push({ commit, why: "fresh" });
  }

  const start = { setAside, clearsFiles: true, resetTo: base, mergeIn: [], notes: checkpoint.notes };
  return { start, heads: [] };
}

/** Returns the reset and the merges that give the branch the work of all the `heads`. */
function stepsToReach(
  heads: readonly Tip[],
  local: Tip | null,
  base: string,
): Pick<BranchPreparation, "resetTo" | "mergeIn"> {
  if (!local) {
    // A branch with no work of its own is reset, so that it neither stays on an old base nor gets a needless merge.
    const [first = base, ...others] = heads.map(({ commit }) => commit);
    return { resetTo: first, mergeIn: others };
  }

  // A head that descends from the local branch is merged first, since that is only a fast-forward.
  const others = heads.filter((tip) => tip !== local);
  const descendants = others.filter((tip) => contains(tip, local.commit));
  const inOrder = distinct([...descendants, ...others]);
  return { resetTo: null, mergeIn: inOrder.map(({ commit }) => commit) };
}

function distinct(tips: readonly (Tip | null)[]): Tip[] {
  const byCommit = new Map<string, Tip>();
  for (const tip of tips) {
    if (tip !== null && !byCommit.has(tip.commit)) byCommit.set(tip.commit, tip);
  }
  return [...byCommit.values()];
}

function withoutAncestors(tips: readonly Tip[]): Tip[] {
  const isAncestorOfAnother = (tip: Tip): boolean => tips.some((other) => other !== tip && contains(other, tip.commit));
  return tips.filter((tip) => !isAncestorOfAnother(tip));
}

function pullHeadToAdd({ pull }: Tips, { push, target }: Policy): Tip | null {
  // With `push`, Offshoot has just fetched its own pull request's branch, so it ignores the head commit that GitHub's
  // API reports, which can be out of date.
  if (push && !target.foreignHead) return null;
  return pull;
}

function judgePushedCheckpoint({ local, inProgress }: Tips): CheckpointChoice {
  const ignored = { tip: null, setAside: [], notes: [] };
  if (!inProgress || inProgress.isSetAside || inProgress.isInBase) return ignored;

  const { commit } = inProgress;
  if (contains(local, commit)) return ignored;
  if (inProgress.supersededBy.length > 0) return { ...ignored, setAside: [{ commit, why: "superseded" }] };

  // Resuming from the checkpoint would bring back the commits that a person removed.
  if (inProgress.hasRemovedCommits) return { ...ignored, setAside: [{ commit, why: "commits-removed" }] };

  return { tip: inProgress, setAside: [], notes: ["found-in-progress"] };
}

function findReasonToSetAside(
  tip: Tip,
  { tips }: TicketState,
  { revertedBy }: CommonRunPlan,
  { ticket }: Policy,
): SetAside | null {
  const { commit } = tip;
  if (tips.pull) {
    if (tip.isRewritten) return { commit, why: "rewritten" };
    return null;
  }

  if (!isSameTicket(originOf(tip), ticket.origin)) return { commit, why: "other-ticket" };

  const hasOwnCommits = tip.history.endings.length > 0;
  if (revertedBy && hasOwnCommits && !contains(tip, revertedBy)) return { commit, why: "reverted" };
  return null;
}

function originOf({ history }: Tip): string | undefined {
  return history.endings.find(({ origin }) => origin)?.origin;
}
