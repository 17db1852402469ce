// Which of a ticket's tips the next round goes on from. Each of the others is in the base, or is set aside.

import { isSameTicket, sharesOnlyTitle } from "../../contract/origin.js";
import { contains, type TicketState, type Tip, type Tips } from "../ticket-state.js";
import type { Policy, Round, SetAside, Start } from "./plan.js";

export interface Choice {
  start: Omit<Start, "base">;
  /** The tips that the branch ends up with, none of which has another. With none, it is at the base. */
  heads: readonly Tip[];
}

type Notes = Start["notes"];

export function chooseStart(state: TicketState, round: Round, policy: Policy): Choice {
  const { tips } = state;
  const inProgress = judgeInProgress(tips);
  const own = distinct([tips.local, tips.remote, inProgress.tip]);
  const base = state.place.base.commit;

  if (round.isFresh) {
    const earlier = own.filter(({ isInBase }) => !isInBase);
    const setAside = [...inProgress.setAside, ...earlier.map(({ commit }) => ({ commit, why: "fresh" }) as const)];
    return { start: { setAside, clearsFiles: true, resetTo: base, mergeIn: [], notes: inProgress.notes }, heads: [] };
  }

  const unfit = own.flatMap((tip) => whyUnfit(tip, state, round, policy) ?? []);
  const isUnfit = (tip: Tip | null): boolean => unfit.some(({ commit }) => commit === tip?.commit);

  // The local branch counts even if it was set aside once, since only a person can have brought it back.
  const local = tips.local && !tips.local.isInBase && !isUnfit(tips.local) ? tips.local : null;
  const pushed = distinct([tips.remote, inProgress.tip]).filter((tip) => !tip.isSetAside && !isUnfit(tip));
  const candidates = distinct([local, ...pushed, pullHeadToAdd(tips, policy)]).filter(({ isInBase }) => !isInBase);
  const heads = candidates.filter((tip) => !candidates.some((other) => other !== tip && contains(other, tip.commit)));

  const sharesTitle = !tips.pull && own.some((tip) => sharesOnlyTitle(originOf(tip), policy.ticket.origin));
  const start = {
    setAside: [...inProgress.setAside, ...unfit],
    clearsFiles: isUnfit(tips.local) && !tips.pull,
    ...moves(local, heads, base),
    notes: sharesTitle ? [...inProgress.notes, "shares-only-title" as const] : inProgress.notes,
  };
  return { start, heads };
}

/** A branch with no work of its own has no reason to stay on an old base, nor to be merged with another tip. */
function moves(local: Tip | null, heads: readonly Tip[], base: string): Pick<Start, "resetTo" | "mergeIn"> {
  if (!local) {
    const [first = base, ...others] = heads.map(({ commit }) => commit);
    return { resetTo: first, mergeIn: others };
  }

  // The head that has the local branch comes first, since that takes no merge.
  const others = heads.filter((tip) => tip !== local);
  const ahead = others.filter((tip) => contains(tip, local.commit));
  return { resetTo: null, mergeIn: distinct([...ahead, ...others]).map(({ commit }) => commit) };
}

function distinct(tips: readonly (Tip | null)[]): Tip[] {
  const found = tips.filter((tip) => tip !== null);
  return found.filter((tip, index) => found.findIndex(({ commit }) => commit === tip.commit) === index);
}

/** Under `push`, the remote's branch is a later view of Offshoot's own pull request than GitHub's is. */
function pullHeadToAdd({ pull }: Tips, { push, target }: Policy): Tip | null {
  return push && !target.foreignHead ? null : pull;
}

/** The work that a run pushed before its machine vanished, if it is still wanted. */
function judgeInProgress({ local, inProgress }: Tips): { tip: Tip | null; setAside: SetAside[]; notes: Notes } {
  const ignored = { tip: null, setAside: [], notes: [] };
  if (!inProgress || inProgress.isSetAside || inProgress.isInBase) return ignored;

  const { commit } = inProgress;
  if (contains(local, commit)) return ignored;
  if (inProgress.supersededBy.length > 0) return { ...ignored, setAside: [{ commit, why: "superseded" }] };
  // Resuming would bring back the commits that a person removed.
  if (inProgress.hasRemovedCommits) return { ...ignored, setAside: [{ commit, why: "commits-removed" }] };
  return { tip: inProgress, setAside: [], notes: ["found-in-progress"] };
}

function whyUnfit(tip: Tip, { tips }: TicketState, { revertedBy }: Round, { ticket }: Policy): SetAside | null {
  const { commit } = tip;
  if (tips.pull) return tip.isRewritten ? { commit, why: "rewritten" } : null;
  if (!isSameTicket(originOf(tip), ticket.origin)) return { commit, why: "other-ticket" };

  const hasOwnCommits = tip.history.endings.length > 0;
  if (revertedBy && hasOwnCommits && !contains(tip, revertedBy)) return { commit, why: "reverted" };
  return null;
}

function originOf({ history }: Tip): string | undefined {
  return history.endings.find(({ origin }) => origin)?.origin;
}
