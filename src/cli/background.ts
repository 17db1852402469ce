import { spawn } from "node:child_process";
import { once } from "node:events";
import type { RunIdentity } from "../backlog/record.js";
import type { Caller } from "../commands/caller.js";
import { whenAborted } from "../system/abort.js";
import { printJson } from "./terminal.js";

const DETACHED = "OFFSHOOT_DETACHED";

export const isDetached = Boolean(process.env[DETACHED] && process.send);

/**
 * Runs this same command in a session of its own, and returns once its run has begun. Until then its messages and
 * exit code are this command's, so that bad usage is still exit 2.
 */
export async function detach(readsInput: boolean, { host, signal }: Caller): Promise<number> {
  const child = spawn(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
    detached: true,
    env: { ...host.userEnv, [DETACHED]: "1" },
    stdio: [readsInput ? "inherit" : "ignore", "ignore", "pipe", "ipc"],
  });
  using _stopping = whenAborted(signal, () => child.kill("SIGTERM"));
  child.stderr?.pipe(process.stderr, { end: false });
  const ended = once(child, "close").then(([code]) => Number(code ?? 1));
  const outcome = await Promise.race([ended, once(child, "message").then(([run]) => run as RunIdentity)]);
  if (typeof outcome === "number") return outcome;

  child.stderr?.destroy();
  child.unref();
  printJson({ runId: outcome.id, reportDir: outcome.reportDir });
  return 0;
}

/** Lets the command that started this one return. */
export function reportStart(run: RunIdentity): void {
  process.send?.(run, () => process.connected && process.disconnect());
}
