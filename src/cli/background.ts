import { spawn } from "node:child_process";
import { once } from "node:events";
import type { RunIdentity } from "../backlog/record.js";
import type { Caller } from "../commands/caller.js";
import { whenAborted } from "../system/abort.js";
import { printJson } from "./terminal.js";

const DETACHED_VARIABLE = "OFFSHOOT_DETACHED";

/** Whether this is the background process that `--background` started. Only that process can message its parent. */
export const isDetached = Boolean(process.env[DETACHED_VARIABLE] && process.send);

/**
 * Starts this same command line again as a background process, and returns an exit code once its run has begun. If the
 * background process fails before that, its messages and exit code are passed on, so bad usage still exits with 2.
 */
export async function runInBackground({ host, signal }: Caller, readsStdin: boolean): Promise<number> {
  const child = spawn(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
    detached: true,
    env: { ...host.userEnv, [DETACHED_VARIABLE]: "1" },
    stdio: [readsStdin ? "inherit" : "ignore", "ignore", "pipe", "ipc"],
  });
  using _stopOnSignal = whenAborted(signal, () => child.kill("SIGTERM"));
  child.stderr?.pipe(process.stderr, { end: false });

  const exited = once(child, "close").then(([code]) => ({ kind: "exited", exitCode: Number(code ?? 1) }) as const);
  const started = once(child, "message").then(([run]) => ({ kind: "started", run: run as RunIdentity }) as const);
  const outcome = await Promise.race([exited, started]);
  if (outcome.kind === "exited") return outcome.exitCode;

  child.stderr?.destroy();
  child.unref();
  printJson({ runId: outcome.run.id, reportDir: outcome.run.reportDir });
  return 0;
}

/** Tells the parent process that the background run has begun, so that the parent can exit. */
export function reportStartToParent(run: RunIdentity): void {
  process.send?.(run, () => {
    if (process.connected) process.disconnect();
  });
}
