// Each worktree and each discarded ticket has a record of its own, so one that cannot be read concerns no other.

import { rename } from "node:fs/promises";
import { join } from "node:path";
import type * as z from "zod";
import { UsageError } from "../../contract/errors.js";
import { ifPresent, namesIn } from "../../system/files.js";
import { inspectStored } from "../../system/stored.js";

/** Null if there is none, or if it is damaged. */
export async function readRecordFile<T>(path: string, schema: z.ZodType<T>): Promise<T | null> {
  const stored = await inspectStored(path, schema);
  if (stored.kind === "newer")
    throw new UsageError(`${path} is from a newer Offshoot. Upgrade Offshoot, or delete that file.`);
  return stored.kind === "whole" ? stored.value : null;
}

/** The records in a folder that can be read. */
export async function readRecordFiles<T>(folder: string, schema: z.ZodType<T>): Promise<T[]> {
  const records: T[] = [];
  for (const path of await recordFilesIn(folder)) {
    const stored = await inspectStored(path, schema);
    if (stored.kind === "whole") records.push(stored.value);
  }
  return records;
}

/** Renames the damaged records in a folder, unless `dryRun` is set. Gives a warning for each record that cannot be read. */
export async function setAsideDamaged(folder: string, schema: z.ZodType, dryRun: boolean): Promise<string[]> {
  const consequence = "Its worktree and its branch are left as they are, but the options of its ticket are lost.";
  const warnings: string[] = [];
  for (const path of await recordFilesIn(folder)) {
    const { kind } = await inspectStored(path, schema);
    if (kind === "newer")
      warnings.push(`The record ${path} is from a newer Offshoot, so its ticket is left alone. Upgrade Offshoot.`);
    if (kind !== "damaged") continue;

    if (dryRun) {
      warnings.push(`The record ${path} is damaged. ${consequence}`);
      continue;
    }
    const aside = `${path}.${Date.now()}.damaged`;
    await ifPresent(rename(path, aside));
    warnings.push(`A damaged record was set aside as ${aside}. ${consequence}`);
  }
  return warnings;
}

async function recordFilesIn(folder: string): Promise<string[]> {
  const names = await namesIn(folder);
  return names.filter((name) => name.endsWith(".json")).map((name) => join(folder, name));
}
