import { dirname } from "node:path/posix";
import { walk } from "../system/files.js";

// Copying fewer files than this is faster than mounting an overlay.
const MANY_FILES = 200;

/** What a command added to a folder. */
export interface SetupOutputs {
  /** Every new file. A new git repository is listed as its folder, with a slash at the end. */
  files: string[];
  /** The topmost new files and folders, which are those that are not inside another new folder. */
  tops: string[];
}

export const NO_OUTPUTS: SetupOutputs = { files: [], tops: [] };

/** Lists every file and folder below a folder, by relative path. */
export async function pathsIn(folder: string): Promise<Set<string>> {
  const paths = new Set<string>();
  for await (const { path } of walk(folder)) paths.add(path);
  return paths;
}

/** Finds the files and folders in `folder` that are not in `before`, an earlier listing of it. */
export async function findAddedPaths(folder: string, before: ReadonlySet<string>): Promise<SetupOutputs> {
  const added: SetupOutputs = { files: [], tops: [] };
  for await (const { path, entry } of walk(folder)) {
    if (before.has(path)) continue;

    if (entry.name === ".git") added.files.push(`${dirname(path)}/`);
    else if (!entry.isDirectory()) added.files.push(path);

    const isTopmost = !path.includes("/") || before.has(dirname(path));
    if (isTopmost) added.tops.push(path);
  }
  return added;
}

/** Whether a folder has so many files that an overlay is faster than a copy. */
export async function hasManyFiles(folder: string): Promise<boolean> {
  let count = 0;
  for await (const _ of walk(folder)) {
    count += 1;
    if (count >= MANY_FILES) return true;
  }
  return false;
}

/**
 * Finds the new folders that should be shared as overlays: those that are large and that git ignores. In any other
 * folder, a file that an agent writes is work, and must be in the worktree itself.
 */
export async function findLargeIgnoredFolders(
  { files, tops }: SetupOutputs,
  ignoredAmong: (paths: string[]) => Promise<string[]>,
): Promise<string[]> {
  const fileCounts = new Map(tops.map((top) => [top, 0]));
  for (const file of files) {
    let top = dirname(file);
    while (top !== "." && !fileCounts.has(top)) top = dirname(top);
    if (top !== ".") fileCounts.set(top, (fileCounts.get(top) ?? 0) + 1);
  }

  const large = tops.filter((top) => (fileCounts.get(top) ?? 0) >= MANY_FILES);
  if (large.length === 0) return [];
  return ignoredAmong(large);
}
