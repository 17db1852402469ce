import { mkdir, mkdtemp, realpath, utimes } from "node:fs/promises";
import { join } from "node:path";
import { messageOf, type Warn } from "../contract/errors.js";
import { entryAt, namesIn } from "./files.js";
import { groupBy } from "./group-by.js";
import { livenessOf, ownIdentity, pidOf } from "./identity.js";
import { removeTree } from "./remove-tree.js";

// Nothing tells whether a process in another container is alive, so each keeps the times of its folders fresh.
const HEARTBEAT_MS = 30_000;
const ABANDONED_AFTER_MS = 10 * 60_000;

const inUse = new Set<string>();

setInterval(() => {
  const now = new Date();
  for (const path of inUse) utimes(path, now, now).catch(() => inUse.delete(path));
}, HEARTBEAT_MS).unref();

export interface TempFolder extends AsyncDisposable {
  path: string;
}

/** A private folder under `parent`, named for this process so that `reapScratch` can tell when it is orphaned. */
export async function tempFolder(parent: string): Promise<TempFolder> {
  await mkdir(parent, { recursive: true, mode: 0o700 });
  const path = await realpath(await mkdtemp(join(parent, `${ownIdentity()}.`)));
  inUse.add(path);
  return { path, [Symbol.asyncDispose]: () => removeTree(path) };
}

/** For a folder that is not worth the loss of a result. A later run reaps it. */
export async function deleteOrWarn(folder: TempFolder | undefined, warn: Warn): Promise<void> {
  if (folder)
    await removeTree(folder.path).catch((error: unknown) =>
      warn(`${folder.path} could not be deleted: ${messageOf(error)}`),
    );
}

/** Deletes the folders that killed processes left. `beforehand` is given the identity of each such process. */
export async function reapScratch(parent: string, beforehand?: (identity: string) => void): Promise<void> {
  for (const [identity, names] of groupBy(await namesIn(parent), (name) => name.split(".")[0] ?? "")) {
    const paths = names.map((name) => join(parent, name));
    const liveness = livenessOf(identity);
    if (liveness === "alive" || (liveness === "unknown" && !(await areAbandoned(identity, paths)))) continue;
    beforehand?.(identity);
    // Another process may be at it too, and one that cannot be deleted must not keep every run from starting.
    for (const path of paths) await removeTree(path).catch(() => {});
  }
}

async function areAbandoned(identity: string, paths: readonly string[]): Promise<boolean> {
  const entries = await Promise.all(paths.map(entryAt));
  return pidOf(identity) > 0 && entries.every((entry) => (entry?.mtimeMs ?? 0) < Date.now() - ABANDONED_AFTER_MS);
}
