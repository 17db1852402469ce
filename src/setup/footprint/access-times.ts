// Linux gives a file a new access time when it is read, and a folder when it is listed, if the old time is earlier than
// the last write. So once all access times are zero, each holds the moment of the first use.

import {
  constants,
  copyFileSync,
  lstatSync,
  lutimesSync,
  readdirSync,
  readFileSync,
  rmSync,
  type Stats,
} from "node:fs";
import { join } from "node:path";
import { orNull } from "../../system/identity.js";

/** The time of a use that may have happened at any moment. It is earlier than all that the command wrote. */
export const UNKNOWN_TIME = 0;

/** A path from the top of the checkout, which is ".", and when it was first used. */
export type Use = [path: string, time: number];

export interface Accesses {
  read: Use[];
  listed: Use[];
  /** Files that show no read, and that could have been copied without one. */
  untraceable: string[];
}

/** Watches these paths of a checkout. The function that it returns gives null if the file system keeps no access times. */
export function watchAccesses(checkout: string, paths: Iterable<string>): () => Accesses | null {
  const traces = tracesIn(checkout);
  if (!traces.ofReads) return () => null;

  const before = new Map<string, Stats>();
  for (const path of [".", ...paths]) {
    const entry = path === ".git" ? null : forgetAccess(join(checkout, path));
    if (entry) before.set(path, entry);
  }

  return () => {
    const accesses: Accesses = { read: [], listed: [], untraceable: [] };
    for (const [path, entry] of before) {
      const time = firstUse(join(checkout, path), entry);
      if (entry.isDirectory()) {
        if (time !== null || !traces.ofListings) accesses.listed.push([path, time ?? UNKNOWN_TIME]);
      } else if (time !== null) {
        accesses.read.push([path, time]);
      } else if (entry.size === 0 || !traces.ofCopies) {
        accesses.untraceable.push(path);
      }
    }
    return accesses;
  };
}

function forgetAccess(path: string): Stats | null {
  const entry = orNull(() => lstatSync(path));
  if (entry) lutimesSync(path, 0, entry.mtimeMs / 1000);
  return entry;
}

function firstUse(path: string, before: Stats): number | null {
  const after = orNull(() => lstatSync(path));
  // Moving a file, or making a hard link to it, passes its content on without a read.
  const isMoved = !after || after.ino !== before.ino;
  if (isMoved || (after.isFile() && after.nlink !== before.nlink)) return UNKNOWN_TIME;
  if (after.atimeMs !== 0) return after.atimeMs;
  // An edit to a file that the command overwrites would not last. Setting the access time rounds the other time a little.
  const isOverwritten = after.isFile() && Math.abs(after.mtimeMs - before.mtimeMs) >= 1;
  return isOverwritten ? after.ctimeMs : null;
}

/** Tries which uses leave a trace here. With `noatime` none does, and with `nodiratime` no listing. */
function tracesIn(checkout: string): { ofReads: boolean; ofListings: boolean; ofCopies: boolean } {
  const file = join(checkout, ".git");
  return {
    ofReads: leavesTrace(file, () => readFileSync(file)),
    ofListings: leavesTrace(checkout, () => readdirSync(checkout)),
    ofCopies: leavesTrace(file, () => cloneOrRead(file, `${checkout}.probe`)),
  };
}

function leavesTrace(path: string, use: () => unknown): boolean {
  forgetAccess(path);
  use();
  return lstatSync(path).atimeMs !== 0;
}

/** On Btrfs and XFS, `cp` shares a file's blocks with the copy in place of reading them. */
function cloneOrRead(file: string, copy: string): void {
  try {
    copyFileSync(file, copy, constants.COPYFILE_FICLONE_FORCE);
  } catch {
    readFileSync(file);
  } finally {
    rmSync(copy, { force: true });
  }
}
