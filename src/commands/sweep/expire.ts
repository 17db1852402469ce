import { stat } from "node:fs/promises";
import { join } from "node:path";
import { RUN_FILE } from "../../backlog/record.js";
import { deleteRefs } from "../../git/refs/refs.js";
import { exclusively, type Repo } from "../../git/repository.js";
import { EVENTS_FILE } from "../../report/recorder.js";
import { backupsBefore } from "../../state/store/kept-work.js";
import { ifPresent, namesIn } from "../../system/files.js";
import { removeTree } from "../../system/remove-tree.js";

const KEPT_FOR_MS = 30 * 24 * 60 * 60 * 1000;

/** Only the backups of merged branches expire. Every other ref of Offshoot's may be the last trace of some work. */
export async function expireBackups(repo: Repo, dryRun: boolean): Promise<string[]> {
  const old = await backupsBefore(repo.git, Date.now() - KEPT_FOR_MS);
  if (old.length > 0 && !dryRun) await exclusively(repo, () => deleteRefs(repo.git, old));
  return old;
}

/** A record with a bundle in it stays, for the same reason. */
export async function expireRuns(runsDir: string, dryRun: boolean): Promise<string[]> {
  const expired: string[] = [];
  for (const id of await namesIn(runsDir)) {
    const names = await namesIn(join(runsDir, id));
    const written = await ifPresent(stat(join(runsDir, id, names.includes(EVENTS_FILE) ? EVENTS_FILE : RUN_FILE)));
    if (!written || written.mtimeMs > Date.now() - KEPT_FOR_MS || names.some((name) => name.endsWith(".bundle")))
      continue;
    if (!dryRun) await removeTree(join(runsDir, id));
    expired.push(id);
  }
  return expired;
}
