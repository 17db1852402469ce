// Finds out which files a command reads, and which folders it lists. Linux updates an access time only if the old one
// is earlier than the last write. So if all access times are set to zero first, each then shows the moment of first
// use.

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
import { tryOrNull } from "../../system/identity.js";

/**
 * The time that is recorded when Offshoot cannot tell when `setup` used a file. Zero is the cautious choice: everything
 * that `setup` wrote then counts as depending on that file.
 */
export const UNKNOWN_TIME = 0;

/** A path from the top of the checkout, and the time at which it was first used. The top itself is ".". */
export type Use = [path: string, time: number];

export interface Accesses {
  read: Use[];
  listed: Use[];
  /**
   * The files whose access time did not change, but that the command may have copied all the same. Copying an empty
   * file, for example, does not read it.
   */
  untraceable: string[];
}

/** Whether this file system updates access times when a file is read, a folder is listed, or a file is copied. */
interface Traces {
  ofReads: boolean;
  ofListings: boolean;
  ofCopies: boolean;
}

/**
 * Starts watching paths of a checkout. The returned function reports what has been used since, or returns null if the
 * file system does not record access times.
 */
export function watchAccesses(checkout: string, paths: Iterable<string>): () => Accesses | null {
  const traces = probeTraces(checkout);
  if (!traces.ofReads) return () => null;

  const before = new Map<string, Stats>();
  for (const path of [".", ...paths]) {
    if (path === ".git") continue;

    const entry = forgetAccess(join(checkout, path));
    if (entry) before.set(path, entry);
  }
  return () => collectAccesses(checkout, before, traces);
}

function collectAccesses(checkout: string, before: ReadonlyMap<string, Stats>, traces: Traces): Accesses {
  const accesses: Accesses = { read: [], listed: [], untraceable: [] };
  for (const [path, entry] of before) {
    const time = firstUse(join(checkout, path), entry);
    if (entry.isDirectory()) {
      if (time !== null || !traces.ofListings) accesses.listed.push([path, time ?? UNKNOWN_TIME]);
      continue;
    }

    if (time !== null) accesses.read.push([path, time]);
    else if (entry.size === 0 || !traces.ofCopies) accesses.untraceable.push(path);
  }
  return accesses;
}

/** Sets a path's access time to zero, and returns its stats after that. */
function forgetAccess(path: string): Stats | null {
  const entry = tryOrNull(() => lstatSync(path));
  if (!entry) return null;

  lutimesSync(path, 0, entry.mtimeMs / 1000);
  return lstatSync(path);
}

/** Returns the time at which a path was first used, or null if it was not used. */
function firstUse(path: string, before: Stats): number | null {
  const after = tryOrNull(() => lstatSync(path));

  // Moving a file, or making a hard link to it, uses its content without reading it.
  const isMoved = !after || after.ino !== before.ino;
  if (isMoved || (after.isFile() && after.nlink !== before.nlink)) return UNKNOWN_TIME;
  if (after.atimeMs !== 0) return after.atimeMs;

  if (after.ctimeMs === before.ctimeMs) return null;

  // If only the change time is new, the command may have used the path and then set its access time back.
  if (after.mtimeMs === before.mtimeMs) return UNKNOWN_TIME;

  // A file that the command overwrote counts as used, since an edit to it would not survive `setup`.
  return after.isFile() ? after.ctimeMs : null;
}

/**
 * Tests which uses update an access time in a checkout. With `noatime` none does, and with `nodiratime` listings do
 * not.
 */
function probeTraces(checkout: string): Traces {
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

/** Uses a file as `cp` would. On Btrfs and XFS, `cp` shares the file's blocks with the copy, and does not read them. */
function cloneOrRead(file: string, copy: string): void {
  try {
    copyFileSync(file, copy, constants.COPYFILE_FICLONE_FORCE);
  } catch {
    readFileSync(file);
  } finally {
    rmSync(copy, { force: true });
  }
}
