// A discarded ticket's spec outlasts its worktree, so that its branch is all that has to be brought back.

import { rm } from "node:fs/promises";
import * as z from "zod";
import { digest } from "../contract/ticket.js";
import { specSchema } from "../contract/ticket-spec.js";
import { commitAt, headRef } from "../git/refs/refs.js";
import { type Repo, recordsPath } from "../git/repository.js";
import { writeAtomically } from "../system/files.js";
import { readRecordFile, readRecordFiles, setAsideDamaged } from "./record-files.js";

const discardedSchema = z.object({ version: z.literal(1), ref: z.string(), spec: specSchema });

type Discarded = z.infer<typeof discardedSchema>;

function pathOf(repo: Repo, branch: string): string {
  return recordsPath(repo, "discarded", `${digest(branch, 24)}.json`);
}

export function readDiscarded(repo: Repo, branch: string): Promise<Discarded | null> {
  return readRecordFile(pathOf(repo, branch), discardedSchema);
}

export function writeDiscarded(repo: Repo, discarded: Omit<Discarded, "version">): Promise<void> {
  return writeAtomically(pathOf(repo, discarded.spec.branch), `${JSON.stringify({ version: 1, ...discarded })}\n`);
}

export function forgetDiscarded(repo: Repo, branch: string): Promise<void> {
  return rm(pathOf(repo, branch), { force: true });
}

/** Forgets those whose ref somebody has deleted. */
export async function pruneDiscarded(repo: Repo): Promise<void> {
  for (const { ref, spec } of await readRecordFiles(recordsPath(repo, "discarded"), discardedSchema)) {
    if (await commitAt(repo.git, ref)) continue;
    if (await commitAt(repo.git, headRef(spec.branch))) continue;
    await forgetDiscarded(repo, spec.branch);
  }
}

/** Gives a warning for each record that cannot be read. */
export function setAsideDamagedDiscarded(repo: Repo, dryRun: boolean): Promise<string[]> {
  return setAsideDamaged(recordsPath(repo, "discarded"), discardedSchema, dryRun);
}
