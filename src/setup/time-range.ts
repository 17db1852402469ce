import { join } from "node:path";
import { entryAt, walk } from "../system/files.js";

interface TimeRange {
  oldest: number;
  newest: number;
}

/** Finds the oldest and the newest time of a file, or of a folder and everything in it. No link is followed. */
export async function timeRangeOf(root: string, top: string, kind: "mtimeMs" | "ctimeMs"): Promise<TimeRange> {
  const topEntry = await entryAt(join(root, top));
  const topTime = topEntry?.[kind] ?? 0;
  const range = { oldest: topTime, newest: topTime };
  if (!topEntry?.isDirectory()) return range;

  for await (const { path } of walk(root, `${top}/`)) {
    const entry = await entryAt(join(root, path));
    const time = entry?.[kind] ?? topTime;
    range.oldest = Math.min(range.oldest, time);
    range.newest = Math.max(range.newest, time);
  }
  return range;
}
