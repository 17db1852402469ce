import type { Reason } from "../contract/result.js";
import { formatCost } from "../contract/wording.js";

const MIN_WAIT_MS = 1000;
const MAX_OVERDUE_WAIT_MS = 60_000;

/** Tracks what all the agents of a run spend together, and whether the model's API still accepts their key. */
export class Budget {
  private readonly closed = new AbortController();
  private spentUsd = 0;
  /** When the API began to refuse calls because of the account's usage limit. A successful call clears this. */
  private limitReachedAt: number | undefined;

  /** A `limitUsd` of 0 means that there is no limit. `limitWaitMs` is the `limit-wait` option. */
  constructor(
    private readonly limitUsd: number,
    private readonly limitWaitMs: number,
  ) {}

  /** Aborts when the model's API has refused the key, because every agent of the run would be refused too. */
  get signal(): AbortSignal {
    return this.closed.signal;
  }

  get leftUsd(): number {
    if (this.limitUsd > 0) return Number((this.limitUsd - this.spentUsd).toFixed(6));
    return Number.POSITIVE_INFINITY;
  }

  /** The reason why no agent may call the model again, or null while calls are still allowed. */
  get exhausted(): Reason | null {
    if (this.signal.aborted) return this.signal.reason as Reason;
    if (this.leftUsd > 0) return null;

    const message = `The run reached its limit of ${formatCost(this.limitUsd)}. Raise \`max-run-cost\`, or run again to continue.`;
    return { code: "max-run-cost", message };
  }

  spend(usd: number): void {
    this.spentUsd += usd;
  }

  /**
   * Returns the milliseconds until a usage limit resets, or null if that time is unknown or longer than `limit-wait`
   * allows.
   */
  waitForReset(resetsAt: number | null): number | null {
    if (resetsAt === null) return null;
    this.limitReachedAt ??= performance.now();

    // The usage limit may still be in force after its announced reset time, if the API is late or this machine's clock
    // is ahead. In that case, the later the reset is, the longer Offshoot waits before the next try, up to a minute.
    const untilResetMs = resetsAt - Date.now();
    const overdueMs = Math.min(-untilResetMs, MAX_OVERDUE_WAIT_MS);
    const waitMs = Math.max(MIN_WAIT_MS, untilResetMs, overdueMs);

    const waitedMs = performance.now() - this.limitReachedAt;
    return waitedMs + waitMs <= this.limitWaitMs ? waitMs : null;
  }

  /** Records that the model has answered a call, so the usage limit is no longer in force. */
  onServed(): void {
    this.limitReachedAt = undefined;
  }

  /** Stops every agent of the run. */
  close(reason: Reason): void {
    this.closed.abort(reason);
  }
}
