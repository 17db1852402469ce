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
  /** For each ticket whose pull request was closed, and each that is stacked above it, the id of the former. */
  private readonly declined = new Map<PlannedTicket, string>();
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
    return { below, followsBase: this.mustFollowBase.has(planned), declinedBelow: this.declinedBelow(planned) };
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
   * Records a ticket's result, and says whether its dependents may start. They may if they can build on its pull
   * request. They also may if that was closed, since their own pull requests then need a person.
   */
  recordResult(planned: PlannedTicket, result: TicketResult): boolean {
    const { id, status, reason, branch, pullRequest, pushed } = result;
    const declined = reason?.code === "declined" ? id : this.declinedBelow(planned);
    if (declined) {
      this.declined.set(planned, declined);
      return true;
    }

    const [below = null] = this.stackTopsBelow(planned);
    const isFinished = status === "succeeded" || isFinishedButLeftAlone(result);
    if (isFinished && branch && pullRequest) {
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

  private declinedBelow({ waitsFor }: PlannedTicket): string | null {
    return waitsFor.map((dependency) => this.declined.get(dependency)).find(Boolean) ?? null;
  }

  /** Finds the open pull requests that hold a ticket's dependencies, and keeps the highest one of each stack. */
  private stackTopsBelow({ waitsFor }: PlannedTicket): OpenPull[] {
    const pulls = [...new Set(waitsFor.flatMap((dependency) => this.pulls.get(dependency) ?? []))];
    return pulls.filter((pull) => !pulls.some((other) => isAbove(other, pull)));
  }
}

/** Whether a ticket was skipped only because its finished pull request has a person's commits or is queued. */
function isFinishedButLeftAlone({ reason, commit }: TicketResult): boolean {
  return (reason?.code === "taken" || reason?.code === "queued") && commit !== null;
}

function isAbove({ below }: OpenPull, other: OpenPull): boolean {
  if (below === null) return false;
  return below === other || isAbove(below, other);
}
