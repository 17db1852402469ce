import { LIMITS } from "../contract/limits.js";
import { formatList } from "../contract/wording.js";
import type { Git } from "../git/git.js";
import { blobIds, blobSizes, type FileChange } from "../git/trees.js";
import { filesOverSizeLimit } from "../worktree/snapshot/too-large.js";
import type { Change } from "./change.js";
import type { Check } from "./check.js";

export const sizeCheck: Check<Change> = {
  name: "size",
  isQuiet: true,
  run: ({ oversize, tooLarge }) => {
    const largest = [...tooLarge, ...oversize.map(({ path }) => path)];
    if (largest.length === 0) return null;

    const message = `The changed files are over the limit of ${LIMITS.diff.name}. Remove the largest, or add them to .gitignore: ${formatList(largest)}.`;
    return { code: "diff-too-large", message, setsWorkAside: true };
  },
};

/** Finds the largest changed files, which would have to go for the diff to fit the size limit. */
export async function oversizeChanges(git: Git, changes: readonly FileChange[]): Promise<FileChange[]> {
  const withContent = changes.filter(({ after }) => blobIds([after]).length > 0);
  const sizes = await blobSizes(git, blobIds(withContent.map(({ after }) => after)));

  const sized = withContent.map((change, index) => ({ change, size: sizes[index] ?? 0 }));
  return filesOverSizeLimit(sized).map(({ change }) => change);
}
