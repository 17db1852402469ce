// Any write, rename, link or change of mode updates a file's ctime, and no program can set a ctime back. So one pass
// over the ctimes proves that a checkout is unchanged. Git needs several passes, and overlooks modes and ignored files.

import { isUtf8 } from "node:buffer";
import { lstatSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTick, setTimeout as sleep } from "node:timers/promises";
import { capture, launchOnHost, SYSTEM_TOOLS } from "../system/processes/process.js";

export interface Touched {
  /** The path from the top of the checkout. The top itself is "". */
  path: string;
  isFolder: boolean;
}

/** How long to wait for the file system's clock to advance. */
const MAX_CLOCK_TICK_MS = 20;
/** Times are rounded on their way to `find`, so it is given one that is earlier by this much. */
const ROUNDING_MS = 0.002;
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
export async function touchedSince(checkout: string, time: number | null, isLarge: boolean): Promise<Touched[] | null> {
  if (time === null) return null;
  if (!isLarge) return searchInProcess(checkout, time);

  // Not every system has GNU's `find`.
  const found = await searchWithFind(checkout, time).catch(() => null);
  return found ?? searchInProcess(checkout, time);
}

/** `find` takes a third of the time for each file, and leaves this process free. */
async function searchWithFind(checkout: string, time: number): Promise<Touched[] | null> {
  const justBefore = `@${((time - ROUNDING_MS) / 1000).toFixed(6)}`;
  const args = [".", "-path", "./.git", "-prune", "-o", "-newerct", justBefore, "-printf", "%y%P\\0"];
  const launch = launchOnHost(checkout, SYSTEM_TOOLS);
  const { code, stdout } = await capture(await launch({ file: "find", args }));
  if (code !== 0 || !isUtf8(stdout)) return null;

  // Each entry is a letter for the type, and then the path.
  const entries = stdout.toString().split("\0").filter(Boolean);
  return entries.map((entry) => ({ path: entry.slice(1), isFolder: entry.startsWith("d") }));
}

async function searchInProcess(checkout: string, time: number): Promise<Touched[] | null> {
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
