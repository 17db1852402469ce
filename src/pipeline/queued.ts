import { isInMergeQueue } from "../github/pulls/merge-queue.js";
import type { Policy, WorkPlan } from "../state/decide/plan.js";
import { pullToChange, skipQueued } from "../state/decide/queued.js";
import type { TicketState } from "../state/ticket-state.js";
import type { DecisionSources } from "./decision-inputs.js";

/** Returns a skip if the plan would change a pull request that is in GitHub's merge queue, and otherwise the plan. */
export async function skipIfQueued(
  plan: WorkPlan,
  state: TicketState,
  policy: Policy,
  { github, warn }: Pick<DecisionSources, "github" | "warn">,
): Promise<WorkPlan> {
  const pull = pullToChange(plan, state, policy);
  if (!pull || !github) return plan;

  const isQueued = await isInMergeQueue(github, pull.number, warn);
  return isQueued ? skipQueued(plan, pull) : plan;
}
