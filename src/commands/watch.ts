import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isRunning, type RunRecord, readRunRecord } from "../backlog/record.js";
import { runResult } from "../backlog/result.js";
import type { RunStatus } from "../contract/command-results.js";
import { UsageError } from "../contract/errors.js";
import type { RunEvent } from "../contract/events.js";
import type { RunResult } from "../contract/result.js";
import { resultsSoFar } from "../pipeline/result.js";
import { Progress } from "../report/progress.js";
import { EventReader, RESULT_FILE } from "../report/recorder.js";
import { readIfPresent } from "../system/files.js";
import { livenessOf, pidOf } from "../system/identity.js";
import { signalIfAlive } from "../system/processes/process.js";
import type { WithExitCode } from "./caller.js";

const POLL_MS = 100;

type TicketStatus = RunStatus["tickets"][number];

/** Follows a run of another process, by reading the run's record and its report folder. */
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
    if (!record) throw new UsageError(`The run's record in ${folder} is missing. \`offshoot list\` shows recent runs.`);
    return new WatchedRun(folder, record);
  }

  /** Reads the events that were written since the last call, and says whether the run is still going. */
  async readNewEvents(show?: (event: RunEvent) => void): Promise<{ isUnderWay: boolean }> {
    // The process is checked before its events are read, so that the last events of a run that just ended are not
    // missed.
    const wasRunning = isRunning(this.record);
    this.record = (await readRunRecord(this.folder)) ?? this.record;

    for await (const event of this.reader.readNew()) {
      if (event.type === "run_started" && event.runId !== this.record.runId) {
        throw new UsageError(
          `This run can no longer be shown. A later run has overwritten the report in ${this.record.reportDir}.`,
        );
      }
      this.progress.apply(event);
      show?.(event);
    }
    return { isUnderWay: wasRunning && this.record.exitCode === null };
  }

  async waitForEnd(signal: AbortSignal, show?: (event: RunEvent) => void): Promise<"ended" | "interrupted"> {
    while (true) {
      const { isUnderWay } = await this.readNewEvents(show);
      if (!isUnderWay) return "ended";
      if (signal.aborted) return "interrupted";

      await sleep(POLL_MS);
    }
  }

  async status(): Promise<RunStatus> {
    const { isUnderWay } = await this.readNewEvents();
    const { runId, reportDir, startedAt, exitCode } = this.record;
    const state = runStateOf(isUnderWay, exitCode);
    const tickets = this.ticketStatuses(isUnderWay);
    return { version: 1, runId, state, exitCode, startedAt, costUsd: this.progress.costUsd, reportDir, tickets };
  }

  /** Reads the result of a run that has ended. A killed run wrote no result, so one is built from its events. */
  async readResult(): Promise<WithExitCode<RunResult>> {
    const { runId, reportDir, startedAt, exitCode } = this.record;
    const resultJson = await readIfPresent(join(reportDir, RESULT_FILE));

    let result: RunResult;
    if (resultJson) {
      result = JSON.parse(resultJson);
    } else {
      const durationMs = Math.max(0, this.progress.lastTime - Date.parse(startedAt));
      result = { ...runResult({ id: runId, reportDir }, resultsSoFar(this.progress), durationMs), success: false };
    }
    return { result, exitCode: exitCode ?? (result.success ? 0 : 1) };
  }

  /** Asks the run's process to save its work and stop. */
  cancel(): void {
    const { process: identity, exitCode } = this.record;
    if (exitCode !== null) return;

    const liveness = livenessOf(identity);
    if (liveness === "unknown") {
      throw new UsageError(
        "The run cannot be stopped from here, because it is on another machine or in another container. Run `offshoot cancel` where the run was started.",
      );
    }
    if (liveness === "alive") signalIfAlive(pidOf(identity), "SIGTERM");
  }

  private ticketStatuses(isUnderWay: boolean): TicketStatus[] {
    const now = isUnderWay ? Date.now() : this.progress.lastTime;

    return [...this.progress.tickets.values()].map(({ id, title, step, costUsd, startedAt, result }) => {
      const common = { id, title, costUsd, startedAt };
      if (result) {
        const { reason, status, durationMs } = result;
        return { ...common, reason, step: null, status, durationMs };
      }

      const durationMs = startedAt ? now - Date.parse(startedAt) : 0;
      return { ...common, reason: null, step, status: statusWithoutResult(isUnderWay, startedAt), durationMs };
    });
  }
}

/** A run that has stopped without recording an exit code was killed. */
export function runStateOf(isUnderWay: boolean, exitCode: number | null): RunStatus["state"] {
  if (isUnderWay) return "running";
  if (exitCode === null) return "killed";
  return "finished";
}

function statusWithoutResult(isRunUnderWay: boolean, startedAt: string | null): TicketStatus["status"] {
  if (!isRunUnderWay) return "cancelled";
  if (startedAt) return "running";
  return "waiting";
}
