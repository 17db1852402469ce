// The one place that asks which kind of `Target` a ticket has.

import type { Reason } from "../contract/result.js";
import type { TicketSpec } from "../contract/ticket-spec.js";
import type { GitHub } from "../github/client.js";
import { getPull } from "../github/pulls/pulls.js";
import { noteStack } from "../state/github/pull-state.js";
import { retarget } from "../state/github/stacks.js";
import type { OpenPullState } from "../state/ticket-state.js";
import { BranchDelivery } from "./branch.js";
import type { Delivery, DeliveryContext } from "./delivery.js";
import { ForeignPullDelivery } from "./foreign-pull.js";
import { MergeDelivery, type Queued } from "./merge.js";
import { PullRequestDelivery } from "./pull/pull-request.js";

/** The post step has no queue, and may have no token. It then gets the work as far as the branch. */
export function deliveryFor(context: DeliveryContext, queued: Queued | null): Delivery {
  const { github, branch } = context;
  const { target } = branch.spec;
  switch (target.kind) {
    case "base":
      return queued ? new MergeDelivery(context, queued) : new BranchDelivery(context);
    case "own-pull":
      return github ? new PullRequestDelivery(context, github) : new BranchDelivery(context);
    case "foreign-pull":
      return new ForeignPullDelivery(context, target.headBranch);
    case "branch":
    case "report":
      return new BranchDelivery(context);
  }
}

/**
 * Puts an open pull request where its stack has it. That comes before the push, since only a push starts CI against
 * the new base. Gives why the work cannot begin, or null.
 */
export async function prepareTarget(
  { target, baseName, stack }: TicketSpec,
  pull: OpenPullState | null,
  github: GitHub | null,
): Promise<Reason | null> {
  if (target.kind === "report" || !github || !pull || !(pull.needsRetarget || pull.needsStackNote)) return null;

  const current = await getPull(github, pull.number);
  const error = current.base.ref === baseName ? null : await retarget(github, current, baseName);
  if (error !== null) return { code: "pr-refused", message: error };

  if (pull.needsStackNote && stack) await noteStack(github, current, stack);
  return null;
}
