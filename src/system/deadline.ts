import type { Reason } from "../contract/result.js";
import { duration } from "../contract/wording.js";

// Node's timers fire at once when given more than this.
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A signal that aborts when the time is up, by a clock that cannot be set. */
export class Deadline implements Disposable {
  private readonly controller = new AbortController();
  readonly signal = this.controller.signal;
  private timer: NodeJS.Timeout | undefined;
  private endsAt = 0;
  private isOver = false;

  /** 0 is no limit. */
  constructor(
    private readonly ms: number,
    private reason: unknown,
  ) {
    this.renew();
  }

  /** Starts the time again. */
  renew(): void {
    this.start(this.ms || Number.POSITIVE_INFINITY);
  }

  extend(ms: number): void {
    this.start(this.leftMs + ms);
  }

  /** Leaves it no more time than this. */
  shorten(ms: number, reason: unknown): void {
    if (ms >= this.leftMs) return;
    this.reason = reason;
    this.start(ms);
  }

  /** Stops the clock until the result is disposed of. */
  pause(): Disposable {
    const { leftMs } = this;
    this.start(Number.POSITIVE_INFINITY);
    return { [Symbol.dispose]: () => this.start(leftMs) };
  }

  abort(reason: unknown): void {
    this.controller.abort(reason);
  }

  [Symbol.dispose](): void {
    this.isOver = true;
    clearTimeout(this.timer);
  }

  private get leftMs(): number {
    return Math.max(0, this.endsAt - performance.now());
  }

  private start(leftMs: number): void {
    clearTimeout(this.timer);
    this.endsAt = performance.now() + leftMs;
    if (!this.isOver && Number.isFinite(leftMs))
      this.timer = setTimeout(() => this.abort(this.reason), Math.min(leftMs, LONGEST_TIMER_MS));
  }
}

/** Gives a function that says how many milliseconds have passed. */
export function stopwatch(): () => number {
  const startedAt = performance.now();
  return () => Math.round(performance.now() - startedAt);
}

/** The limit that `timeout` sets. */
export function timeLimit(ms: number): Deadline {
  const message = `The time limit of ${duration(ms)} ran out. Raise \`timeout\`, or run again to continue.`;
  return new Deadline(ms, { code: "timeout", message } satisfies Reason);
}

/** For a signal that aborts with a `Reason`. */
export function abortReason(signal: AbortSignal): Reason | null {
  return signal.aborted ? (signal.reason as Reason) : null;
}
