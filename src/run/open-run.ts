import { randomBytes } from "node:crypto";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { messageOf, UsageError } from "../contract/errors.js";
import type { Emit } from "../contract/events.js";
import type { Options } from "../contract/options.js";
import { RESULT_VERSION, type RunResult, type TicketResult } from "../contract/result.js";
import type { Base } from "../git/base.js";
import type { Repository } from "../git/repository.js";
import { EVENTS_FILE, RESULT_FILE, recorder } from "../report/recorder.js";
import { Setup } from "../setup/setup.js";
import { writeAtomically } from "../system/files.js";
import { whenAborted } from "../system/process.js";
import type { Door } from "./door.js";
import { type Machine, runsDirOf } from "./machine.js";

export interface RunIdentity {
  id: string;
  reportDir: string;
}

export interface Run extends Machine, RunIdentity {
  repo: Repository;
  base: Base;
  setup: Setup;
  emit: Emit;
  /** Aborts with a `Reason` when no more work should be done. */
  signal: AbortSignal;
  /** Aborts a little later, when there is no more time to save that work either. */
  lastCall: AbortSignal;
  startedAt: number;
}

// Actions sends SIGTERM 7.5 s after its SIGINT. What is left after this is for a bundle and the result.
const TIME_TO_SAVE_MS = 5500;

/** Names a new run, and makes its report folder. */
export async function newRun(options: Options, repo: Repository): Promise<RunIdentity> {
  const id = `${new Date().toISOString().replace(/\D/g, "").slice(0, 14)}-${randomBytes(3).toString("hex")}`;
  const reportDir = options.reportDir ? resolve(repo.host.cwd, options.reportDir) : join(runsDirOf(options, repo), id);
  try {
    await mkdir(reportDir, { recursive: true });
    // An earlier run's result must not pass for this one's.
    await rm(join(reportDir, RESULT_FILE), { force: true });
    await writeFile(join(reportDir, EVENTS_FILE), "");
  } catch (cause) {
    throw new UsageError(`The report folder cannot be written: ${messageOf(cause)}. Choose another report-dir.`, {
      cause,
    });
  }
  return { id, reportDir };
}

export function openRun(identity: RunIdentity, machine: Machine, repo: Repository, base: Base, door: Door): Run {
  const lastCall = new AbortController();
  whenAborted(door.signal, () => setTimeout(() => lastCall.abort(), TIME_TO_SAVE_MS).unref());
  return {
    ...machine,
    ...identity,
    repo,
    base,
    setup: new Setup(machine.options, repo.git, machine.secrets),
    emit: recorder(machine.secrets, door.show, join(identity.reportDir, EVENTS_FILE)),
    signal: door.signal,
    lastCall: lastCall.signal,
    startedAt: Date.now(),
  };
}

export async function finishRun(run: Run, tickets: TicketResult[]): Promise<RunResult> {
  const costs = tickets.map(({ costUsd }) => costUsd);
  const result: RunResult = {
    version: RESULT_VERSION,
    runId: run.id,
    success: tickets.every(({ status }) => status !== "failed" && status !== "cancelled"),
    costUsd: costs.every((cost) => cost !== null)
      ? Number(costs.reduce((sum, cost) => sum + cost, 0).toFixed(6))
      : null,
    durationMs: Date.now() - run.startedAt,
    reportDir: run.reportDir,
    tickets,
  };
  try {
    await writeAtomically(join(run.reportDir, RESULT_FILE), `${JSON.stringify(result, null, 2)}\n`);
  } catch (error) {
    result.success = false;
    run.emit({ type: "warning", message: `${RESULT_FILE} could not be written: ${messageOf(error)}` });
  }
  run.emit({ type: "run_finished", success: result.success });
  return result;
}
