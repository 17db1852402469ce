import { rm } from "node:fs/promises";
import * as z from "zod";
import { digest } from "../../contract/ticket.js";
import { baseSchema } from "../../contract/ticket-spec.js";
import type { Base } from "../../git/base.js";
import { type Repo, recordsPath } from "../../git/repository.js";
import { writeAtomically } from "../../system/files.js";
import { readRecordFile, readRecordFiles, setAsideDamaged } from "./record-files.js";
import { storedSpecSchema } from "./stored-spec.js";

const RECORD_VERSION = 1;

const stampSchema = z.object({ path: z.string(), ctimeMs: z.number(), hash: z.string() });

export type Stamp = z.infer<typeof stampSchema>;

/** When an agent had the worktree, and which of its files that are in no commit are to be kept. The rest are output. */
const agentRoundSchema = z.object({
  from: z.number(),
  to: z.number(),
  sources: z.array(z.string()),
  others: z.array(z.string()),
});

const recordSchema = z.object({
  version: z.literal(RECORD_VERSION),
  branch: z.string(),
  path: z.string(),
  base: baseSchema,
  /** False for a branch that was there before, which `sweep` leaves alone. */
  madeBranch: z.boolean(),
  /**
   * - `filling`: files are being checked out or set up, and none of them is an agent's work
   * - `working`: an agent has had the files since they were last saved
   */
  state: z.enum(["filling", "idle", "working"]),
  /** The commit that the files were last set to. */
  at: z.string(),
  /** What `setup` made, which is not work: every file, and the topmost files and folders. */
  leftovers: z.object({ files: z.array(z.string()), tops: z.array(z.string()) }),
  /** How those files were when `setup` ended. */
  stamps: z.array(stampSchema).optional(),
  agentRounds: z.array(agentRoundSchema).optional(),
  /** The rules of the ticket that last had it. */
  spec: storedSpecSchema.optional(),
  /** As `Offshoot-Verify`, for a commit that has passed since its own trailer was written. */
  verified: z.string().optional(),
});

/** What Offshoot remembers of a worktree that it made. */
export type WorktreeRecord = z.infer<typeof recordSchema>;

type Named = Pick<WorktreeRecord, "branch" | "path">;

export function newRecord({ branch, path }: Named, base: Base, at: string, madeBranch: boolean): WorktreeRecord {
  const leftovers = { files: [], tops: [] };
  return { version: RECORD_VERSION, branch, path, base, madeBranch, state: "filling", at, leftovers };
}

function recordPath(repo: Repo, branch: string): string {
  return recordsPath(repo, "worktrees", `${digest(branch, 24)}.json`);
}

export function readRecord(repo: Repo, branch: string): Promise<WorktreeRecord | null> {
  return readRecordFile(recordPath(repo, branch), recordSchema);
}

export function allRecords(repo: Repo): Promise<WorktreeRecord[]> {
  return readRecordFiles(recordsPath(repo, "worktrees"), recordSchema);
}

/** Gives a warning for each record that cannot be read. */
export function setAsideDamagedRecords(repo: Repo, dryRun: boolean): Promise<string[]> {
  return setAsideDamaged(recordsPath(repo, "worktrees"), recordSchema, dryRun);
}

export function writeRecord(repo: Repo, record: WorktreeRecord): Promise<void> {
  return writeAtomically(recordPath(repo, record.branch), `${JSON.stringify(record)}\n`);
}

export function deleteRecord(repo: Repo, branch: string): Promise<void> {
  return rm(recordPath(repo, branch), { force: true });
}
