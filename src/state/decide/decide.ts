import type { Request, WorkRequest } from "../../contract/request.js";
import { contains, type PushedCheckpointTip, type TicketState } from "../ticket-state.js";
import { planForOpenPull, skipAboveClosedPull } from "./open-pull.js";
import { findPeoplesSkip, limitOpenPulls } from "./people.js";
import type { DiscardPlan, Plan, Policy, RecoverPlan, SweepPlan, WorkPlan } from "./plan.js";
import { findSkip, skipByStanding } from "./skips.js";
import { waitForPerson } from "./waiting.js";
import { planWork, withEarlierTextHash, withUnhandledFeedback } from "./work.js";

/** Decides what to do with a ticket. This function does no I/O, and test/state/decide.unit.test.ts specifies it. */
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

function decideWork(asked: WorkRequest, state: TicketState, given: Policy): WorkPlan {
  // Whether the ticket is done is decided first, before any feedback left over from an earlier run is taken up.
  // Feedback overrides "done", so old feedback would otherwise reopen a finished ticket.
  const standingSkip = skipByStanding(asked, state.standing);
  if (standingSkip) return standingSkip;

  const policy = withEarlierTextHash(given, state);
  const request = withUnhandledFeedback(asked, state, policy);
  const skip = findSkip(request, state, policy);
  if (skip) return skip;

  // Feedback that an earlier run left undone does not count as asking, since a person may have said "no" after it.
  const peoplesSkip = findPeoplesSkip(asked, state, policy) ?? skipAboveClosedPull(request, state, policy);
  if (peoplesSkip) return peoplesSkip;

  const work = planWork(request, state, policy);
  const plan = planForOpenPull(work, state, policy) ?? waitForPerson(asked, work, state, policy);
  return limitOpenPulls(plan, state, policy);
}

/**
 * The Action's post step saves the files of a killed run, but only from a worktree that the same run opened. Any other
 * worktree is left for the ticket's next run.
 */
function decideRecovery(runId: string, { saved }: TicketState): RecoverPlan {
  if (saved?.spec.runId === runId) return { kind: "recover", saved };
  return { kind: "leave" };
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

/**
 * Whether no run would resume from a pushed checkpoint. The local branch is not considered, because the checkpoint is
 * there for other clones, which cannot see that branch.
 */
function isObsolete(inProgress: PushedCheckpointTip, { tips, standing, pull }: TicketState): boolean {
  const { remote } = tips;
  if (inProgress.isSetAside || inProgress.isMerged || contains(remote, inProgress.commit)) return true;
  if (remote && inProgress.supersededBy.includes(remote.commit)) return true;

  const hasLandedSince = standing.landed !== null && !contains(inProgress, standing.landed.commit);
  if (hasLandedSince) return true;

  // Work that builds on the merge is newer than the pull request, as for an issue that was reopened.
  if (pull?.status !== "merged") return false;
  return pull.mergeCommit === null || !contains(inProgress, pull.mergeCommit);
}
