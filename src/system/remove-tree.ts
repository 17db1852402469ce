import { readdirSync, rmdirSync, unlinkSync } from "node:fs";
import { rm } from "node:fs/promises";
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

  if (entry.isDirectory() && tryRemoveInProcess(path)) return;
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

/** Deletes a small folder synchronously. Returns false if it gave up, because of an error or too many entries. */
function tryRemoveInProcess(top: string): boolean {
  let entriesSeen = 0;

  function removeFolder(folder: string): boolean {
    const entries = readdirSync(folder, { withFileTypes: true });
    entriesSeen += entries.length;
    if (entriesSeen > MAX_ENTRIES_IN_PROCESS) return false;

    for (const entry of entries) {
      const path = join(folder, entry.name);
      if (!entry.isDirectory()) {
        unlinkSync(path);
        continue;
      }

      const isRemoved = removeFolder(path);
      if (!isRemoved) return false;
    }

    rmdirSync(folder);
    return true;
  }

  try {
    return removeFolder(top);
  } catch {
    return false;
  }
}
