import { randomUUID } from "node:crypto";
import { GitError } from "../errors.js";
import type { Git } from "../git.js";
import { treeOf } from "../refs/refs.js";

const DIFF_TREE = ["diff-tree", "--stdin", "-z", "--ignore-submodules=none"];
const FATAL_EXIT_CODE = 128;

/**
 * Returns what `git diff-tree -z` prints for two commits or trees. Calls with the same `flags` share a git process.
 * Any pathspecs in them are patterns.
 */
export async function diffTrees(git: Git, flags: readonly string[], from: string, to: string): Promise<string> {
  const args = [...DIFF_TREE, ...flags];
  const objects = [await treeOf(git, from), await treeOf(git, to)];
  const treesLine = `${objects.join(" ")}\n`;

  // diff-tree echoes any input line that names no object. So a random line marks the end of its answer, and no path in
  // the answer can be mistaken for that line.
  const endMarker = `stop ${randomUUID()}\n`;

  const answer = await git.request({
    args,
    env: { GIT_LITERAL_PATHSPECS: "0" },
    input: treesLine + endMarker,
    objects,
    read: (output) => output.until(endMarker),
  });
  if (answer.startsWith(treesLine)) return answer.slice(treesLine.length);

  // Git prints nothing for trees that it cannot read. That must not be taken to mean that the trees are equal.
  const stderr = `git could not read the tree objects ${objects.join(" and ")} to compare them`;
  throw new GitError(args, { code: FATAL_EXIT_CODE, stderr }, objects);
}
