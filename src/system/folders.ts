import { dirname } from "node:path/posix";

/** Every folder above any of these relative paths, with "." for the top. */
export function foldersAbove(paths: readonly string[]): string[] {
  const folders = new Set(paths.map(dirname));
  for (const folder of folders) folders.add(dirname(folder));
  return [...folders];
}
