/** Calls back when the signal aborts, or now if it has. */
export function whenAborted(signal: AbortSignal | undefined, callback: () => void): Disposable {
  if (signal?.aborted) callback();
  else signal?.addEventListener("abort", callback, { once: true });
  return { [Symbol.dispose]: () => signal?.removeEventListener("abort", callback) };
}

/** Stops waiting when the signal aborts, for work that cannot itself be stopped. It then throws the signal's message. */
export async function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  let waiting: Disposable | undefined;
  const aborted = new Promise<never>((_, reject) => {
    waiting = whenAborted(signal, () => reject(new Error(Object(signal.reason).message)));
  });
  return Promise.race([work, aborted]).finally(() => waiting?.[Symbol.dispose]());
}
