import { mkdir, mkdtemp, realpath, utimes } from "node:fs/promises";
import { join } from "node:path";
import { messageOf, type Warn } from "../contract/errors.js";
import { entryAt, namesIn } from "./files.js";
import { groupBy } from "./group-by.js";
import { livenessOf, ownIdentity, pidOf } from "./identity.js";
import { removeTree } from "./remove-tree.js";

// One container cannot see whether a process in another is running. So each process touches its temporary folders
// regularly, and a folder that has not been touched for a long time counts as abandoned.
const HEARTBEAT_MS = 30_000;
const ABANDONED_AFTER_MS = 10 * 60_000;

const foldersInUse = new Set<string>();

function touchFoldersInUse(): void {
  const now = new Date();
  for (const path of foldersInUse) utimes(path, now, now).catch(() => foldersInUse.delete(path));
}

setInterval(touchFoldersInUse, HEARTBEAT_MS).unref();

export interface TempFolder extends AsyncDisposable {
  path: string;
}

/**
 * Creates a private temporary folder under `parent`. Its name starts with this process's identity, so that a later run
 * can delete the folder if this process is killed.
 */
export async function tempFolder(parent: string): Promise<TempFolder> {
  await mkdir(parent, { recursive: true, mode: 0o700 });
  const created = await mkdtemp(join(parent, `${ownIdentity()}.`));
  const path = await realpath(created);

  foldersInUse.add(path);
  return { path, [Symbol.asyncDispose]: () => removeTree(path) };
}

/**
 * Deletes a temporary folder. A failure gives only a warning, because it should not fail work that is otherwise done. A
 * later run tries to delete the folder again.
 */
export async function deleteOrWarn(folder: TempFolder | undefined, warn: Warn): Promise<void> {
  if (!folder) return;

  try {
    await removeTree(folder.path);
  } catch (error) {
    warn(`The temporary folder ${folder.path} could not be deleted: ${messageOf(error)}`);
  }
}

/**
 * Deletes the temporary folders that killed processes left. `beforeDeleting` gets the identity of each such process.
 */
export async function deleteAbandonedTempFolders(
  parent: string,
  beforeDeleting?: (identity: string) => void,
): Promise<void> {
  const namesByOwner = groupBy(await namesIn(parent), (name) => name.split(".")[0] ?? "");

  for (const [owner, names] of namesByOwner) {
    const paths = names.map((name) => join(parent, name));
    if (!(await areAbandoned(owner, paths))) continue;

    beforeDeleting?.(owner);

    // Errors are ignored. Another process may be deleting the same folder, and one bad folder must not block every run.
    for (const path of paths) await removeTree(path).catch(() => {});
  }
}

async function areAbandoned(owner: string, paths: readonly string[]): Promise<boolean> {
  const liveness = livenessOf(owner);
  if (liveness !== "unknown") return liveness === "dead";

  const entries = await Promise.all(paths.map(entryAt));
  const isNamedForProcess = pidOf(owner) > 0;
  const cutoffMs = Date.now() - ABANDONED_AFTER_MS;
  return isNamedForProcess && entries.every((entry) => (entry?.mtimeMs ?? 0) < cutoffMs);
}
