import { dirname } from "node:path/posix";
import { walk } from "../system/files.js";

/** What a command added to a folder. */
export interface Leftovers {
  /** Every new file. A new repository is named by its folder, with a slash at the end. */
  files: string[];
  /** The new files and folders that are not inside a new folder. */
  tops: string[];
}

export const NO_LEFTOVERS: Leftovers = { files: [], tops: [] };

export async function pathsIn(folder: string): Promise<Set<string>> {
  const paths = new Set<string>();
  for await (const { path } of walk(folder)) paths.add(path);
  return paths;
}

export async function addedTo(folder: string, before: ReadonlySet<string>): Promise<Leftovers> {
  const added: Leftovers = { files: [], tops: [] };
  for await (const { path, entry } of walk(folder)) {
    if (before.has(path)) continue;
    if (entry.name === ".git") added.files.push(`${dirname(path)}/`);
    else if (!entry.isDirectory()) added.files.push(path);
    if (!path.includes("/") || before.has(dirname(path))) added.tops.push(path);
  }
  return added;
}
