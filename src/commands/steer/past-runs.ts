import { join } from "node:path";
import { isRunning, type RunRecord, readRunRecord } from "../../backlog/record.js";
import type { RunResult, RunStatus, TicketResult } from "../../contract/result.js";
import { idKey } from "../../contract/ticket.js";
import { resultsSoFar } from "../../pipeline/result.js";
import { Progress } from "../../report/progress.js";
import { EventReader, RESULT_FILE } from "../../report/recorder.js";
import { namesIn, readIfPresent } from "../../system/files.js";
import { orNull } from "../../system/identity.js";

export interface PastRun extends RunRecord, Pick<RunStatus, "state"> {
  folder: string;
  /** Empty if its report has been overwritten, as by a later run. */
  tickets: TicketResult[];
}

/** Newest first, since ids start with the time. */
export async function* pastRuns(runsDir: string): AsyncGenerator<PastRun> {
  for (const id of (await namesIn(runsDir)).sort().reverse()) {
    const folder = join(runsDir, id);
    const record = await readRunRecord(folder);
    if (!record) continue;
    const state = isRunning(record) ? "running" : record.exitCode === null ? "killed" : "finished";
    yield { ...record, folder, state, tickets: await ticketsOf(record) };
  }
}

async function ticketsOf(record: RunRecord): Promise<TicketResult[]> {
  const written = await readIfPresent(join(record.reportDir, RESULT_FILE));
  if (written) {
    const result = orNull(() => JSON.parse(written) as RunResult);
    return result?.runId === record.runId ? result.tickets : [];
  }
  const progress = await progressOf(record);
  return resultsSoFar(progress).map((each) => ({ ...each, costUsd: progress.tickets.get(each.id)?.costUsd ?? null }));
}

export async function progressOf({ reportDir, runId }: RunRecord): Promise<Progress> {
  const progress = new Progress();
  for await (const event of new EventReader(reportDir).more()) {
    if (event.type === "run_started" && event.runId !== runId) break;
    progress.take(event);
  }
  return progress;
}

export function resultIn({ tickets }: PastRun, id: string): TicketResult | undefined {
  return tickets.find((each) => idKey(each.id) === idKey(id));
}

/** The last run that worked on a ticket, or else that had it at all. Otherwise gives the ids that runs have had. */
export async function lastRunWith(runsDir: string, id: string): Promise<PastRun | string[]> {
  const ids = new Set<string>();
  let passedOver: PastRun | undefined;
  for await (const run of pastRuns(runsDir)) {
    const result = resultIn(run, id);
    if (result && (result.startedAt || run.state === "running")) return run;
    if (result) passedOver ??= run;
    for (const ticket of run.tickets) ids.add(ticket.id);
  }
  return passedOver ?? [...ids];
}
