// A ticket's `show` script, and what it last wrote, are stored beside the record of its worktree, and deleted with it.

import { rm } from "node:fs/promises";
import * as z from "zod";
import { shortSha256 } from "../../contract/ticket.js";
import { type Repo, recordsPath } from "../../git/repository.js";
import { readIfPresent, writeAtomically } from "../../system/files.js";
import { inspectStored } from "../../system/stored.js";

const VERSION = 1;

const bytesSchema = z.codec(z.string(), z.instanceof(Buffer), {
  decode: (text) => Buffer.from(text, "base64"),
  encode: (bytes) => bytes.toString("base64"),
});

const storedSchema = z.object({
  version: z.literal(VERSION),
  /** A hash of the script and of the change that it ran on. */
  key: z.string(),
  pairs: z.array(z.object({ name: z.string(), before: bytesSchema.nullable(), after: bytesSchema.nullable() })),
  warnings: z.array(z.string()),
});

/** What the script wrote on the base and on the work, by the files' names. */
export type ShowOutput = Pick<z.infer<typeof storedSchema>, "pairs" | "warnings">;
export type KeyedShowOutput = ShowOutput & { key: string };
export type FilePair = ShowOutput["pairs"][number];

function pathOf(repo: Repo, branch: string, ending: "show.sh" | "shown"): string {
  return recordsPath(repo, "worktrees", `${shortSha256(branch, 24)}.${ending}`);
}

export function readShowScript(repo: Repo, branch: string): Promise<string | null> {
  return readIfPresent(pathOf(repo, branch, "show.sh"));
}

/** Stores the script that the ticket's next agent gets, and that Offshoot runs. Null removes it. */
export function saveShowScript(repo: Repo, branch: string, script: string | null): Promise<void> {
  const path = pathOf(repo, branch, "show.sh");
  if (script === null) return rm(path, { force: true });
  return writeAtomically(path, script);
}

/** Damaged output counts as missing, since it can be made again. */
export async function readLastShowOutput(repo: Repo, branch: string): Promise<KeyedShowOutput | null> {
  const stored = await inspectStored(pathOf(repo, branch, "shown"), storedSchema);
  return stored.kind === "whole" ? stored.value : null;
}

/** Returns the stored output if it has this key. */
export async function readShowOutput(repo: Repo, branch: string, key: string): Promise<ShowOutput | null> {
  const output = await readLastShowOutput(repo, branch);
  return output?.key === key ? output : null;
}

export function saveShowOutput(repo: Repo, branch: string, key: string, output: ShowOutput): Promise<void> {
  const stored = storedSchema.encode({ ...output, version: VERSION, key });
  return writeAtomically(pathOf(repo, branch, "shown"), JSON.stringify(stored));
}

export async function deleteShowFiles(repo: Repo, branch: string): Promise<void> {
  await rm(pathOf(repo, branch, "show.sh"), { force: true });
  await rm(pathOf(repo, branch, "shown"), { force: true });
}
