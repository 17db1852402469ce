import type { Options } from "../contract/options/options.js";
import { type Reason, totalCost } from "../contract/result.js";
import { formatCost, formatCount } from "../contract/wording.js";
import type { Budget } from "./budget.js";
import { costOf } from "./relay/prices.js";
import type { Usage } from "./relay/usage.js";
import type { ClaudeResultEvent } from "./stream.js";

export type Limits = Pick<Options, "maxTurns" | "maxCost" | "idleTimeout">;

/** A limit on model calls, and how many calls are left under it. A `limit` of 0 means that there is no limit. */
interface CallLimit {
  limit: number;
  left: number;
}

/** Counts the cost and the model calls of one conversation, over all its attempts. */
export class Meter {
  /** How much of this conversation's cost has been taken from the run's budget so far. */
  private chargedUsd = 0;
  private calls = 0;
  /**
   * The cost that Offshoot has worked out from the token counts in the API's responses, as they passed through its
   * proxy.
   */
  private relayedUsd = 0;
  /** The cost that claude itself has reported, or null if that is unknown. */
  private reportedUsd: number | null = 0;
  /**
   * If set, the cost that claude reports is ignored, and only the calls that Offshoot's proxy sees are counted. This is
   * for resuming an earlier run's conversation, where claude's total includes what that run already paid.
   */
  countsRelayOnly = false;
  /**
   * The meters of all agents on this ticket, such as the author and the reviewer. They share `max-cost` and
   * `max-turns`.
   */
  private readonly ticketMeters: Meter[];

  /**
   * `roleTurns` is the limit on model calls that the agent's role sets with `maxTurns`. It applies to this agent alone,
   * while the other limits cover all agents on the ticket together.
   */
  constructor(
    private readonly limits: Limits & { roleTurns?: number },
    private readonly isRelayed: boolean,
    private readonly budget: Budget,
    sharesWith?: Meter,
  ) {
    this.ticketMeters = sharesWith?.ticketMeters ?? [];
    this.ticketMeters.push(this);
  }

  /** The cost of all the ticket's conversations together, or null if that is unknown. */
  get costUsd(): number | null {
    return totalCost(this.ticketMeters.map(({ ownUsd }) => ownUsd));
  }

  /** The limit that forbids another model call, or null if no limit has been reached. */
  get exhausted(): Reason | null {
    const { maxCost } = this.limits;
    if (maxCost > 0 && (this.costUsd ?? 0) >= maxCost) return this.limitReason("max-cost");
    if (this.nearestCallLimit.left <= 0) return this.limitReason("max-turns");
    return this.budget.exhausted;
  }

  limitReason(code: "max-cost" | "max-turns"): Reason {
    const limit =
      code === "max-cost" ? formatCost(this.limits.maxCost) : formatCount(this.nearestCallLimit.limit, "model call");
    return { code, message: `The agent reached its limit of ${limit}. Raise \`${code}\`, or run again to continue.` };
  }

  countCall(): void {
    this.calls += 1;
  }

  /** Adds the cost of a finished call. If the API refused the call, `usage` is null and the call is not counted. */
  settleCall(model: string, usage: Usage | null): void {
    if (usage) this.relayedUsd += costOf(model, usage);
    else this.calls -= 1;

    this.chargeBudget();
  }

  /**
   * Records the cost that claude reports when it exits. That figure is a running total, which includes the earlier
   * attempts.
   */
  recordResult(envelope: ClaudeResultEvent | null): void {
    if (this.countsRelayOnly) return;

    if (this.isRelayed) {
      this.reportedUsd = envelope?.total_cost_usd ?? this.reportedUsd;
    } else {
      // With the user's own login, Offshoot does not see the model calls, so it relies on claude's final report. If
      // claude exited without one, the cost is unknown.
      this.reportedUsd = envelope?.total_cost_usd ?? null;
      this.calls += envelope?.num_turns ?? 0;
    }
    this.chargeBudget();
  }

  /**
   * Returns the flags that make claude stop when the remaining cost or model calls are used up. There are none if the
   * calls pass through Offshoot's proxy, which enforces the limits itself.
   */
  limitFlags(): string[] {
    if (this.isRelayed) return [];
    const flags: string[] = [];

    const calls = this.nearestCallLimit;
    if (calls.limit > 0) flags.push(`--max-turns=${calls.left}`);

    const { maxCost } = this.limits;
    let leftUsd = this.budget.leftUsd;
    if (maxCost > 0) leftUsd = Math.min(leftUsd, maxCost - (this.costUsd ?? 0));
    if (Number.isFinite(leftUsd)) flags.push(`--max-budget-usd=${leftUsd}`);

    return flags;
  }

  private get ownUsd(): number | null {
    if (!this.isRelayed) return this.reportedUsd;

    // The higher of the two costs counts, because either can be too low. claude does not see model calls that the agent
    // makes from a shell, and Offshoot's price list may lack a new model.
    return Math.max(this.relayedUsd, this.reportedUsd ?? 0);
  }

  /** The ticket's or the role's limit on model calls, whichever has fewer calls left. */
  private get nearestCallLimit(): CallLimit {
    const ticketCalls = this.ticketMeters.reduce((sum, { calls }) => sum + calls, 0);
    const ofTicket = callLimit(this.limits.maxTurns, ticketCalls);
    const ofRole = callLimit(this.limits.roleTurns, this.calls);
    return ofRole.left < ofTicket.left ? ofRole : ofTicket;
  }

  private chargeBudget(): void {
    const unchargedUsd = Math.max(0, (this.ownUsd ?? 0) - this.chargedUsd);
    this.chargedUsd += unchargedUsd;
    this.budget.spend(unchargedUsd);
  }
}

function callLimit(limit: number | undefined, calls: number): CallLimit {
  if (!limit) return { limit: 0, left: Number.POSITIVE_INFINITY };
  return { limit, left: limit - calls };
}
