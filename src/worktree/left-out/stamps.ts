// A stamp tells later whether anybody has changed a file that `setup` made, or that was copied from the user's checkout.

import { createHash } from "node:crypto";
import type { Stats } from "node:fs";
import { join } from "node:path";
import type { Repo } from "../../git/repository.js";
import type { Stamp } from "../../state/store/record.js";
import { plainEntryAt } from "../../system/files.js";
import { updateRecord, type Worktree } from "../create.js";
import { readPart } from "./content.js";
import { isInToolFolder } from "./names.js";

const MOST_STAMPS = 1000;
const LARGEST_HASHED = 4 * 2 ** 20;

/** Call this once `setup` has run. The files in `stillEdited` keep the stamps that they have. */
export async function stampSetupFiles(
  repo: Repo,
  worktree: Worktree,
  stillEdited: readonly string[] = [],
): Promise<void> {
  const { record } = worktree;
  if (!record || record.leftovers.files.length === 0) return;

  const stamps = (record.stamps ?? []).filter(({ path }) => stillEdited.includes(path));
  const paths = record.leftovers.files.filter((path) => !isInToolFolder(path) && !stillEdited.includes(path));
  // Files that people edit are near the top, and those of a large install are deep down.
  const depthOf = (path: string): number => path.split("/").length;
  for (const path of paths.sort((a, b) => depthOf(a) - depthOf(b)).slice(0, MOST_STAMPS)) {
    const location = join(worktree.path, path);
    const entry = await plainEntryAt(location);
    if (entry?.isFile()) stamps.push({ path, ctimeMs: entry.ctimeMs, hash: hashOf(location, entry) });
  }
  await updateRecord(repo, worktree, { stamps });
}

/** The paths of the stamped files that have another content now. One that has been deleted loses nothing. */
export async function editedSinceStamped(top: string, stamps: readonly Stamp[]): Promise<string[]> {
  const edited: string[] = [];
  for (const { path, ctimeMs, hash } of stamps) {
    const location = join(top, path);
    const entry = await plainEntryAt(location);
    if (!entry?.isFile() || entry.ctimeMs === ctimeMs) continue;
    if (hashOf(location, entry) !== hash) edited.push(path);
  }
  return edited;
}

/** For a large file, its size and its time stand in. */
function hashOf(location: string, { size, mtimeMs }: Stats): string {
  const content = size <= LARGEST_HASHED ? readPart(location, 0, size) : null;
  return content ? createHash("sha256").update(content).digest("base64url") : `${size} ${mtimeMs}`;
}
