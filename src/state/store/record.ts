import { rm } from "node:fs/promises";
import * as z from "zod";
import { shortSha256 } from "../../contract/ticket.js";
import { baseSchema } from "../../contract/ticket-spec.js";
import type { Base } from "../../git/base.js";
import { type Repo, recordsPath } from "../../git/repository.js";
import { writeAtomically } from "../../system/files.js";
import { readRecordFile, readRecordFiles, setAsideDamaged } from "./record-files.js";
import { deleteShowFiles } from "./show.js";
import { storedSpecSchema } from "./stored-spec.js";

const RECORD_VERSION = 1;

const stampSchema = z.object({ path: z.string(), ctimeMs: z.number(), hash: z.string() });

/** A file's change time and content hash, by which Offshoot later tells whether the file has been modified. */
export type Stamp = z.infer<typeof stampSchema>;

/**
 * One period in which an agent worked in the worktree. `sources` and `others` list files from that period which are in
 * no commit, such as ignored files, and which cleanup must not lose. Its other uncommitted files count as build output.
 */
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
  /** Whether Offshoot created the branch. `sweep` never deletes a branch that existed before. */
  madeBranch: z.boolean(),
  /**
   * - `filling`: files are being checked out or `setup` is running, so none of the files is an agent's work.
   * - `idle`: no agent has had the worktree since its files were last saved.
   * - `working`: an agent has had the worktree since its files were last saved, so they may hold unsaved work.
   */
  state: z.enum(["filling", "idle", "working"]),
  /** The commit that the worktree's files were last set to. */
  at: z.string(),
  /** The files that `setup` made, which are not the ticket's work. `tops` has only the topmost files and folders. */
  leftovers: z.object({ files: z.array(z.string()), tops: z.array(z.string()) }),
  /** The times and hashes of the files that `setup` made, taken when it ended, to detect later changes to them. */
  stamps: z.array(stampSchema).optional(),
  agentRounds: z.array(agentRoundSchema).optional(),
  /** The ticket, and the options, of the last run that used this worktree. */
  spec: storedSpecSchema.optional(),
  /**
   * Records that a commit passed `verify` after it was made, too late for its message to say so. The value is the hash
   * that the commit's `Offshoot-Verify` trailer would otherwise hold.
   */
  verified: z.string().optional(),
  /** The results of `hunk-proof` for such a commit, as its trailer would have had them. */
  hunks: z.string().optional(),
});

/** What Offshoot stores about a worktree that it made. */
export type WorktreeRecord = z.infer<typeof recordSchema>;

type Named = Pick<WorktreeRecord, "branch" | "path">;

export function newRecord({ branch, path }: Named, base: Base, at: string, madeBranch: boolean): WorktreeRecord {
  const leftovers = { files: [], tops: [] };
  return { version: RECORD_VERSION, branch, path, base, madeBranch, state: "filling", at, leftovers };
}

function recordPath(repo: Repo, branch: string): string {
  return recordsPath(repo, "worktrees", `${shortSha256(branch, 24)}.json`);
}

export function readRecord(repo: Repo, branch: string): Promise<WorktreeRecord | null> {
  return readRecordFile(recordPath(repo, branch), recordSchema);
}

export function allRecords(repo: Repo): Promise<WorktreeRecord[]> {
  return readRecordFiles(recordsPath(repo, "worktrees"), recordSchema);
}

/** Renames the damaged records of worktrees, and returns a warning for each record that cannot be read. */
export function setAsideDamagedRecords(repo: Repo, dryRun: boolean): Promise<string[]> {
  return setAsideDamaged(recordsPath(repo, "worktrees"), recordSchema, dryRun);
}

export function writeRecord(repo: Repo, record: WorktreeRecord): Promise<void> {
  return writeAtomically(recordPath(repo, record.branch), `${JSON.stringify(record)}\n`);
}

export async function deleteRecord(repo: Repo, branch: string): Promise<void> {
  await deleteShowFiles(repo, branch);
  await rm(recordPath(repo, branch), { force: true });
}
