// Decides what a run does with a ticket whose finished work waits in an open pull request.

import { isUnasked, type WorkRequest } from "../../contract/request.js";
import { describeClosedBelow, describeRepairLimit, findRepairLimit, isLeftToPerson } from "../github/repairs.js";
import type { OpenPullState, TicketState } from "../ticket-state.js";
import { skipFor } from "./people.js";
import type { ActivePlan, Policy, SkipPlan, WorkPlan } from "./plan.js";
import { isBehindItsStack } from "./work.js";

/** Skips a ticket that is stacked on work which a person has declined. */
export function skipAboveClosedPull(request: WorkRequest, { pull }: TicketState, policy: Policy): SkipPlan | null {
  if (request.kind !== "run") return null;

  if (pull?.status === "open" && pull.closedBelow) {
    const why = describeClosedBelow(pull.closedBelow);
    const skip = skipFor("needs-person", [`The ticket's pull request #${pull.number} needs a person.`, why], pull);
    return { ...skip, handOver: { kind: "closed-below", below: pull.closedBelow } };
  }

  if (!policy.declinedBelow) return null;
  return skipFor("blocked", [`This ticket depends on ${policy.declinedBelow}, which was skipped (declined).`]);
}

/** Returns another plan if delivering the work as it is would call a pull request that is stuck a success. */
export function planForOpenPull(plan: ActivePlan, state: TicketState, policy: Policy): WorkPlan | null {
  const { request, pull } = plan;
  if (request.kind !== "run" || plan.isFresh || !pull || plan.kind === "report" || plan.tip?.commit !== pull.head) {
    return null;
  }

  const hasPeoplesCommits = isUnasked(request) && endsInPeoplesCommits(plan, state, policy);
  if (plan.kind !== "deliver" && !hasPeoplesCommits) return null;

  if (pull.hasConflict) return repairConflict(pull, policy);
  if (isUnasked(request) && pull.notes && isLeftToPerson(pull.notes, pull.head)) {
    const why = `Offshoot could not repair the ticket's pull request #${pull.number}, and has left it to a person.`;
    return skipFor("needs-person", [why, howToFix(policy)], pull);
  }
  if (!hasPeoplesCommits) return null;

  // Another commit would restart CI and may dismiss approvals, so a backlog adds none.
  const sentences = [
    `A person has added commits to the ticket's pull request #${pull.number}, so Offshoot leaves it as it is.`,
    `For more work, ${policy.advice.howToAnswer}, or ${policy.advice.howToAsk}.`,
  ];
  return { ...skipFor("taken", sentences, pull), commit: pull.head };
}

/** Whether Offshoot's work on the ticket's present text is finished, and only people have committed since. */
function endsInPeoplesCommits(plan: ActivePlan, state: TicketState, policy: Policy): boolean {
  const tip = plan.kind === "report" ? null : plan.tip;
  if (!tip || tip.history.atTip || isBehindItsStack(tip, plan.request, state, policy)) return false;
  return tip.lastEnding?.kind === "checked" && tip.lastEnding.textHash === plan.textHash;
}

function repairConflict(pull: OpenPullState, policy: Policy): WorkPlan {
  const { number, notes, head } = pull;
  const conflict = `The ticket's pull request #${number} conflicts with its base.`;
  if (!notes) return skipFor("needs-person", [conflict, howToFix(policy)], pull);

  const limit = isLeftToPerson(notes, head) ? "handed-over" : findRepairLimit(notes, head, policy.repairs);
  if (!limit) return { kind: "repair", pull: number };

  const why = describeRepairLimit(limit, policy.repairs);
  const skip = skipFor("needs-person", [conflict, why, howToFix(policy)], pull);
  if (notes.isHandedOver || policy.repairs === 0) return skip;
  return { ...skip, handOver: { kind: "conflict", why } };
}

function howToFix({ advice }: Policy): string {
  return `Push a fix, or ask for one on the pull request, in a comment that starts with \`${advice.triggerPhrase}\`.`;
}
