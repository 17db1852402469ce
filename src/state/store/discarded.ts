// A discarded ticket's settings are saved apart from its worktree, so that restoring its branch is enough to resume it.

import { rm } from "node:fs/promises";
import * as z from "zod";
import { shortSha256 } from "../../contract/ticket.js";
import { commitAt, headRef } from "../../git/refs/refs.js";
import { type Repo, recordsPath } from "../../git/repository.js";
import { writeAtomically } from "../../system/files.js";
import { readRecordFile, readRecordFiles, setAsideDamaged } from "./record-files.js";
import { type SavedTicket, storedSpecSchema, ticketFromStored, ticketToStored } from "./stored-spec.js";

const discardedSchema = z.object({ version: z.literal(1), ref: z.string(), spec: storedSpecSchema });

interface Discarded {
  /** The ref under which the ticket's work was set aside. */
  ref: string;
  saved: SavedTicket;
}

function pathOf(repo: Repo, branch: string): string {
  return recordsPath(repo, "discarded", `${shortSha256(branch, 24)}.json`);
}

export async function readDiscarded(repo: Repo, branch: string): Promise<Discarded | null> {
  const stored = await readRecordFile(pathOf(repo, branch), discardedSchema);
  if (!stored) return null;
  return { ref: stored.ref, saved: ticketFromStored(stored.spec) };
}

/** Saves the record of a discarded ticket. The caller must have masked the secrets in `saved.spec`. */
export function writeDiscarded(repo: Repo, { ref, saved }: Discarded): Promise<void> {
  const stored = { version: 1, ref, spec: ticketToStored(saved) };
  return writeAtomically(pathOf(repo, saved.spec.branch), `${JSON.stringify(stored)}\n`);
}

export function forgetDiscarded(repo: Repo, branch: string): Promise<void> {
  return rm(pathOf(repo, branch), { force: true });
}

/** Deletes the record of each discarded ticket whose ref and whose branch are both gone. */
export async function pruneDiscarded(repo: Repo): Promise<void> {
  for (const { ref, spec } of await readRecordFiles(recordsPath(repo, "discarded"), discardedSchema)) {
    if (await commitAt(repo.git, ref)) continue;
    if (await commitAt(repo.git, headRef(spec.branch))) continue;
    await forgetDiscarded(repo, spec.branch);
  }
}

/** Renames the damaged records of discarded tickets, and returns a warning for each record that cannot be read. */
export function setAsideDamagedDiscarded(repo: Repo, dryRun: boolean): Promise<string[]> {
  return setAsideDamaged(recordsPath(repo, "discarded"), discardedSchema, dryRun);
}
