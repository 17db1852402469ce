import { rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { entryAt, walk } from "../../system/files.js";
import { tryLock } from "../../system/lock.js";
import { exclusively, type Repo, recordsPath } from "../repository.js";

/** By the file system's clock. */
export interface Period {
  fromMs: number;
  toMs: number;
}

// A living git holds these locks for milliseconds.
const SETTLE_MS = 2000;
const IN_COMMON_DIR = ["packed-refs.lock", "packed-refs.new", "reftable/tables.list.lock"];

/**
 * Deletes the lock files that a killed run's git left. Git never says whose a lock is, so only one that was made while
 * such a run lived, and that does not go by itself, is deleted. `others` are more files to treat so.
 */
export async function removeStaleLocks(repo: Repo, lives: readonly Period[], others: readonly string[]): Promise<void> {
  // This one is held for as long as a fetch takes.
  await using notDeepening = await tryLock(recordsPath(repo, "locks", "deepen"));
  const names = [...IN_COMMON_DIR, ...(notDeepening ? ["shallow.lock"] : [])];
  for await (const { path } of walk(repo.commonDir, "refs/")) if (path.endsWith(".lock")) names.push(path);

  const suspects = new Map<string, number>();
  for (const path of [...names.map((name) => join(repo.commonDir, name)), ...others]) {
    const madeAt = (await entryAt(path))?.mtimeMs;
    if (madeAt && lives.some(({ fromMs, toMs }) => fromMs <= madeAt && madeAt <= toMs)) suspects.set(path, madeAt);
  }
  if (suspects.size === 0) return;
  await sleep(Math.min(SETTLE_MS, Math.max(0, Math.max(...suspects.values()) + SETTLE_MS - Date.now())));
  // Another run holds the base's lock for as long as its checkout takes to update.
  await exclusively(repo, async () => {
    for (const [path, madeAt] of suspects)
      if ((await entryAt(path))?.mtimeMs === madeAt) await rm(path, { force: true });
  });
}
