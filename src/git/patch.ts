import type { DiffSize } from "../contract/result.js";
import { diffTrees } from "./batch/tree-diff.js";
import type { Git } from "./git.js";

const DIFF_TREE = ["diff-tree", "-r", "--find-renames"];

// `--numstat -z` prints the counts of added and removed lines, which are "-" for a binary file, and then the path.
// For a rename it prints a NUL, the old path, a NUL and the new path.
const NUMSTAT_ROW = /([\d-]+)\t([\d-]+)\t(\0[^\0]+\0[^\0]+|[^\0]+)\0/g;

export function patchBetween(git: Git, from: string, to: string, { context = 3 } = {}): Promise<string> {
  return git.run([...DIFF_TREE, "--patch", "--no-color", "--full-index", `--unified=${context}`, from, to]);
}

/** Removes the "index" lines from a patch, because their object ids are noise to a reader. */
export function withoutObjectIds(patch: string): string {
  return patch.replace(/^index \w+\.\.\w+.*\n/gm, "");
}

/**
 * Removes the line numbers and object ids from a patch, so that its hash stays the same when other lines of a file
 * move. A binary file keeps its ids, because nothing else in the patch describes its content.
 */
export function withoutPositions(patch: string): string {
  const withoutHunkHeaders = patch.replace(/^@@.*/gm, "");
  return withoutHunkHeaders.replace(/^index .*\n(?!Binary)/gm, "");
}

/** Maps the old path of each renamed file to its new path. */
export async function renamesBetween(git: Git, from: string, to: string): Promise<Map<string, string>> {
  const fields = await git.fields([...DIFF_TREE, "-z", "--name-status", "--diff-filter=R", from, to]);

  // Each rename has three fields: the status, the old path and the new path.
  const renames = new Map<string, string>();
  for (let index = 0; index < fields.length; index += 3) {
    const [, oldPath = "", newPath = ""] = fields.slice(index, index + 3);
    renames.set(oldPath, newPath);
  }
  return renames;
}

/** Returns the changed paths and the size of a diff. A rename lists both of its paths, but counts as one file. */
export async function diffStat(git: Git, from: string, to: string): Promise<{ files: string[]; diffSize: DiffSize }> {
  const listing = await diffTrees(git, ["-r", "--find-renames", "--numstat"], from, to);

  const files: string[] = [];
  const diffSize = { files: 0, addedLines: 0, removedLines: 0 };
  for (const [, added, removed, paths = ""] of listing.matchAll(NUMSTAT_ROW)) {
    files.push(...paths.split("\0").filter(Boolean));
    diffSize.files += 1;
    diffSize.addedLines += Number(added) || 0;
    diffSize.removedLines += Number(removed) || 0;
  }
  return { files: files.sort(), diffSize };
}
