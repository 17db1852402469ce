// Any write, rename, link or change of mode updates a file's ctime, and no program can set a ctime back. So one pass
// over the ctimes proves that a checkout is unchanged. Git needs several passes, and overlooks modes and ignored files.

import { lstatSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTick, setTimeout as sleep } from "node:timers/promises";

export interface Touched {
  /** The path from the top of the checkout. The top itself is "". */
  path: string;
  isFolder: boolean;
}

/** How long to wait for the file system's clock to advance. */
const MAX_CLOCK_TICK_MS = 20;
/** A long synchronous walk lets the event loop run after this many entries. */
const ENTRIES_PER_TICK = 2000;

/**
 * Returns a time on the file system's clock that is later than all writes so far, or null if that clock is too coarse.
 */
export async function timeAfterWrites(checkout: string): Promise<number | null> {
  if (process.platform !== "linux") return null;

  const before = readFileSystemClock(checkout);
  for (let waited = 0; waited < MAX_CLOCK_TICK_MS; waited++) {
    const now = readFileSystemClock(checkout);
    if (now > before) {
      const countsWholeSeconds = now % 1000 === 0;
      return countsWholeSeconds ? null : now;
    }
    await sleep(1);
  }
  return null;
}

/**
 * Lists every file and folder that has changed at or after `time`, except the checkout's own `.git`. A folder comes
 * before its contents. Returns null if `time` is unknown or the checkout cannot be read.
 */
export async function touchedSince(checkout: string, time: number | null): Promise<Touched[] | null> {
  if (time === null) return null;

  const touched: Touched[] = [];
  const pending = [""];
  try {
    for (let seen = 1; pending.length > 0; seen++) {
      const path = pending.pop() ?? "";
      const entry = lstatSync(`${checkout}/${path}`);
      const isFolder = entry.isDirectory();
      if (entry.ctimeMs >= time) touched.push({ path, isFolder });
      if (isFolder) queueChildren(checkout, path, pending);
      if (seen % ENTRIES_PER_TICK === 0) await nextTick();
    }
    return touched;
  } catch {
    return null;
  }
}

function queueChildren(checkout: string, folder: string, pending: string[]): void {
  for (const name of readdirSync(`${checkout}/${folder}`)) {
    if (folder !== "") pending.push(`${folder}/${name}`);
    else if (name !== ".git") pending.push(name);
  }
}

/** Reads the file system's clock, by updating the times of the checkout's `.git` file and returning its new ctime. */
function readFileSystemClock(checkout: string): number {
  const gitFile = join(checkout, ".git");
  utimesSync(gitFile, new Date(), new Date());
  return lstatSync(gitFile).ctimeMs;
}
