import type { Reason, TicketResult } from "../contract/result.js";
import { formatList } from "../contract/wording.js";
import type { PullBelow, StackPlace } from "../pipeline/context.js";
import type { PlannedTicket } from "../tickets/plan.js";

interface OpenPull extends PullBelow {
  id: string;
  below: OpenPull | null;
}

/**
 * With the option `stack`, a ticket's pull request is based on the open pull request of its dependency. This class
 * tracks which open pull request holds the work of each ticket of a run.
 */
export class Stacks {
  private readonly pulls = new Map<PlannedTicket, OpenPull>();
  /** The tickets whose branches must merge in the base's new commits, because a ticket stacked above needs them. */
  private readonly mustFollowBase = new Set<PlannedTicket>();

  constructor(plan: readonly PlannedTicket[]) {
    // Suppose that ticket C depends on A, which is merged, and on B, whose pull request is open. C's branch starts from
    // B's, so C gets A's work only if B's branch merges in the base's new commits.
    for (const { dependsOn, waitsFor } of plan) {
      if (dependsOn.length <= 1) continue;
      for (const dependency of waitsFor) this.mustFollowBase.add(dependency);
    }

    // A loop over a Set also visits the items that are added during the loop, so this reaches the bottom of each stack.
    for (const { waitsFor } of this.mustFollowBase) {
      for (const dependency of waitsFor) this.mustFollowBase.add(dependency);
    }
  }

  placeOf(planned: PlannedTicket): StackPlace {
    const [below = null] = this.stackTopsBelow(planned);
    return { below, followsBase: this.mustFollowBase.has(planned) };
  }

  /** A pull request can have only one base, so a ticket is blocked while its dependencies are on different stacks. */
  findBlockReason(planned: PlannedTicket): Reason | null {
    const tops = this.stackTopsBelow(planned);
    if (tops.length <= 1) return null;

    const names = formatList(tops.map(({ id, number }) => `${id} (#${number})`));
    return {
      code: "blocked",
      message: `This ticket depends on ${names}, which are on different stacks of pull requests. Its own pull request can build on only one stack. Merge all but one of those pull requests, and run this ticket again.`,
    };
  }

  /**
   * Records a ticket's result, and says whether the ticket has left a pull request that its dependents can build on.
   */
  recordResult(planned: PlannedTicket, { id, status, branch, pullRequest, pushed }: TicketResult): boolean {
    const [below = null] = this.stackTopsBelow(planned);
    if (status === "succeeded" && branch && pullRequest) {
      this.pulls.set(planned, { id, branch, number: pullRequest.number, below });
      return true;
    }

    // A ticket that only wrote a report, or that was merged into the branch below it, adds no pull request to the
    // stack.
    if (below) this.pulls.set(planned, below);

    // An automatic repair that pushed nothing has left its pull request unchanged. So even if the repair failed, the
    // tickets that are stacked on that pull request may still run.
    return planned.request.kind === "repair" && status !== "cancelled" && !pushed;
  }

  /** Finds the open pull requests that hold a ticket's dependencies, and keeps the highest one of each stack. */
  private stackTopsBelow({ waitsFor }: PlannedTicket): OpenPull[] {
    const pulls = [...new Set(waitsFor.flatMap((dependency) => this.pulls.get(dependency) ?? []))];
    return pulls.filter((pull) => !pulls.some((other) => isAbove(other, pull)));
  }
}

function isAbove({ below }: OpenPull, other: OpenPull): boolean {
  if (below === null) return false;
  return below === other || isAbove(below, other);
}
