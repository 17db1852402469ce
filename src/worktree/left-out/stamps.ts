// A stamp holds the change time and the hash of a file that `setup` made, or that was copied from the user's checkout.
// Comparing the file with its stamp shows later whether anybody has edited it.

import { createHash } from "node:crypto";
import type { Stats } from "node:fs";
import { join } from "node:path";
import type { Repo } from "../../git/repository.js";
import type { Stamp } from "../../state/store/record.js";
import { symlinkFreeEntryAt } from "../../system/files.js";
import { updateRecord, type Worktree } from "../create.js";
import { readFileRange } from "./content.js";
import { isInToolFolder } from "./names.js";

const MAX_STAMPS = 1000;
const MAX_HASHED_BYTES = 4 * 2 ** 20;

/**
 * Stores a hash and a change time for each file that `setup` has just made, so that later edits can be detected. The
 * files in `stillEdited` were edited before this run of `setup`. They keep their old hashes, and so still count as
 * edited.
 */
export async function stampSetupFiles(
  repo: Repo,
  worktree: Worktree,
  stillEdited: readonly string[] = [],
): Promise<void> {
  const { record } = worktree;
  if (!record || record.leftovers.files.length === 0) return;

  const stamps = (record.stamps ?? []).filter(({ path }) => stillEdited.includes(path));
  const paths = record.leftovers.files.filter((path) => !isInToolFolder(path) && !stillEdited.includes(path));
  // Only a limited number of files are hashed, so those with short paths go first. People edit files near the top of a
  // project, while the files of a large install are deep down.
  paths.sort((a, b) => depthOf(a) - depthOf(b));

  for (const path of paths.slice(0, MAX_STAMPS)) {
    const location = join(worktree.path, path);
    const entry = await symlinkFreeEntryAt(location);
    if (entry?.isFile()) stamps.push({ path, ctimeMs: entry.ctimeMs, hash: hashOf(location, entry) });
  }
  await updateRecord(repo, worktree, { stamps });
}

/**
 * Lists the files whose content has changed since `setup` made them, going by the hashes that were stored then. A
 * deleted file is not listed, since it holds nothing to save.
 */
export async function editedSinceStamped(root: string, stamps: readonly Stamp[]): Promise<string[]> {
  const edited: string[] = [];
  for (const { path, ctimeMs, hash } of stamps) {
    const location = join(root, path);
    const entry = await symlinkFreeEntryAt(location);
    if (!entry?.isFile() || entry.ctimeMs === ctimeMs) continue;
    if (hashOf(location, entry) !== hash) edited.push(path);
  }
  return edited;
}

function depthOf(path: string): number {
  return path.split("/").length;
}

/** Hashes a file's content. For a large or unreadable file, its size and modification time replace the hash. */
function hashOf(location: string, { size, mtimeMs }: Stats): string {
  const sizeAndTime = `${size} ${mtimeMs}`;
  if (size > MAX_HASHED_BYTES) return sizeAndTime;

  const content = readFileRange(location, 0, size);
  if (!content) return sizeAndTime;
  return createHash("sha256").update(content).digest("base64url");
}
