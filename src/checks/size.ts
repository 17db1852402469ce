import { LIMITS } from "../contract/limits.js";
import { listed } from "../contract/wording.js";
import type { Git } from "../git/git.js";
import { blobIds, blobSizes, type FileChange } from "../git/trees.js";
import { overLimit } from "../worktree/snapshot/too-large.js";
import type { Change } from "./change.js";
import type { Check } from "./check.js";

/** The largest changes, without which the rest are within the limit. */
export async function oversizeChanges(git: Git, changes: readonly FileChange[]): Promise<FileChange[]> {
  const files = changes.filter(({ after }) => blobIds([after]).length > 0);
  const sizes = await blobSizes(git, blobIds(files.map(({ after }) => after)));
  const sized = files.map((change, index) => ({ change, size: sizes[index] ?? 0 }));
  return overLimit(sized).map(({ change }) => change);
}

export const sizeCheck: Check<Change> = {
  name: "size",
  isQuiet: true,
  run: ({ oversize, tooLarge }) => {
    const largest = [...tooLarge, ...oversize.map(({ path }) => path)];
    if (largest.length === 0) return null;
    const message = `The changed files are over the limit of ${LIMITS.diff.name}. Remove or ignore the largest: ${listed(largest)}.`;
    return { code: "diff-too-large", message, holdsWork: true };
  },
};
