import { LIMITS } from "../contract/limits.js";
import { listed } from "../contract/wording.js";
import type { Git } from "../git/git.js";
import { blobIds, blobSizes, type Change } from "../git/trees.js";
import type { Check } from "./check.js";
import type { Diff } from "./diff.js";

/** The largest changes, without which the rest are within the limit. */
export async function oversizeChanges(git: Git, changes: readonly Change[]): Promise<Change[]> {
  const files = changes.filter(({ after }) => blobIds([after]).length > 0);
  const sizes = await blobSizes(git, blobIds(files.map(({ after }) => after)));
  const smallestFirst = files
    .map((change, index) => ({ change, size: sizes[index] ?? 0 }))
    .sort((a, b) => a.size - b.size);
  let total = 0;
  const over = smallestFirst.filter(({ size }) => {
    total += size;
    return total > LIMITS.diff.bytes;
  });
  return over.map(({ change }) => change).reverse();
}

export const sizeCheck: Check<Diff> = {
  name: "size",
  isQuiet: true,
  run: ({ oversize }) => {
    const largest = listed(oversize.map(({ path }) => path));
    const message = `The changed files are over the limit of ${LIMITS.diff.name}. Remove or ignore the largest: ${largest}.`;
    return oversize.length > 0 ? { code: "diff-too-large", message, holdsWork: true } : null;
  },
};
