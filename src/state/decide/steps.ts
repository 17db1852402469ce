// Keeps the steps of a workflow from working on a pull request without end.

import type { WorkRequest } from "../../contract/request.js";
import { describeRepairLimit } from "../github/repairs.js";
import type { TicketState } from "../ticket-state.js";
import type { Policy, SkipPlan } from "./plan.js";

/** A step commits at most once after each commit by somebody else, so two steps cannot keep each other going. */
export function answersItself(_request: WorkRequest, { steps }: TicketState, { step }: Policy): SkipPlan | null {
  if (step?.cause !== "commit" || !steps?.stepsAtTip.includes(step.name)) return null;

  const message =
    "This step has already committed to the pull request, and nobody has since. A step does not answer its own commit.";
  return { kind: "skip", reason: { code: "done", message } };
}

export function ciRunsUsedUp(_request: WorkRequest, { steps }: TicketState, policy: Policy): SkipPlan | null {
  if (!steps || !isCountedCiRun(policy) || steps.ciRuns < policy.repairs) return null;

  const sentences = [
    describeRepairLimit("used-up", policy.repairs),
    `Push a commit, which starts the count again, or ask in a comment that starts with \`${policy.advice.triggerPhrase}\`.`,
  ];
  return { kind: "skip", reason: { code: "needs-person", message: sentences.join(" ") } };
}

/** Whether CI started a run that may commit to a person's pull request. Offshoot's own have a count in their marker. */
export function isCountedCiRun({ step, target }: Policy): boolean {
  return step?.cause === "ci" && target.foreignHead !== null;
}
