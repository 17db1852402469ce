import type { Options } from "../contract/options/options.js";
import { type Reason, totalCost } from "../contract/result.js";
import { counted, dollars } from "../contract/wording.js";
import type { Budget } from "./budget.js";
import { costOf } from "./relay/prices.js";
import type { Usage } from "./relay/usage.js";
import type { Envelope } from "./stream.js";

export type Limits = Pick<Options, "maxTurns" | "maxCost" | "idleTimeout">;

/** What one conversation has spent, over all its attempts. */
export class Meter {
  private chargedUsd = 0;
  private calls = 0;
  private relayedUsd = 0;
  private reportedUsd: number | null = 0;
  /** Set for the conversation of an earlier run, since claude's total then includes what that run paid for. */
  countsRelayOnly = false;
  /** The conversations of one ticket, which share its limits. */
  private readonly all: Meter[];

  /** `roleTurns` limits this conversation alone. */
  constructor(
    private readonly limits: Limits & { roleTurns?: number },
    private readonly isRelayed: boolean,
    private readonly budget: Budget,
    sharesWith?: Meter,
  ) {
    this.all = sharesWith?.all ?? [];
    this.all.push(this);
  }

  /** For the whole ticket. */
  get costUsd(): number | null {
    return totalCost(this.all.map(({ ownUsd }) => ownUsd));
  }

  /** The relay also sees calls from a shell, while claude may know a newer price: the larger figure is the truer. */
  private get ownUsd(): number | null {
    return this.isRelayed ? Math.max(this.relayedUsd, this.reportedUsd ?? 0) : this.reportedUsd;
  }

  /** The limit on calls that is nearest, and how many are left under it. */
  private get turns(): { limit: number; left: number } {
    const { maxTurns, roleTurns } = this.limits;
    const under = (limit: number | undefined, calls: number): { limit: number; left: number } =>
      limit ? { limit, left: limit - calls } : { limit: 0, left: Number.POSITIVE_INFINITY };
    const ofTicket = under(
      maxTurns,
      this.all.reduce((sum, { calls }) => sum + calls, 0),
    );
    const ofRole = under(roleTurns, this.calls);
    return ofRole.left < ofTicket.left ? ofRole : ofTicket;
  }

  /** The limit that forbids another model call, if one does. */
  get exhausted(): Reason | null {
    const { maxCost } = this.limits;
    if (maxCost > 0 && (this.costUsd ?? 0) >= maxCost) return this.limitReason("max-cost");
    return this.turns.left <= 0 ? this.limitReason("max-turns") : this.budget.exhausted;
  }

  limitReason(code: "max-cost" | "max-turns"): Reason {
    const limit = code === "max-cost" ? dollars(this.limits.maxCost) : counted(this.turns.limit, "model call");
    return { code, message: `The agent reached its limit of ${limit}. Raise \`${code}\`, or run again to continue.` };
  }

  countCall(): void {
    this.calls += 1;
  }

  /** A call that the API turned away costs nothing, and is no turn. */
  settleCall(model: string, usage: Usage | null): void {
    if (usage) this.relayedUsd += costOf(model, usage);
    else this.calls -= 1;
    this.charge();
  }

  /** The total includes the earlier attempts. One that ends with no result leaves it unknown. */
  takeReport(envelope: Envelope | null): void {
    if (this.countsRelayOnly) return;
    this.reportedUsd = envelope?.total_cost_usd ?? (this.isRelayed ? this.reportedUsd : null);
    if (!this.isRelayed) this.calls += envelope?.num_turns ?? 0;
    this.charge();
  }

  private charge(): void {
    const more = Math.max(0, (this.ownUsd ?? 0) - this.chargedUsd);
    this.chargedUsd += more;
    this.budget.spend(more);
  }

  /** Without a relay, claude itself has to keep to what is left. */
  limitFlags(): string[] {
    if (this.isRelayed) return [];
    const { maxCost } = this.limits;
    const ticketUsd = maxCost > 0 ? maxCost - (this.costUsd ?? 0) : Number.POSITIVE_INFINITY;
    const leftUsd = Math.min(ticketUsd, this.budget.leftUsd);
    return [
      ...(this.turns.limit > 0 ? [`--max-turns=${this.turns.left}`] : []),
      ...(Number.isFinite(leftUsd) ? [`--max-budget-usd=${leftUsd}`] : []),
    ];
  }
}
