import type { PlanInputs } from "../backlog/plan.js";
import type { RunEvent } from "../contract/events.js";
import type { Reason } from "../contract/result.js";

/** What the command line and the Action each give to the work behind them. */
export interface Caller extends PlanInputs, Interruption {
  show(event: RunEvent): void;
  /** Set if whoever can read the repository can read what is shown. */
  isPublic?: boolean;
  /** Called once a run has a record and a report folder. */
  onStart?(run: { id: string; reportDir: string }): void;
  /** Tries to make this machine able to start a sandbox. */
  prepareSandbox?(): Promise<void>;
}

export type WithExitCode<Result> = { result: Result; exitCode: number };

export interface Interruption {
  /** Aborts, with a `Reason`, when the process is told to stop. */
  signal: AbortSignal;
  /** 130 or 143 once a signal has come. */
  signalCode(): number | null;
}

/** Turns SIGINT, SIGTERM and a closed terminal into an orderly stop. A second signal changes nothing: the work is being saved. */
export function listenForSignals(): Interruption {
  const controller = new AbortController();
  let exitCode: number | null = null;
  for (const [name, code] of Object.entries({ SIGINT: 130, SIGTERM: 143, SIGHUP: 129 })) {
    process.on(name, () => {
      exitCode ??= code;
      controller.abort({ code: "signal", message: `Stopped by ${name}. Run again to continue.` } satisfies Reason);
    });
  }
  return { signal: controller.signal, signalCode: () => exitCode };
}
