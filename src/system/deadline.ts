import type { Reason } from "../contract/result.js";
import { duration } from "../contract/wording.js";

export interface Deadline extends Disposable {
  signal: AbortSignal;
  /** Starts the time again. */
  renew(): void;
  /** Stops the clock until the result is disposed of. */
  pause(): Disposable;
}

/** A signal that aborts with `reason` after `ms`, or never if that is 0. */
export function deadline(ms: number, reason: unknown): Deadline {
  const controller = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  let endsAt = 0;
  const start = (leftMs: number): void => {
    clearTimeout(timer);
    endsAt = Date.now() + leftMs;
    if (ms > 0) timer = setTimeout(() => controller.abort(reason), leftMs);
  };
  let isOver = false;
  start(ms);
  return {
    signal: controller.signal,
    renew: () => isOver || start(ms),
    pause: () => {
      const leftMs = Math.max(0, endsAt - Date.now());
      clearTimeout(timer);
      return { [Symbol.dispose]: () => start(leftMs) };
    },
    [Symbol.dispose]: () => {
      isOver = true;
      clearTimeout(timer);
    },
  };
}

/** The limit that `timeout` sets. */
export function timeLimit(ms: number): Deadline {
  const message = `The time limit of ${duration(ms)} ran out. Raise \`timeout\`, or run again to continue.`;
  return deadline(ms, { code: "timeout", message } satisfies Reason);
}

/** For a signal that aborts with a `Reason`. */
export function abortReason(signal: AbortSignal): Reason | null {
  return signal.aborted ? (signal.reason as Reason) : null;
}
