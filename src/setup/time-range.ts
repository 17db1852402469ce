import { join } from "node:path";
import { entryAt, walk } from "../system/files.js";

export interface TimeRange {
  oldest: number;
  newest: number;
}

/** The times of a file, or of a folder and all that is in it. No link is followed. */
export async function timeRangeOf(root: string, top: string, kind: "mtimeMs" | "ctimeMs"): Promise<TimeRange> {
  const entry = await entryAt(join(root, top));
  const own = entry?.[kind] ?? 0;
  const range = { oldest: own, newest: own };
  if (!entry?.isDirectory()) return range;

  for await (const { path } of walk(root, `${top}/`)) {
    const time = (await entryAt(join(root, path)))?.[kind] ?? own;
    range.oldest = Math.min(range.oldest, time);
    range.newest = Math.max(range.newest, time);
  }
  return range;
}
