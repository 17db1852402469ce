// A signal such as SIGTERM is meant for the whole process. So the state here is global, and no wait for a child process
// or a lock can miss the shutdown because somebody forgot to pass it along.

import { setMaxListeners } from "node:events";
import type { Reason } from "../contract/result.js";
import { whenAborted } from "./abort.js";
import { Deadline } from "./deadline.js";

// When a job is cancelled, GitHub Actions sends SIGINT, and SIGTERM 7.5 s later. Offshoot tries to push the unfinished
// work for this long, and keeps the rest of the time for writing a git bundle and the result.
const TIME_TO_PUSH_MS = 5500;

// On a slow machine the snapshots may use up that time. The work's first push still gets this long, since one push
// is quicker than a bundle for each ticket.
const LEAST_TIME_FOR_FIRST_PUSH_MS = 1500;

// After Offshoot is told to stop, each wait for a process or a lock may still take this long. There is no limit on
// their total, because saving the work takes many short commands.
const WAIT_AFTER_SHUTDOWN_MS = 10_000;

const EXIT_CODES = { SIGINT: 130, SIGTERM: 143, SIGHUP: 129 };

const shutdownController = new AbortController();
const hardStopController = new AbortController();
setMaxListeners(0, shutdownController.signal, hardStopController.signal);

let exitCode: number | null = null;

/** This signal aborts, with a `Reason`, when the process is told to stop. */
export const shutdown: AbortSignal = shutdownController.signal;

/** This signal aborts a few seconds after the process is told to stop, when no time is left to reach the remote. */
export const hardStop: AbortSignal = hardStopController.signal;

/** Starts the time limit for the first push of work after a signal. It ends with `hardStop`, unless that is too soon. */
export function firstPushLimit(): AbortSignal {
  const limit = new AbortController();
  const abortAtHardStop = (): Disposable => whenAborted(hardStop, () => limit.abort(hardStop.reason));
  setTimeout(abortAtHardStop, LEAST_TIME_FOR_FIRST_PUSH_MS).unref();
  setMaxListeners(0, limit.signal);
  return limit.signal;
}

/** Returns the exit code for the first signal that the process received, or null if it has received none. */
export function signalExitCode(): number | null {
  return exitCode;
}

/**
 * Makes SIGINT, SIGTERM and a closed terminal start an orderly shutdown. A second signal changes nothing, so that it
 * cannot interrupt the saving of the work.
 */
export function listenForSignals(): AbortSignal {
  for (const [name, code] of Object.entries(EXIT_CODES)) {
    process.on(name, () => startShutdown(name, code));
  }
  return shutdown;
}

function startShutdown(signalName: string, code: number): void {
  exitCode ??= code;

  const reason: Reason = { code: "signal", message: `Stopped by ${signalName}. Run again to continue.` };
  shutdownController.abort(reason);
  setTimeout(() => hardStopController.abort(shutdown.reason), TIME_TO_PUSH_MS).unref();
}

/**
 * Starts the time limit for one wait. The returned signal aborts with `message` after `ms`. It aborts earlier if
 * `signal` does, or a few seconds after the process is told to stop.
 */
export function waitLimit(ms: number, message: string, signal?: AbortSignal): { signal: AbortSignal } & Disposable {
  const deadline = new Deadline(ms, { message });
  const shutdownListener = whenAborted(shutdown, () => deadline.shorten(WAIT_AFTER_SHUTDOWN_MS, shutdown.reason));
  const callerListener = whenAborted(signal, () => deadline.abort(signal?.reason));

  return {
    signal: deadline.signal,
    [Symbol.dispose]: () => {
      deadline[Symbol.dispose]();
      shutdownListener[Symbol.dispose]();
      callerListener[Symbol.dispose]();
    },
  };
}
