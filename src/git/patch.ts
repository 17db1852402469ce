import type { DiffSize } from "../contract/result.js";
import type { Git } from "./git.js";

const DIFF = ["diff-tree", "-r", "--find-renames"];

export function patchBetween(git: Git, from: string, to: string, { context = 3 } = {}): Promise<string> {
  return git.run([...DIFF, "--patch", "--no-color", "--full-index", `--unified=${context}`, from, to]);
}

/** For people to read. */
export function withoutObjectIds(patch: string): string {
  return patch.replace(/^index \w+\.\.\w+.*\n/gm, "");
}

/** For a hash that stays the same when other lines move. A binary file has only its ids to tell it by. */
export function withoutPositions(patch: string): string {
  return patch.replace(/^@@.*/gm, "").replace(/^index .*\n(?!Binary)/gm, "");
}

/** The new path of each file that was renamed, by its old one. */
export async function renamesBetween(git: Git, from: string, to: string): Promise<Map<string, string>> {
  const fields = await git.fields([...DIFF, "-z", "--name-status", "--diff-filter=R", from, to]);
  return new Map(fields.flatMap((path, index) => (index % 3 === 1 ? [[path, fields[index + 1] ?? ""]] : [])));
}

/** The paths that differ, both of a rename's among them, and the size of the difference. */
export async function diffStat(git: Git, from: string, to: string): Promise<{ files: string[]; diffSize: DiffSize }> {
  const listing = await git.run([...DIFF, "-z", "--numstat", "--ignore-submodules=none", from, to]);
  const rows = [...listing.matchAll(/([\d-]+)\t([\d-]+)\t(\0[^\0]+\0[^\0]+|[^\0]+)\0/g)];
  const sum = (column: number): number => rows.reduce((total, row) => total + (Number(row[column]) || 0), 0);
  return {
    files: rows.flatMap(([, , , paths = ""]) => paths.split("\0").filter(Boolean)).sort(),
    diffSize: { files: rows.length, addedLines: sum(1), removedLines: sum(2) },
  };
}
