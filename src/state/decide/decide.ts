import type { Request, WorkRequest } from "../../contract/request.js";
import { contains, type InProgressTip, type TicketState } from "../ticket-state.js";
import type { DiscardPlan, Plan, Policy, RecoverPlan, SweepPlan, WorkPlan } from "./plan.js";
import { findSkip, skipByStanding } from "./skips.js";
import { planWork, withUnhandledFeedback } from "./work.js";

/** What to do with a ticket. It reads and writes nothing, so test/state/decide.unit.test.ts can be its specification. */
export function decide(request: WorkRequest, state: TicketState, policy: Policy): WorkPlan;
export function decide(request: { kind: "recover"; runId: string }, state: TicketState): RecoverPlan;
export function decide(request: { kind: "discard" }, state: TicketState): DiscardPlan;
export function decide(request: { kind: "sweep" }, state: TicketState): SweepPlan;
export function decide(request: Request, state: TicketState, policy?: Policy): Plan {
  switch (request.kind) {
    case "recover":
      return decideRecovery(request.runId, state);
    case "discard":
      return decideDiscard(state);
    case "sweep":
      return decideSweep(state);
    default:
      if (!policy) throw new Error(`a ${request.kind} request needs a policy`);
      return decideWork(request, state, policy);
  }
}

function decideWork(asked: WorkRequest, state: TicketState, policy: Policy): WorkPlan {
  const request = withUnhandledFeedback(asked, state, policy);
  // Old feedback does not reopen a ticket that is done.
  const skip = skipByStanding(asked, state.standing) ?? findSkip(request, state, policy);
  return skip ?? planWork(request, state, policy);
}

/** A worktree that the run never opened is left to the next run. */
function decideRecovery(runId: string, { saved }: TicketState): RecoverPlan {
  return saved?.spec.runId === runId ? { kind: "recover", saved } : { kind: "leave" };
}

function decideDiscard({ tips }: TicketState): DiscardPlan {
  return {
    kind: "discard",
    local: tips.local?.commit ?? null,
    remote: tips.remote?.commit ?? null,
    inProgress: tips.inProgress?.commit ?? null,
  };
}

function decideSweep(state: TicketState): SweepPlan {
  const { tips, pull } = state;
  const { inProgress } = tips;
  return {
    kind: "sweep",
    obsolete: inProgress && isObsolete(inProgress, state) ? inProgress.commit : null,
    mergedHead: pull?.status === "merged" ? pull.head : null,
  };
}

/** What only this clone has does not count, since the work in progress is there for the other clones. */
function isObsolete(inProgress: InProgressTip, { tips, standing, pull }: TicketState): boolean {
  const { remote } = tips;
  if (inProgress.isSetAside || inProgress.isMerged || contains(remote, inProgress.commit)) return true;
  if (remote && inProgress.supersededBy.includes(remote.commit)) return true;

  const hasLandedSince = standing.landed !== null && !contains(inProgress, standing.landed.commit);
  return hasLandedSince || pull?.status === "merged";
}
