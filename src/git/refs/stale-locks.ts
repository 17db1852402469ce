import { rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { entryAt, walk } from "../../system/files.js";
import { tryLock } from "../../system/lock.js";
import { type Repo, recordsPath, withRepositoryLock } from "../repository.js";

/** A span of time, measured by the clock that the file system uses for its timestamps. */
interface Period {
  fromMs: number;
  toMs: number;
}

// A running git holds a lock file for only milliseconds. One that is still there after this long has been left behind.
const STALE_AFTER_MS = 2000;

const SHARED_LOCK_FILES = ["packed-refs.lock", "packed-refs.new", "reftable/tables.list.lock"];

/**
 * Deletes the lock files that git left behind when a run was killed. Git does not record who owns a lock file. So a
 * file is deleted only if it was created during one of `killedRuns`, and does not disappear by itself. `extraFiles` are
 * further lock files to check.
 */
export async function removeStaleLocks(
  repo: Repo,
  killedRuns: readonly Period[],
  extraFiles: readonly string[],
): Promise<void> {
  // Git holds shallow.lock for a whole fetch, so that file can be old and still in use. It is checked only if no other
  // run is fetching the history of a shallow clone, which is when the "deepen" lock is free.
  await using deepenLock = await tryLock(recordsPath(repo, "locks", "deepen"));
  const lockFiles = await listLockFiles(repo, { includeShallowLock: deepenLock !== null });

  const suspects = await findCreatedDuring([...lockFiles, ...extraFiles], killedRuns);
  if (suspects.size === 0) return;

  const newestMs = Math.max(...suspects.values());
  const untilStaleMs = Math.max(0, newestMs + STALE_AFTER_MS - Date.now());
  await sleep(Math.min(STALE_AFTER_MS, untilStaleMs));

  // Another run may keep git's lock on the base branch for a long time while it updates a checkout. That run also holds
  // the repository lock, so taking that lock first avoids deleting a file that is still in use.
  await withRepositoryLock(repo, async () => {
    for (const [path, createdAtMs] of suspects) {
      const entry = await entryAt(path);
      if (entry?.mtimeMs === createdAtMs) await rm(path, { force: true });
    }
  });
}

async function listLockFiles(repo: Repo, { includeShallowLock }: { includeShallowLock: boolean }): Promise<string[]> {
  const names = [...SHARED_LOCK_FILES];
  if (includeShallowLock) names.push("shallow.lock");

  for await (const { path } of walk(repo.commonDir, "refs/")) {
    if (path.endsWith(".lock")) names.push(path);
  }
  return names.map((name) => join(repo.commonDir, name));
}

/** Returns the files that were last written during one of the periods, each with its modification time. */
async function findCreatedDuring(paths: readonly string[], periods: readonly Period[]): Promise<Map<string, number>> {
  const found = new Map<string, number>();

  for (const path of paths) {
    const entry = await entryAt(path);
    const createdAtMs = entry?.mtimeMs;
    if (!createdAtMs) continue;

    if (periods.some(({ fromMs, toMs }) => fromMs <= createdAtMs && createdAtMs <= toMs)) found.set(path, createdAtMs);
  }
  return found;
}
