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
  /** The identity of the process that runs it. */
  process: z.string(),
  /** Null until it has ended in good order. */
  exitCode: z.number().nullable(),
});

/** How another process finds a run. */
export type RunRecord = z.infer<typeof runSchema>;

function writeRunRecord(runsDir: string, record: RunRecord): Promise<void> {
  return writeAtomically(join(runsDir, record.runId, RUN_FILE), `${JSON.stringify(record)}\n`);
}

export function readRunRecord(folder: string): Promise<RunRecord | null> {
  return readStored(join(folder, RUN_FILE), runSchema);
}

/** A process on another machine is given the benefit of the doubt. */
export function isRunning(record: RunRecord): boolean {
  return record.exitCode === null && livenessOf(record.process) !== "dead";
}

/** The folder of the run with this id, in whichever project it is. */
export async function runWithId(projectsDir: string, id: string): Promise<string> {
  for (const project of /^[\w-]+$/.test(id) ? await namesIn(projectsDir) : []) {
    const folder = join(projectsDir, project, "runs", id);
    if (await readRunRecord(folder)) return folder;
  }
  throw new UsageError(`There is no run ${id} under ${dirname(projectsDir)}. Check the id and \`state-dir\`.`);
}

/** Ids start with the time, to the millisecond. */
export async function latestRun(runsDir: string): Promise<string> {
  for (const id of (await namesIn(runsDir)).sort().reverse()) {
    if (await readRunRecord(join(runsDir, id))) return join(runsDir, id);
  }
  throw new UsageError("This repository has had no run yet. Start one with `offshoot run --background`.");
}

export interface RunIdentity {
  id: string;
  reportDir: string;
}

/** Names a new run, and makes its record and its report folder. */
export async function newRun(
  options: Options,
  repo: Repo,
): Promise<{ identity: RunIdentity; recordEnding(exitCode: number): Promise<void> }> {
  const startedAt = new Date().toISOString();
  const runId = `${startedAt.replace(/\D/g, "").replace(/^\d{8}/, "$&-")}-${randomBytes(2).toString("hex")}`;
  const runsDir = runsDirOf(options, repo);
  const reportDir = options.reportDir ? resolve(repo.host.cwd, options.reportDir) : join(runsDir, runId);
  const record: RunRecord = { version: 1, runId, reportDir, startedAt, process: ownIdentity(), exitCode: null };
  try {
    await mkdir(reportDir, { recursive: true });
    // An earlier run's result must not pass for this one's.
    await rm(join(reportDir, RESULT_FILE), { force: true });
    await writeFile(join(reportDir, EVENTS_FILE), "");
    await writeRunRecord(runsDir, record);
  } catch (cause) {
    const message = `The report folder cannot be written: ${messageOf(cause)}. Choose another \`report-dir\` or \`state-dir\`.`;
    throw new UsageError(message, { cause });
  }
  // On a full disk the run then looks killed to others, which is near enough.
  const recordEnding = (exitCode: number): Promise<void> =>
    writeRunRecord(runsDir, { ...record, exitCode }).catch(() => {});
  return { identity: { id: runId, reportDir }, recordEnding };
}
