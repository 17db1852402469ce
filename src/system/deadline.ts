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
