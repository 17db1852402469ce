import { dirname } from "node:path/posix";
import { walk } from "../system/files.js";

/** What a command added to a folder. */
export interface SetupOutputs {
  /** Every new file. A new repository is named by its folder, with a slash at the end. */
  files: string[];
  /** The new files and folders that are not inside a new folder. */
  tops: string[];
}

export const NO_OUTPUTS: SetupOutputs = { files: [], tops: [] };

export async function pathsIn(folder: string): Promise<Set<string>> {
  const paths = new Set<string>();
  for await (const { path } of walk(folder)) paths.add(path);
  return paths;
}

export async function addedTo(folder: string, before: ReadonlySet<string>): Promise<SetupOutputs> {
  const added: SetupOutputs = { files: [], tops: [] };
  for await (const { path, entry } of walk(folder)) {
    if (before.has(path)) continue;
    if (entry.name === ".git") added.files.push(`${dirname(path)}/`);
    else if (!entry.isDirectory()) added.files.push(path);
    if (!path.includes("/") || before.has(dirname(path))) added.tops.push(path);
  }
  return added;
}

// Fewer files are copied in the time that it takes to mount an overlay.
const MANY_FILES = 200;

export async function hasMany(folder: string): Promise<boolean> {
  let count = 0;
  for await (const _ of walk(folder)) if (++count >= MANY_FILES) return true;
  return false;
}

/** The large new folders. Only ignored ones count, since an agent's file in any other is work, and must be in the worktree. */
export async function largeIgnored(
  { files, tops }: SetupOutputs,
  ignoredAmong: (paths: string[]) => Promise<string[]>,
): Promise<string[]> {
  const counts = new Map(tops.map((top) => [top, 0]));
  for (const file of files) {
    let top = dirname(file);
    while (top !== "." && !counts.has(top)) top = dirname(top);
    if (top !== ".") counts.set(top, (counts.get(top) ?? 0) + 1);
  }
  const large = tops.filter((top) => (counts.get(top) ?? 0) >= MANY_FILES);
  return large.length > 0 ? ignoredAmong(large) : [];
}
