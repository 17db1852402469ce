import { dirname, join } from "node:path";
import * as z from "zod";
import { UsageError } from "../contract/errors.js";
import { namesIn, readIfPresent, writeAtomically } from "../system/files.js";
import { livenessOf } from "../system/identity.js";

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

export function writeRunRecord(runsDir: string, record: RunRecord): Promise<void> {
  return writeAtomically(join(runsDir, record.runId, RUN_FILE), `${JSON.stringify(record)}\n`);
}

export async function readRunRecord(folder: string): Promise<RunRecord | null> {
  const path = join(folder, RUN_FILE);
  const text = await readIfPresent(path);
  try {
    return text === null ? null : runSchema.parse(JSON.parse(text));
  } catch (cause) {
    throw new UsageError(`${path} is damaged, or from a newer Offshoot. Upgrade Offshoot, or delete that file.`, {
      cause,
    });
  }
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
  throw new UsageError(`There is no run ${id} under ${dirname(projectsDir)}. Check the id and state-dir.`);
}

/** Ids start with the time, to the millisecond. */
export async function latestRun(runsDir: string): Promise<string> {
  for (const id of (await namesIn(runsDir)).sort().reverse()) {
    if (await readRunRecord(join(runsDir, id))) return join(runsDir, id);
  }
  throw new UsageError("This repository has had no run yet. Start one with offshoot run --background.");
}
