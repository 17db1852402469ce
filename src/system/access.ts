// An agent can remove any permission from its files, and Offshoot then cannot read or delete them. These functions
// restore the owner's access. Git does not record the permissions that they add, so no commit changes.

import { chmodSync, constants, lstatSync, readdirSync, type Stats } from "node:fs";
import { join } from "node:path";
import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { tryOrNull } from "./identity.js";

const PERMISSION_BITS = 0o7777;
const ENTRIES_BETWEEN_YIELDS = 2000;

/**
 * Lets the owner list, enter and change a folder, or read a file. Symbolic links are not followed.
 * Returns true if the path is a folder.
 */
export function grantAccess(path: string | Buffer): boolean {
  const entry = tryOrNull(() => lstatSync(path));
  if (!entry) return false;

  const needed = neededPermissions(entry);
  if ((entry.mode & needed) !== needed) {
    // chmod fails on another user's file. That is ignored here, because the step that needs the file will report it.
    tryOrNull(() => chmodSync(path, (entry.mode & PERMISSION_BITS) | needed));
  }
  return entry.isDirectory();
}

function neededPermissions(entry: Stats): number {
  if (entry.isDirectory()) return constants.S_IRWXU;
  if (entry.isFile()) return constants.S_IRUSR;
  return 0;
}

/** Restores the owner's access to a folder and everything in it. */
export async function grantAccessToTree(top: string): Promise<void> {
  // Paths are buffers, because a file's name need not be valid UTF-8.
  const pending = [Buffer.from(top)];
  let visited = 0;

  while (pending.length > 0) {
    const path = pending.pop() as Buffer;
    const isFolder = grantAccess(path);
    if (isFolder) {
      const names = tryOrNull(() => readdirSync(path, "buffer")) ?? [];
      for (const name of names) pending.push(Buffer.concat([path, Buffer.from("/"), name]));
    }

    visited += 1;
    if (visited % ENTRIES_BETWEEN_YIELDS === 0) await yieldToEventLoop();
  }
}

/** Restores the owner's access to each of these paths below `top`, and to the folders that lead to them. */
export function grantAccessTo(top: string, paths: readonly string[]): void {
  for (const path of paths) {
    let current = top;
    for (const name of path.split("/")) {
      const isFolder = grantAccess(current);
      if (!isFolder) break;
      current = join(current, name);
    }
    grantAccess(current);
  }
}
