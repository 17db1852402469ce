// The reasons for which a workflow's step leaves a pull request alone.

import type { WorkRequest } from "../../contract/request.js";
import { describeRepairLimit } from "../github/repairs.js";
import { isOnlyMerge } from "../history.js";
import type { TicketState } from "../ticket-state.js";
import type { Policy, SkipPlan } from "./plan.js";

/** A step commits at most once after each commit by somebody else, so two steps cannot keep each other going. */
export function answersItself(_request: WorkRequest, { steps }: TicketState, { step }: Policy): SkipPlan | null {
  if (step?.cause !== "commit" || !steps?.stepsAtTip.includes(step.name)) return null;

  const message =
    "This step has already committed to the pull request, and nobody has since. A step does not answer its own commit.";
  return { kind: "skip", reason: { code: "done", message } };
}

/** On Offshoot's own pull request, a step's checked commit would pass the ticket's unfinished work off as done. */
export function ticketUnfinished(_request: WorkRequest, { pull, tips }: TicketState, policy: Policy): SkipPlan | null {
  const { step, isPrompted, target, advice } = policy;
  if (!step || !isPrompted || !target.commits || target.foreignHead !== null) return null;
  if (pull?.status !== "open" || !tips.pull) return null;

  const { endings, atTip } = tips.pull.history;
  const last = endings.find((ending) => !isOnlyMerge(ending));
  if (last?.kind !== "unfinished" || last.step === step.name) return null;

  const isFinishedByPerson = atTip === null && !pull.draft;
  if (isFinishedByPerson) return null;

  const sentences = [
    "Offshoot's work on this pull request is unfinished, and a step adds nothing to it until it is.",
    `To go on with that work, write a comment that starts with \`${advice.triggerPhrase}\`.`,
  ];
  return { kind: "skip", reason: { code: "not-ready", message: sentences.join(" ") } };
}

export function ciRunsUsedUp(_request: WorkRequest, { steps }: TicketState, policy: Policy): SkipPlan | null {
  if (!steps || !isCountedCiRun(policy) || steps.ciRuns < policy.repairs) return null;

  const sentences = [
    describeRepairLimit("used-up", policy.repairs),
    `Push a commit, which starts the count again, or ask in a comment that starts with \`${policy.advice.triggerPhrase}\`.`,
  ];
  const why = sentences.join(" ");
  const plan: SkipPlan = { kind: "skip", reason: { code: "needs-person", message: why } };

  // With `repairs: 0`, nobody is waiting for Offshoot to fix anything.
  if (policy.repairs === 0) return plan;
  return { ...plan, handOver: { kind: "red-ci", why, personsCommit: steps.personsCommit } };
}

/** Whether CI started a run that may commit to a person's pull request. Offshoot's own have a count in their marker. */
export function isCountedCiRun({ step, target }: Policy): boolean {
  return step?.cause === "ci" && target.foreignHead !== null;
}
