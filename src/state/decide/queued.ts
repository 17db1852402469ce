// GitHub locks the branch of a pull request that is in its merge queue. Finding that out takes a request, so it is
// asked only for a plan that would change the pull request.

import type { OpenPullState, TicketState } from "../ticket-state.js";
import { skipFor } from "./people.js";
import type { Policy, SkipPlan, WorkPlan } from "./plan.js";

/** Returns the open pull request that a plan would push to, or would hand over to a person for its conflict. */
export function pullToChange(plan: WorkPlan, { pull }: TicketState, { push }: Policy): OpenPullState | null {
  if (pull?.status !== "open") return null;

  switch (plan.kind) {
    case "skip":
      return plan.handOver?.kind === "conflict" ? pull : null;
    case "repair":
      return pull;
    case "agent":
    case "check":
      return push ? pull : null;
    case "deliver":
      return push && plan.tip?.commit !== pull.head ? pull : null;
    default:
      return null;
  }
}

/** Replaces a plan that would change a pull request which is in the queue. */
export function skipQueued(plan: WorkPlan, pull: OpenPullState): SkipPlan {
  const locked = `The pull request #${pull.number} is in GitHub's merge queue, which locks its branch.`;

  const isNewWork = "request" in plan && plan.request.kind !== "repair" && plan.kind === "agent";
  if (isNewWork) {
    const advice = "To change it, remove it from the queue and ask again. Or let it merge, and open a new ticket.";
    return skipFor("queued", [locked, "No work was started.", advice], pull);
  }

  // The pull request has the ticket's finished work, so other tickets may still be stacked on it.
  const skip = skipFor("queued", [locked, "Offshoot leaves it as it is until it is out of the queue."], pull);
  return { ...skip, commit: pull.head };
}
