// Each worktree and each discarded ticket has its own record file, so a damaged file affects no other ticket.

import { rename } from "node:fs/promises";
import { join } from "node:path";
import type * as z from "zod";
import { UsageError } from "../../contract/errors.js";
import { ifPresent, namesIn } from "../../system/files.js";
import { inspectStored } from "../../system/stored.js";

/** Reads one record file. Returns null if the file is missing or damaged. */
export async function readRecordFile<T>(path: string, schema: z.ZodType<T>): Promise<T | null> {
  const stored = await inspectStored(path, schema);
  if (stored.kind === "newer") {
    throw new UsageError(`${path} is from a newer Offshoot. Upgrade Offshoot, or delete that file.`);
  }
  return stored.kind === "whole" ? stored.value : null;
}

/** Reads all the records in a folder, and skips those that are damaged or from a newer Offshoot. */
export async function readRecordFiles<T>(folder: string, schema: z.ZodType<T>): Promise<T[]> {
  const records: T[] = [];
  for (const path of await recordFilesIn(folder)) {
    const stored = await inspectStored(path, schema);
    if (stored.kind === "whole") records.push(stored.value);
  }
  return records;
}

/** Renames the damaged records in a folder, unless `dryRun` is set. Returns a warning for each unreadable record. */
export async function setAsideDamaged(folder: string, schema: z.ZodType, dryRun: boolean): Promise<string[]> {
  const consequence =
    "The ticket's worktree and branch are left as they are, but the options saved for the ticket are lost.";
  const warnings: string[] = [];
  for (const path of await recordFilesIn(folder)) {
    const { kind } = await inspectStored(path, schema);
    if (kind === "newer") {
      warnings.push(`The record ${path} is from a newer Offshoot, so its ticket is left alone. Upgrade Offshoot.`);
    }
    if (kind !== "damaged") continue;

    if (dryRun) {
      warnings.push(`The record ${path} is damaged. ${consequence}`);
      continue;
    }

    const newPath = `${path}.${Date.now()}.damaged`;
    await ifPresent(rename(path, newPath));
    warnings.push(`A damaged record was set aside as ${newPath}. ${consequence}`);
  }
  return warnings;
}

async function recordFilesIn(folder: string): Promise<string[]> {
  const names = await namesIn(folder);
  return names.filter((name) => name.endsWith(".json")).map((name) => join(folder, name));
}
