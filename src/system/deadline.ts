export interface Deadline extends Disposable {
  signal: AbortSignal;
  /** Starts the time again. */
  renew(): void;
}

/** A signal that aborts with `reason` after `ms`, or never if that is 0. */
export function deadline(ms: number, reason: unknown): Deadline {
  const controller = new AbortController();
  const timer = ms > 0 ? setTimeout(() => controller.abort(reason), ms) : undefined;
  return { signal: controller.signal, renew: () => timer?.refresh(), [Symbol.dispose]: () => clearTimeout(timer) };
}
