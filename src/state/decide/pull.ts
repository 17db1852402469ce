// Works out what a ticket's earlier pull request means for its next run.

import { isSameTicket } from "../../contract/origin.js";
import type { WorkRequest } from "../../contract/request.js";
import { contains, type TicketPullState, type TicketState, type Tips } from "../ticket-state.js";
import type { Policy } from "./plan.js";

type KnownPull = Exclude<TicketPullState, { status: "unreadable" }>;

export function isFreshAsked(request: WorkRequest): boolean {
  return "fresh" in request && request.fresh;
}

/** Returns the branch's pull request, unless that was for another ticket with the same id or `fresh` is asked for. */
export function ownPullOf(request: WorkRequest, { pull }: TicketState, { ticket }: Policy): KnownPull | null {
  if (!pull || pull.status === "unreadable" || isFreshAsked(request)) return null;
  return isSameTicket(pull.origin, ticket.origin) ? pull : null;
}

/** Finds the commit that reverted the ticket's work, from the base's history or else from its merged pull request. */
export function revertOf(request: WorkRequest, state: TicketState, policy: Policy): string | null {
  const pull = ownPullOf(request, state, policy);
  const revertOfPull = pull?.status === "merged" ? pull.revertedBy : null;
  return state.standing.revertedBy ?? revertOfPull;
}

/** Whether the ticket's branch, here or on the remote, has unmerged work other than a pull request's `head`. */
export function hasWorkAfter(head: string, { local, remote }: Tips): boolean {
  return [local, remote].some((tip) => tip !== null && tip.commit !== head && !tip.isInBase);
}

/** Whether the branch still has the commits of a closed or merged pull request, which a new one must not show again. */
export function hasCommitsOfEndedPull(request: WorkRequest, state: TicketState, policy: Policy): boolean {
  const pull = ownPullOf(request, state, policy);
  if (!pull || pull.status === "open") return false;

  // Whoever types `offshoot check` wants the files delivered as they are, even if their pull request was closed.
  if (pull.status === "closed" && request.kind === "check") return false;

  if (pull.status === "merged") {
    // Two cases need no fresh start. If the merge was reverted, `chooseStart` already sets the old work aside. If
    // commits were added to the branch after the merge, a fresh start would drop them.
    if (revertOf(request, state, policy) || hasWorkAfter(pull.head, state.tips)) return false;
  }

  const { local, remote, inProgress } = state.tips;
  // A pushed commit that is already set aside is ignored: the run that set it aside has made the fresh start.
  const pushed = [remote, inProgress].filter((tip) => !tip?.isSetAside);
  return [local, ...pushed].some((tip) => contains(tip, pull.head) || tip?.isInClosedPull);
}
