import type { Writable } from "node:stream";

const GRACE_MS = 2000;

/**
 * Makes sure that the process ends soon, even if a library or an abandoned wait still has something open.
 * If the process is still running after a short grace period, this flushes the streams and calls `exit`.
 */
export function forceExitSoon(streams: readonly Writable[], exit: () => void): void {
  const flushAndExit = async (): Promise<void> => {
    await Promise.all(streams.map(flush));
    exit();
  };

  setTimeout(flushAndExit, GRACE_MS).unref();
}

function flush(stream: Writable): Promise<unknown> {
  return new Promise((resolve) => stream.write("", resolve));
}
