import { dirname } from "node:path/posix";

/** Returns every parent folder of these relative paths, at any depth. The top folder is ".". */
export function foldersAbove(paths: readonly string[]): string[] {
  const folders = new Set(paths.map(dirname));

  // A loop over a set also visits what is added meanwhile, so this climbs all the way to ".".
  for (const folder of folders) folders.add(dirname(folder));
  return [...folders];
}
