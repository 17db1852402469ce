import { readdirSync, type Stats, unlinkSync } from "node:fs";
import { rm, rmdir } from "node:fs/promises";
import { join } from "node:path";
import { grantAccessToTree } from "./access.js";
import { entryAt } from "./files.js";
import { runSystemTool } from "./processes/process.js";

// Deleting up to this many entries in this process takes less time than starting the program `rm` does.
const MAX_ENTRIES_IN_PROCESS = 400;

/** Deletes a folder, even if it has read-only folders in it, as Go's module cache does. Links are not followed. */
export async function removeTree(path: string): Promise<void> {
  const entry = await entryAt(path);
  if (!entry) return;

  if (await tryRemoveInProcess(path, entry)) return;
  if (await tryRemoveWithRm(path)) return;

  await grantAccessToTree(path);
  if (await tryRemoveWithRm(path)) return;

  await rm(path, { recursive: true, force: true, maxRetries: 3 });
}

/**
 * Runs `rm -rf`, and returns true if that worked. Node's own `rm` takes several times as long over a large tree,
 * keeps this process busy, and fails on a very deep tree.
 */
async function tryRemoveWithRm(path: string): Promise<boolean> {
  if (process.platform === "win32") return false;

  const { code } = await runSystemTool("rm", ["-rf", "--", path]);
  return code === 0;
}

/** Deletes a small folder. Returns false if it gave up, because of an error or too many entries. */
async function tryRemoveInProcess(top: string, entry: Stats): Promise<boolean> {
  if (!entry.isDirectory()) return false;

  try {
    const levels = removeFilesBelow(top);
    if (!levels) return false;

    // Removing a folder often waits for the disk, so it is not done on the main thread.
    for (const folders of levels.reverse()) await Promise.all(folders.map((folder) => rmdir(folder)));
    return true;
  } catch {
    return false;
  }
}

/** Deletes a tree's files, and returns its folders by their depth. Returns null if the tree has too many entries. */
function removeFilesBelow(top: string): string[][] | null {
  const levels = [[top]];
  let entriesSeen = 0;

  // The loop also visits the levels that it adds.
  for (const folders of levels) {
    const entries = folders.flatMap(entriesIn);
    entriesSeen += entries.length;
    if (entriesSeen > MAX_ENTRIES_IN_PROCESS) return null;

    for (const { path } of entries.filter(({ isFolder }) => !isFolder)) unlinkSync(path);

    const next = entries.filter(({ isFolder }) => isFolder).map(({ path }) => path);
    if (next.length > 0) levels.push(next);
  }
  return levels;
}

function entriesIn(folder: string): { path: string; isFolder: boolean }[] {
  const entries = readdirSync(folder, { withFileTypes: true });
  return entries.map((entry) => ({ path: join(folder, entry.name), isFolder: entry.isDirectory() }));
}
