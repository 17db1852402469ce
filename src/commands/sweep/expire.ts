import { stat } from "node:fs/promises";
import { join } from "node:path";
import { RUN_FILE } from "../../backlog/record.js";
import { deleteRefs } from "../../git/refs/refs.js";
import { type Repo, withRepositoryLock } from "../../git/repository.js";
import { EVENTS_FILE } from "../../report/recorder.js";
import { backupsBefore } from "../../state/store/kept-work.js";
import { ifPresent, namesIn } from "../../system/files.js";
import { removeTree } from "../../system/remove-tree.js";

const DAY_MS = 24 * 60 * 60 * 1000;
export const RETENTION_MS = 30 * DAY_MS;

/**
 * Deletes the old backups of merged branches, and returns their refs.
 * Offshoot's other refs never expire, because each may be the only copy of some work.
 */
export async function expireBackups(repo: Repo, dryRun: boolean): Promise<string[]> {
  const expired = await backupsBefore(repo.git, Date.now() - RETENTION_MS);
  if (expired.length > 0 && !dryRun) await withRepositoryLock(repo, () => deleteRefs(repo.git, expired));
  return expired;
}

/** Deletes the folders of old runs, and returns the ids of those runs. */
export async function expireRuns(runsDir: string, dryRun: boolean): Promise<string[]> {
  const expired: string[] = [];
  for (const id of await namesIn(runsDir)) {
    const folder = join(runsDir, id);
    if (!(await hasRunExpired(folder))) continue;

    if (!dryRun) await removeTree(folder);
    expired.push(id);
  }
  return expired;
}

async function hasRunExpired(folder: string): Promise<boolean> {
  const names = await namesIn(folder);
  const lastWritten = names.includes(EVENTS_FILE) ? EVENTS_FILE : RUN_FILE;
  const stats = await ifPresent(stat(join(folder, lastWritten)));
  if (!stats || stats.mtimeMs > Date.now() - RETENTION_MS) return false;

  // A run's folder never expires if it holds a bundle, which may be the only copy of some work.
  return !names.some((name) => name.endsWith(".bundle"));
}
