// A discarded ticket's spec outlasts its worktree, so that its branch is all that has to be brought back.

import { rm } from "node:fs/promises";
import * as z from "zod";
import { digest } from "../contract/ticket.js";
import { specSchema } from "../contract/ticket-spec.js";
import { commitAt } from "../git/refs/refs.js";
import { type Repo, recordsPath } from "../git/repository.js";
import { namesIn, writeAtomically } from "../system/files.js";
import { readStored } from "../system/stored.js";

const discardedSchema = z.object({ version: z.literal(1), ref: z.string(), spec: specSchema });

type Discarded = z.infer<typeof discardedSchema>;

function pathOf(repo: Repo, branch: string): string {
  return recordsPath(repo, "discarded", `${digest(branch, 24)}.json`);
}

export function readDiscarded(repo: Repo, branch: string): Promise<Discarded | null> {
  return readStored(pathOf(repo, branch), discardedSchema);
}

export function writeDiscarded(repo: Repo, discarded: Omit<Discarded, "version">): Promise<void> {
  return writeAtomically(pathOf(repo, discarded.spec.branch), `${JSON.stringify({ version: 1, ...discarded })}\n`);
}

export function forgetDiscarded(repo: Repo, branch: string): Promise<void> {
  return rm(pathOf(repo, branch), { force: true });
}

/** Forgets those whose ref somebody has deleted. */
export async function pruneDiscarded(repo: Repo): Promise<void> {
  for (const name of (await namesIn(recordsPath(repo, "discarded"))).filter((each) => each.endsWith(".json"))) {
    const { ref, spec } = (await readStored(recordsPath(repo, "discarded", name), discardedSchema)) ?? {};
    const isGone =
      ref && spec && !(await commitAt(repo.git, ref)) && !(await commitAt(repo.git, `refs/heads/${spec.branch}`));
    if (isGone) await forgetDiscarded(repo, spec.branch);
  }
}
