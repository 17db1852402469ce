// What a ticket's earlier pull request means for the next round.

import { isSameTicket } from "../../contract/origin.js";
import type { WorkRequest } from "../../contract/request.js";
import { contains, type TicketPullState, type TicketState, type Tips } from "../ticket-state.js";
import type { Policy } from "./plan.js";

type KnownPull = Exclude<TicketPullState, { status: "unreadable" }>;

export function isFreshAsked(request: WorkRequest): boolean {
  return "fresh" in request && request.fresh;
}

/** The pull request, unless it was for another ticket with this id, or the work is to start afresh. */
export function ownPullOf(request: WorkRequest, { pull }: TicketState, { ticket }: Policy): KnownPull | null {
  if (!pull || pull.status === "unreadable" || isFreshAsked(request)) return null;
  return isSameTicket(pull.origin, ticket.origin) ? pull : null;
}

/** The commit that reverted the ticket's work, by the base's history or else by its merged pull request. */
export function revertOf(request: WorkRequest, state: TicketState, policy: Policy): string | null {
  const pull = ownPullOf(request, state, policy);
  return state.standing.revertedBy ?? (pull?.status === "merged" ? pull.revertedBy : null);
}

/** Whether the ticket's branch, here or on the remote, has moved on from a pull request's head. */
export function hasWorkAfter(head: string, { local, remote }: Tips): boolean {
  return [local, remote].some((tip) => tip !== null && tip.commit !== head && !tip.isInBase);
}

/** Whether the branch still has the commits of a pull request that is over, which a new one must not show again. */
export function hasEndedPullsWork(request: WorkRequest, state: TicketState, policy: Policy): boolean {
  const pull = ownPullOf(request, state, policy);
  if (!pull || pull.status === "open") return false;

  if (pull.status === "merged") {
    // Reverted work is set aside for that reason. Work that was added after the merge is kept.
    if (revertOf(request, state, policy) || hasWorkAfter(pull.head, state.tips)) return false;
  }

  const { local, remote, inProgress } = state.tips;
  // What a run set aside before it vanished needs no second fresh start.
  const pushed = [remote, inProgress].filter((tip) => !tip?.isSetAside);
  return [local, ...pushed].some((tip) => contains(tip, pull.head));
}
