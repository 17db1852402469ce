import { randomBytes } from "node:crypto";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import * as z from "zod";
import { messageOf, UsageError } from "../contract/errors.js";
import type { Options } from "../contract/options/options.js";
import type { Repo } from "../git/repository.js";
import { EVENTS_FILE, RESULT_FILE } from "../report/recorder.js";
import { namesIn, writeAtomically } from "../system/files.js";
import { livenessOf, ownIdentity } from "../system/identity.js";
import { runsDirOf } from "../system/state-folders.js";
import { readStored } from "../system/stored.js";

export const RUN_FILE = "run.json";

const runSchema = z.object({
  version: z.literal(1),
  runId: z.string(),
  reportDir: z.string(),
  startedAt: z.string(),
  /** Identifies the run's process, so that another process can check whether it is still alive. */
  process: z.string(),
  /** The exit code is null while the run is going on, and stays null if the run is killed. */
  exitCode: z.number().nullable(),
});

/** The record that each run stores, so that another Offshoot command can find the run and its report folder. */
export type RunRecord = z.infer<typeof runSchema>;

function writeRunRecord(runsDir: string, record: RunRecord): Promise<void> {
  return writeAtomically(join(runsDir, record.runId, RUN_FILE), `${JSON.stringify(record)}\n`);
}

export function readRunRecord(folder: string): Promise<RunRecord | null> {
  return readStored(join(folder, RUN_FILE), runSchema);
}

/**
 * A run whose process is on another machine cannot be checked, so it counts as running until it records its exit code.
 */
export function isRunning(record: RunRecord): boolean {
  return record.exitCode === null && livenessOf(record.process) !== "dead";
}

/** Finds the folder of the run with this id, searching every project. */
export async function findRunFolder(projectsDir: string, id: string): Promise<string> {
  const isValidId = /^[\w-]+$/.test(id);
  if (isValidId) {
    for (const project of await namesIn(projectsDir)) {
      const folder = join(projectsDir, project, "runs", id);
      if (await readRunRecord(folder)) return folder;
    }
  }
  throw new UsageError(
    `There is no run ${id} under ${dirname(projectsDir)}. Check the run's id and \`state-dir\`. For a ticket, use \`offshoot logs --ticket ID\` or \`offshoot list\`.`,
  );
}

/** Finds the folder of the newest run. A run's id starts with its start time, so the ids sort by age. */
export async function findLatestRunFolder(runsDir: string): Promise<string> {
  const ids = await namesIn(runsDir);
  for (const id of ids.sort().reverse()) {
    if (await readRunRecord(join(runsDir, id))) return join(runsDir, id);
  }
  throw new UsageError("This repository has had no run yet. Start one with `offshoot run --background`.");
}

export interface RunIdentity {
  id: string;
  reportDir: string;
}

/** Gives a new run its id, and creates its record and its report folder. */
export async function createRun(
  options: Options,
  repo: Repo,
): Promise<{ identity: RunIdentity; recordEnding(exitCode: number): Promise<void> }> {
  const startedAt = new Date().toISOString();
  const runId = newRunId(startedAt);
  const runsDir = runsDirOf(options, repo);
  const reportDir = options.reportDir ? resolve(repo.host.cwd, options.reportDir) : join(runsDir, runId);
  const record: RunRecord = { version: 1, runId, reportDir, startedAt, process: ownIdentity(), exitCode: null };

  try {
    await mkdir(reportDir, { recursive: true });
    // `report-dir` may still hold an earlier run's result, which must not be mistaken for the result of this run.
    await rm(join(reportDir, RESULT_FILE), { force: true });
    await writeFile(join(reportDir, EVENTS_FILE), "");
    await writeRunRecord(runsDir, record);
  } catch (cause) {
    const message = `The report folder cannot be written: ${messageOf(cause)}. Choose another \`report-dir\` or \`state-dir\`.`;
    throw new UsageError(message, { cause });
  }

  // A failure to record the exit code, as on a full disk, is ignored. Other commands then take the run to have been
  // killed.
  const recordEnding = (exitCode: number): Promise<void> =>
    writeRunRecord(runsDir, { ...record, exitCode }).catch(() => {});
  return { identity: { id: runId, reportDir }, recordEnding };
}

/** Makes an id such as 20260131-142233507-9f3a, from the date, the time to the millisecond, and a random suffix. */
function newRunId(startedAt: string): string {
  const digits = startedAt.replace(/\D/g, "");
  const date = digits.slice(0, 8);
  const time = digits.slice(8);
  return `${date}-${time}-${randomBytes(2).toString("hex")}`;
}
