// Chooses how a ticket's work is delivered: to its branch, to a pull request, or through the merge queue to the base.

import type { Reason } from "../contract/result.js";
import type { TicketSpec } from "../contract/ticket-spec.js";
import type { GitHub } from "../github/client.js";
import { getPull } from "../github/pulls/pulls.js";
import { noteStack } from "../state/github/pull-state.js";
import { retargetPull } from "../state/github/stacks.js";
import type { OpenPullState } from "../state/ticket-state.js";
import { BranchDelivery } from "./branch.js";
import type { Delivery, DeliveryContext } from "./delivery.js";
import { ForeignPullDelivery } from "./foreign-pull.js";
import { MergeDelivery, type MergeQueueAccess } from "./merge.js";
import { PullRequestDelivery } from "./pull/pull-request.js";

/**
 * The Action's post step, which saves the work of a killed run, has no merge queue and may have no GitHub token. Where
 * the chosen delivery needs one that is missing, the work goes only to the ticket's branch.
 */
export function deliveryFor(context: DeliveryContext, queued: MergeQueueAccess | null): Delivery {
  const { github, branch } = context;
  const { target } = branch.spec;

  if (target.kind === "base" && queued) return new MergeDelivery(context, queued);
  if (target.kind === "own-pull" && github) return new PullRequestDelivery(context, github);

  switch (target.kind) {
    case "foreign-pull":
      return new ForeignPullDelivery(context, target.headBranch);
    case "base":
    case "own-pull":
    case "branch":
    case "report":
      return new BranchDelivery(context);
  }
}

/**
 * Changes an open pull request's base branch if needed, as when the pull request that it was stacked on has been
 * merged. This comes before the push, since only a push starts CI against the new base. Returns the reason why work
 * cannot begin, if GitHub refuses.
 */
export async function retargetPullForStack(
  { target, baseName, stack }: TicketSpec,
  pull: OpenPullState | null,
  github: GitHub | null,
): Promise<Reason | null> {
  if (target.kind === "report" || !github || !pull) return null;
  if (!pull.needsRetarget && !pull.needsStackNote) return null;

  const current = await getPull(github, pull.number);
  if (current.base.ref !== baseName) {
    const result = await retargetPull(github, current, baseName);
    if (result.kind === "refused") return { code: "pr-refused", message: result.message };
  }

  if (pull.needsStackNote && stack) await noteStack(github, current, stack);
  return null;
}
