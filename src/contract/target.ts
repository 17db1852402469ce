import type { Ticket } from "./ticket.js";

/**
 * What one value of the option `deliver`, such as `pr`, implies. Code outside deliver/ reads these fields instead of
 * comparing `deliver` with a name.
 */
export interface DeliveryRules {
  /** Whether the work is committed. If it is not, the agent may only read files. */
  commits: boolean;
  /** Whether Offshoot opens and updates a pull request for the ticket's branch. */
  opensPull: boolean;
  /**
   * Whether Offshoot itself puts the work on the base. The work must then pass the checks on the base's latest commit.
   */
  movesBase: boolean;
}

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
  /** The option `deliver`. It is saved with the ticket, so that `continue` and `check` deliver in the same way. */
  delivery: DeliveryName;
  /**
   * If the work is added to a pull request that a person opened, this is that pull request's last commit. The checks
   * then look only at what the agent changed after it.
   */
  foreignHead: string | null;
}

/**
 * Where a ticket's work is delivered: as a report, or to a branch, a pull request or the base. This is chosen before
 * the checks run, so that they check exactly what will be delivered.
 */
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

  // On a pull request that a person opened, Offshoot only adds commits, and leaves the description alone.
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
      // Work on an open pull request must stay on that pull request, and may not bypass it by going straight to the
      // base.
      if (pull) return targetOf("pr", ticket);
      return { ...common, kind: "base" };
  }
}
