// Which files a command reads is told by their access times, which Linux updates whenever they are older than the file.

import { lstatSync, lutimesSync, readFileSync, type Stats } from "node:fs";
import { join } from "node:path";
import { orNull } from "../system/identity.js";

/** Gives a function that lists those of these files that have been read or replaced since. It gives null if it cannot tell. */
export function watchReads(checkout: string, paths: Iterable<string>): () => string[] | null {
  const entryOf = (path: string): Stats | null => orNull(() => lstatSync(join(checkout, path)));
  const files: string[] = [];
  for (const path of paths) {
    const entry = entryOf(path);
    if (entry?.isDirectory()) continue;
    if (entry) lutimesSync(join(checkout, path), 0, entry.mtimeMs / 1000);
    files.push(path);
  }
  // A file system that is mounted with `noatime` keeps none.
  readFileSync(join(checkout, ".git"));
  const isNoted = entryOf(".git")?.atimeMs !== 0;
  return () => (isNoted ? files.filter((path) => path !== ".git" && entryOf(path)?.atimeMs !== 0) : null);
}
