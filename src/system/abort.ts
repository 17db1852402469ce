/** Calls `callback` when the signal aborts, or at once if it already has. Dispose of the result to stop listening. */
export function whenAborted(signal: AbortSignal | undefined, callback: () => void): Disposable {
  if (signal?.aborted) {
    callback();
  } else {
    signal?.addEventListener("abort", callback, { once: true });
  }

  return { [Symbol.dispose]: () => signal?.removeEventListener("abort", callback) };
}

/**
 * Waits for work that cannot be cancelled. If the signal aborts first, this throws an error with the signal's message,
 * and the work carries on in the background.
 */
export async function waitUnlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  let listener: Disposable | undefined;
  const aborted = new Promise<never>((_, reject) => {
    listener = whenAborted(signal, () => reject(new Error(abortMessage(signal))));
  });

  return Promise.race([work, aborted]).finally(() => listener?.[Symbol.dispose]());
}

export function abortMessage(signal: AbortSignal): string {
  return Object(signal.reason).message;
}
