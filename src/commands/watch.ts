import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isRunning, type RunRecord, readRunRecord } from "../backlog/record.js";
import { runResult } from "../backlog/result.js";
import { UsageError } from "../contract/errors.js";
import type { RunEvent } from "../contract/events.js";
import type { RunResult, RunStatus } from "../contract/result.js";
import { resultsSoFar } from "../pipeline/result.js";
import { Progress } from "../report/progress.js";
import { EventReader, RESULT_FILE } from "../report/recorder.js";
import { readIfPresent } from "../system/files.js";
import { livenessOf, pidOf } from "../system/identity.js";
import { signalIfAlive } from "../system/processes/process.js";
import type { WithExitCode } from "./caller.js";

const POLL_MS = 100;

/** A run of another process, as its record and its report folder show it. */
export class WatchedRun {
  private readonly reader: EventReader;
  private readonly progress = new Progress();

  private constructor(
    private readonly folder: string,
    private record: RunRecord,
  ) {
    this.reader = new EventReader(record.reportDir);
  }

  static async open(folder: string): Promise<WatchedRun> {
    const record = await readRunRecord(folder);
    if (!record) throw new UsageError(`The record in ${folder} has gone.`);
    return new WatchedRun(folder, record);
  }

  /** Shows the events that are new, and says whether more may come. */
  async catchUp(show?: (event: RunEvent) => void): Promise<boolean> {
    // Asked first, so that nothing which the process wrote before it ended is missed.
    const wasRunning = isRunning(this.record);
    this.record = (await readRunRecord(this.folder)) ?? this.record;
    for await (const event of this.reader.more()) {
      if (event.type === "run_started" && event.runId !== this.record.runId) {
        throw new UsageError(`A later run has overwritten the report in ${this.record.reportDir}.`);
      }
      this.progress.take(event);
      show?.(event);
    }
    return wasRunning && this.record.exitCode === null;
  }

  /** False if the signal came first. */
  async untilEnded(signal: AbortSignal, show?: (event: RunEvent) => void): Promise<boolean> {
    while (await this.catchUp(show)) {
      if (signal.aborted) return false;
      await sleep(POLL_MS);
    }
    return true;
  }

  async status(): Promise<RunStatus> {
    const isUnderWay = await this.catchUp();
    const { runId, reportDir, startedAt, exitCode } = this.record;
    const state = isUnderWay ? "running" : exitCode === null ? "killed" : "finished";
    const tickets = [...this.progress.tickets.values()].map(({ id, title, step, costUsd, startedAt, result }) => ({
      id,
      title,
      costUsd,
      startedAt,
      reason: result?.reason ?? null,
      step: result ? null : step,
      status: result?.status ?? (isUnderWay ? (startedAt ? "running" : "waiting") : "cancelled"),
      durationMs:
        result?.durationMs ??
        (startedAt ? (isUnderWay ? Date.now() : this.progress.lastTime) - Date.parse(startedAt) : 0),
    })) satisfies RunStatus["tickets"];
    return { version: 1, runId, state, exitCode, startedAt, costUsd: this.progress.costUsd, reportDir, tickets };
  }

  /** Of a run that has ended. One that was killed wrote no result, so its events stand in. */
  async ending(): Promise<WithExitCode<RunResult>> {
    const { runId, reportDir, startedAt, exitCode } = this.record;
    const written = await readIfPresent(join(reportDir, RESULT_FILE));
    const durationMs = Math.max(0, this.progress.lastTime - Date.parse(startedAt));
    const result: RunResult = written
      ? JSON.parse(written)
      : { ...runResult({ id: runId, reportDir }, resultsSoFar(this.progress), durationMs), success: false };
    return { result, exitCode: exitCode ?? (result.success ? 0 : 1) };
  }

  /** Asks it to save its work and stop. */
  cancel(): void {
    const { process: identity, exitCode } = this.record;
    const liveness = exitCode === null ? livenessOf(identity) : "dead";
    if (liveness === "unknown")
      throw new UsageError("That run is on another machine or in another container. Cancel it there.");
    if (liveness === "alive") signalIfAlive(pidOf(identity), "SIGTERM");
  }
}
