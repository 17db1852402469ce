import type { Writable } from "node:stream";

const GRACE_MS = 2000;

/** Ends the process soon, even if a library or a wait that was given up on still has something open. */
export function exitWhenWritten(streams: readonly Writable[], exit: () => void): void {
  const written = (stream: Writable): Promise<unknown> => new Promise((resolve) => stream.write("", resolve));
  setTimeout(() => Promise.all(streams.map(written)).then(exit), GRACE_MS).unref();
}
