import type { Reason } from "../contract/result.js";
import { formatDuration } from "../contract/wording.js";

// Node fires a timer at once if its delay is longer than this.
const MAX_TIMER_MS = 2 ** 31 - 1;

/** A time limit whose `signal` aborts when the time is up. Changing the system's clock does not affect it. */
export class Deadline implements Disposable {
  private readonly controller = new AbortController();
  readonly signal = this.controller.signal;
  private timer: NodeJS.Timeout | undefined;
  private endsAt = 0;
  private isDisposed = false;

  /** A `limitMs` of 0 means that there is no limit. `reason` is what the signal aborts with. */
  constructor(
    private readonly limitMs: number,
    private reason: unknown,
  ) {
    this.renew();
  }

  /** Restarts the countdown with the full time. */
  renew(): void {
    this.startTimer(this.limitMs || Number.POSITIVE_INFINITY);
  }

  extend(ms: number): void {
    this.startTimer(this.remainingMs + ms);
  }

  /** Cuts the remaining time down to `ms`, unless less than that is left already. */
  shorten(ms: number, reason: unknown): void {
    if (ms >= this.remainingMs) return;

    this.reason = reason;
    this.startTimer(ms);
  }

  /** Pauses the countdown until the result is disposed of. */
  pause(): Disposable {
    const { remainingMs } = this;
    this.startTimer(Number.POSITIVE_INFINITY);
    return { [Symbol.dispose]: () => this.startTimer(remainingMs) };
  }

  abort(reason: unknown): void {
    this.controller.abort(reason);
  }

  [Symbol.dispose](): void {
    this.isDisposed = true;
    clearTimeout(this.timer);
  }

  private get remainingMs(): number {
    return Math.max(0, this.endsAt - performance.now());
  }

  private startTimer(remainingMs: number): void {
    clearTimeout(this.timer);
    this.endsAt = performance.now() + remainingMs;
    if (this.isDisposed || !Number.isFinite(remainingMs)) return;

    this.timer = setTimeout(() => this.abort(this.reason), Math.min(remainingMs, MAX_TIMER_MS));
  }
}

/** Starts a stopwatch, and returns a function that says how many milliseconds have passed since. */
export function stopwatch(): () => number {
  const startedAt = performance.now();
  return () => Math.round(performance.now() - startedAt);
}

/** Starts the time limit that the option `timeout` sets. */
export function timeLimit(ms: number): Deadline {
  const message = `The time limit of ${formatDuration(ms)} ran out. Raise \`timeout\`, or run again to continue.`;
  return new Deadline(ms, { code: "timeout", message } satisfies Reason);
}

/** Returns why a signal aborted, or null if it has not. Use this only on a signal that aborts with a `Reason`. */
export function abortReason(signal: AbortSignal): Reason | null {
  if (!signal.aborted) return null;
  return signal.reason as Reason;
}
