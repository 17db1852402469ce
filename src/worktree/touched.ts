import { lstatSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTick, setTimeout as sleep } from "node:timers/promises";

// Any write, rename, link or change of mode sets an inode's ctime, and no program can set it back. So one pass over
// a checkout shows that nothing has happened to it, which takes git several and still overlooks modes and ignored files.

export interface Touched {
  /** From the top, which is "". A folder comes before what is in it. */
  path: string;
  isFolder: boolean;
}

const LONGEST_TICK_MS = 20;

/** A time on the file system's own clock that is after all writes so far. Null if that clock is too coarse. */
export async function timeAfterWrites(checkout: string): Promise<number | null> {
  const probe = (): number => {
    const link = join(checkout, ".git");
    utimesSync(link, new Date(), new Date());
    return lstatSync(link).ctimeMs;
  };
  if (process.platform !== "linux") return null;
  const before = probe();
  for (let waited = 0; waited < LONGEST_TICK_MS; waited++) {
    const now = probe();
    if (now > before) return now % 1000 === 0 ? null : now;
    await sleep(1);
  }
  return null;
}

/** All that has changed at or after that time, but the checkout's own `.git`. Null if that cannot be told. */
export async function touchedSince(checkout: string, time: number | null): Promise<Touched[] | null> {
  if (time === null) return null;
  const touched: Touched[] = [];
  const pending = [""];
  try {
    for (let path = pending.pop(), seen = 1; path !== undefined; path = pending.pop(), seen++) {
      const entry = lstatSync(`${checkout}/${path}`);
      const isFolder = entry.isDirectory();
      if (entry.ctimeMs >= time) touched.push({ path, isFolder });
      for (const name of isFolder ? readdirSync(`${checkout}/${path}`) : []) {
        if (path || name !== ".git") pending.push(path ? `${path}/${name}` : name);
      }
      if (seen % 2000 === 0) await nextTick();
    }
    return touched;
  } catch {
    return null;
  }
}
