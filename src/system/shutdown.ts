// A signal is sent to the whole process, so these are global: no child process or lock can be left out by mistake.

import { setMaxListeners } from "node:events";
import type { Reason } from "../contract/result.js";
import { whenAborted } from "./abort.js";
import { Deadline } from "./deadline.js";

// Actions sends SIGTERM 7.5 s after its SIGINT. What is left after this is for a bundle and the result.
const TIME_TO_SAVE_MS = 5500;
// Saving work takes many short processes and locks, so each has this long, rather than all of them together.
const TIME_FOR_EACH_MS = 10_000;
const EXIT_CODES = { SIGINT: 130, SIGTERM: 143, SIGHUP: 129 };

const [stopping, outOfTime] = [new AbortController(), new AbortController()];
setMaxListeners(0, stopping.signal, outOfTime.signal);
let exitCode: number | null = null;

/** Aborts, with a `Reason`, when the process is told to stop. */
export const shutdown: AbortSignal = stopping.signal;

/** Aborts a little later, when there is no more time to reach the remote. */
export const hardStop: AbortSignal = outOfTime.signal;

/** 129, 130 or 143 once a signal has come. */
export function signalCode(): number | null {
  return exitCode;
}

/** Turns SIGINT, SIGTERM and a closed terminal into an orderly stop. A second signal changes nothing: the work is being saved. */
export function listenForSignals(): AbortSignal {
  for (const [name, code] of Object.entries(EXIT_CODES)) {
    process.on(name, () => {
      exitCode ??= code;
      stopping.abort({ code: "signal", message: `Stopped by ${name}. Run again to continue.` } satisfies Reason);
      setTimeout(() => outOfTime.abort(shutdown.reason), TIME_TO_SAVE_MS).unref();
    });
  }
  return shutdown;
}

/** The limit on one wait. It aborts after `ms`, or soon after a shutdown, or with `signal`. */
export function waitLimit(ms: number, message: string, signal?: AbortSignal): { signal: AbortSignal } & Disposable {
  const limit = new Deadline(ms, { message });
  const parts = [
    limit,
    whenAborted(shutdown, () => limit.shorten(TIME_FOR_EACH_MS, shutdown.reason)),
    whenAborted(signal, () => limit.abort(signal?.reason)),
  ];
  return {
    signal: limit.signal,
    [Symbol.dispose]: () => {
      for (const part of parts) part[Symbol.dispose]();
    },
  };
}
