// Reads a folder that an agent or its script has written to. No link is followed.

import { isUtf8 } from "node:buffer";
import { lstatSync, readdirSync, type Stats } from "node:fs";
import { grantAccess } from "../../system/access.js";
import { tryOrNull } from "../../system/identity.js";
import { readFileRange } from "../../worktree/left-out/content.js";

const SLASH = Buffer.from("/");

export interface FolderEntry {
  /** The path below the folder, as text. */
  name: string;
  /** The whole path. It is a buffer, because a file's name need not be valid UTF-8. */
  location: Buffer;
  stats: Stats;
}

/** A `problem`, such as "it is a symbolic link", ends a sentence about the file. */
export type FileContent = { kind: "read"; bytes: Buffer } | { kind: "refused"; problem: string };

/** Yields all that is below a folder. Yields nothing if the folder is missing, or has been replaced by a link. */
export function* entriesBelow(top: string): Generator<FolderEntry> {
  const root = Buffer.from(top);
  const pending: Buffer[] = grantAccess(root) ? [root] : [];

  for (const folder of pending) {
    for (const base of tryOrNull(() => readdirSync(folder, "buffer")) ?? []) {
      const location = Buffer.concat([folder, SLASH, base]);
      const stats = tryOrNull(() => lstatSync(location));
      if (!stats) continue;

      if (stats.isDirectory() && grantAccess(location)) pending.push(location);
      yield { name: nameAsText(location.subarray(root.length + 1)), location, stats };
    }
  }
}

function nameAsText(name: Buffer): string {
  if (isUtf8(name)) return name.toString();
  return name.toString("latin1").replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);
}

/** Reads a regular file. `all` has the other entries of its folder, among which it may have hard links. */
export function readEntry({ location, stats }: FolderEntry, all: readonly FolderEntry[]): FileContent {
  if (stats.isSymbolicLink()) return refused("it is a symbolic link");
  if (!stats.isFile()) return refused("it is not a regular file");

  const linksInFolder = all.filter((other) => other.stats.ino === stats.ino && other.stats.dev === stats.dev);
  if (stats.nlink > linksInFolder.length) return refused("it is a hard link to a file outside the folder");

  grantAccess(location);
  const bytes = readFileRange(location, 0, stats.size);
  if (!bytes) return refused("it cannot be read");
  return { kind: "read", bytes };
}

export function refused(problem: string): FileContent {
  return { kind: "refused", problem };
}
