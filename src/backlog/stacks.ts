import type { Reason, TicketResult } from "../contract/result.js";
import { listed } from "../contract/wording.js";
import type { PullBelow, StackPlace } from "../pipeline/context.js";
import type { Planned } from "../tickets/plan.js";

interface OpenPull extends PullBelow {
  id: string;
  below: OpenPull | null;
}

/** Under `stack`: which open pull request has the work of each ticket of a run. */
export class Stacks {
  private readonly pulls = new Map<Planned, OpenPull>();
  private readonly followers: Set<Planned>;

  constructor(plan: readonly Planned[]) {
    // A ticket with several dependencies gets those that are merged only through the stack of the one that is not.
    this.followers = new Set(plan.flatMap(({ dependsOn, waitsFor }) => (dependsOn.length > 1 ? waitsFor : [])));
    for (const { waitsFor } of this.followers) for (const lower of waitsFor) this.followers.add(lower);
  }

  placeOf(planned: Planned): StackPlace {
    return { below: this.topsBelow(planned)[0] ?? null, followsBase: this.followers.has(planned) };
  }

  /** A pull request has one base. */
  whyWaiting(planned: Planned): Reason | null {
    const tops = this.topsBelow(planned);
    if (tops.length <= 1) return null;
    const names = listed(tops.map(({ id, number }) => `${id} (#${number})`));
    return {
      code: "blocked",
      message: `This ticket depends on ${names}, which are on different stacks. Merge all but one of them, and run this ticket again.`,
    };
  }

  /** Says whether the ticket has left a pull request that its dependents can build on. */
  add(planned: Planned, { id, status, branch, pullRequest, pushed }: TicketResult): boolean {
    const [below = null] = this.topsBelow(planned);
    const own = status === "succeeded" && branch && pullRequest && { id, branch, number: pullRequest.number, below };
    // A report, or a ticket that was merged into the branch below, adds nothing to the stack.
    const pull = own || below;
    if (pull) this.pulls.set(planned, pull);
    // A repair that has pushed nothing leaves the pull request as those above it know it.
    return Boolean(own) || (planned.request.kind === "repair" && status !== "cancelled" && !pushed);
  }

  /** The highest open pull request of each stack that has work of a ticket's dependencies. */
  private topsBelow({ waitsFor }: Planned): OpenPull[] {
    const pulls = [...new Set(waitsFor.flatMap((dependency) => this.pulls.get(dependency) ?? []))];
    return pulls.filter((pull) => !pulls.some((other) => isAbove(other, pull)));
  }
}

function isAbove({ below }: OpenPull, other: OpenPull): boolean {
  return below !== null && (below === other || isAbove(below, other));
}
