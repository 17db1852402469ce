import type { Reason } from "../contract/result.js";
import { dollars } from "../contract/wording.js";

/** What all the agents of a run may spend together, and whether the model will still serve them. */
export class Budget {
  private readonly closed = new AbortController();
  private spentUsd = 0;

  /** When the usage limit was first found spent, since the last call that was served. */
  private spentAt: number | undefined;

  /** `limitUsd` is 0 for no limit. */
  constructor(
    private readonly limitUsd: number,
    private readonly limitWaitMs: number,
  ) {}

  /** Aborts when the model's API has turned the key away, which it would then do for every agent. */
  get signal(): AbortSignal {
    return this.closed.signal;
  }

  get leftUsd(): number {
    return this.limitUsd > 0 ? Number((this.limitUsd - this.spentUsd).toFixed(6)) : Number.POSITIVE_INFINITY;
  }

  /** Why no agent may call the model again, if that is so. */
  get exhausted(): Reason | null {
    if (this.signal.aborted) return this.signal.reason as Reason;
    if (this.leftUsd > 0) return null;
    const message = `The run reached its limit of ${dollars(this.limitUsd)}. Raise \`max-run-cost\`, or run again to continue.`;
    return { code: "max-run-cost", message };
  }

  spend(usd: number): void {
    this.spentUsd += usd;
  }

  /** How long to wait for a spent usage limit. Null if it is not known to reset within `limit-wait`. */
  waitForReset(resetsAt: number | null): number | null {
    if (resetsAt === null) return null;
    this.spentAt ??= performance.now();
    const leftMs = resetsAt - Date.now();
    // The reset may be late, or this machine's clock ahead.
    const waitMs = Math.max(1000, leftMs, Math.min(-leftMs, 60_000));
    return performance.now() - this.spentAt + waitMs <= this.limitWaitMs ? waitMs : null;
  }

  onServed(): void {
    this.spentAt = undefined;
  }

  close(reason: Reason): void {
    this.closed.abort(reason);
  }
}
