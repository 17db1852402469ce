import { join } from "node:path";
import { isRunning, type RunRecord, readRunRecord } from "../../backlog/record.js";
import type { RunStatus } from "../../contract/command-results.js";
import { isLeftToPeople, type RunResult, type TicketResult } from "../../contract/result.js";
import { normalizeTicketId } from "../../contract/ticket.js";
import { resultsSoFar } from "../../pipeline/result.js";
import { Progress } from "../../report/progress.js";
import { EventReader, RESULT_FILE } from "../../report/recorder.js";
import { namesIn, readIfPresent } from "../../system/files.js";
import { tryOrNull } from "../../system/identity.js";
import { runStateOf } from "../watch.js";

export interface PastRun extends RunRecord, Pick<RunStatus, "state"> {
  folder: string;
  /** The results of the run's tickets. The list is empty if a later run has overwritten the report folder. */
  tickets: TicketResult[];
}

/** If no run had the ticket, `knownIds` lists the ids of the tickets that runs did have. */
type LastRun = { kind: "found"; run: PastRun } | { kind: "none"; knownIds: string[] };

/** Yields a repository's recorded runs, newest first. */
export async function* pastRuns(runsDir: string): AsyncGenerator<PastRun> {
  const ids = await namesIn(runsDir);

  // A run's id starts with its time, so sorting by id sorts by age.
  for (const id of ids.sort().reverse()) {
    const folder = join(runsDir, id);
    const record = await readRunRecord(folder);
    if (!record) continue;

    const state = runStateOf(isRunning(record), record.exitCode);
    yield { ...record, folder, state, tickets: await readTicketResults(record) };
  }
}

/** Reads the tickets' results from the run's result file, or from its events if it has not written that file. */
async function readTicketResults(record: RunRecord): Promise<TicketResult[]> {
  const resultJson = await readIfPresent(join(record.reportDir, RESULT_FILE));
  if (resultJson) {
    const result = tryOrNull(() => JSON.parse(resultJson) as RunResult);
    return result?.runId === record.runId ? result.tickets : [];
  }

  const progress = await readProgress(record);
  return resultsSoFar(progress).map((result) => {
    const costUsd = progress.tickets.get(result.id)?.costUsd ?? null;
    return { ...result, costUsd };
  });
}

/** Replays a run's events. Events that a later run wrote to the same report folder are ignored. */
export async function readProgress({ reportDir, runId }: RunRecord): Promise<Progress> {
  const progress = new Progress();
  for await (const event of new EventReader(reportDir).readNew()) {
    if (event.type === "run_started" && event.runId !== runId) break;
    progress.apply(event);
  }
  return progress;
}

export function resultIn({ tickets }: PastRun, id: string): TicketResult | undefined {
  return tickets.find((ticket) => normalizeTicketId(ticket.id) === normalizeTicketId(id));
}

export function wasWorkedOn(result: TicketResult | undefined): boolean {
  if (!result?.startedAt) return false;
  return !wasOnlyLookedAt(result);
}

/** These skips are found after the ticket has started, so their results have a start time as real work has. */
function wasOnlyLookedAt(result: TicketResult): boolean {
  return result.reason?.code === "busy" || isLeftToPeople(result);
}

/**
 * Finds the last run that worked on a ticket. If none did, it finds the last run that had the ticket and skipped it.
 */
export async function findLastRunOf(runsDir: string, id: string): Promise<LastRun> {
  const knownIds = new Set<string>();
  let lastToSkipIt: PastRun | undefined;

  for await (const run of pastRuns(runsDir)) {
    const result = resultIn(run, id);
    if (result) {
      const mayStillWorkOnIt = run.state === "running" && !wasOnlyLookedAt(result);
      if (wasWorkedOn(result) || mayStillWorkOnIt) return { kind: "found", run };
      lastToSkipIt ??= run;
    }
    for (const ticket of run.tickets) knownIds.add(ticket.id);
  }

  if (lastToSkipIt) return { kind: "found", run: lastToSkipIt };
  return { kind: "none", knownIds: [...knownIds] };
}
