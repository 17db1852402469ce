import type { Ticket } from "./ticket.js";

/** What a way of delivery needs from the steps before it. Code outside deliver/ goes by these, and never by a name. */
export interface DeliveryRules {
  /** Whether the work is a commit. If it is not, the agent only reads. */
  commits: boolean;
  /** Whether Offshoot keeps a pull request for the ticket's branch. */
  opensPull: boolean;
  /** Whether the work goes into the base with no person in between, so that it must pass on the base as that is now. */
  movesBase: boolean;
}

/** The values of `deliver`. */
export const DELIVERIES = {
  report: { commits: false, opensPull: false, movesBase: false },
  commit: { commits: true, opensPull: false, movesBase: false },
  pr: { commits: true, opensPull: true, movesBase: false },
  merge: { commits: true, opensPull: false, movesBase: true },
} satisfies Record<string, DeliveryRules>;

export type DeliveryName = keyof typeof DELIVERIES;

export const DELIVERY_NAMES = Object.keys(DELIVERIES) as [DeliveryName, ...DeliveryName[]];

export function deliveryRules({ deliver }: { deliver: DeliveryName }): DeliveryRules {
  return DELIVERIES[deliver];
}

interface CommonTarget extends DeliveryRules {
  /** What is saved, to make the same target again. */
  delivery: DeliveryName;
  /** The commit of somebody else's that the work is added to. Its history is theirs, and counts as the old code. */
  foreignHead: string | null;
}

/** Where a ticket's work goes. It is settled before the checks, so that they see what will be delivered. */
export type Target = CommonTarget &
  (
    | { kind: "report" }
    | { kind: "branch" }
    | { kind: "own-pull" }
    | { kind: "foreign-pull"; headBranch: string }
    | { kind: "base" }
  );

export function targetOf(delivery: DeliveryName, ticket: Ticket): Target {
  const common = { ...DELIVERIES[delivery], delivery, foreignHead: null };
  const pull = ticket.github?.pull;
  if (delivery === "report") return { ...common, kind: "report" };

  // A person's pull request gets commits, and its description stays theirs.
  if (pull && !pull.isOwn) {
    const { headBranch, headCommit } = pull;
    return { ...common, ...DELIVERIES.commit, kind: "foreign-pull", headBranch, foreignHead: headCommit };
  }

  switch (delivery) {
    case "commit":
      return { ...common, kind: "branch" };
    case "pr":
      return { ...common, kind: "own-pull" };
    case "merge":
      // A ticket on a pull request cannot go round it.
      return pull ? targetOf("pr", ticket) : { ...common, kind: "base" };
  }
}
