import { randomUUID } from "node:crypto";
import { GitError } from "../errors.js";
import type { Git } from "../git.js";

const DIFF_TREE = ["diff-tree", "--stdin", "-t", "-z", "--no-renames", "--ignore-submodules=none"];
const FATAL_EXIT_CODE = 128;

/** Returns git's raw listing of the files and folders that differ between two trees. Both must be given as full ids. */
export async function rawDiff(git: Git, from: string, to: string): Promise<string> {
  const treesLine = `${from} ${to}\n`;
  const objects = [from, to];

  // diff-tree echoes any input line that names no object. So a random line marks the end of its answer, and no path in
  // the answer can be mistaken for that line.
  const endMarker = `stop ${randomUUID()}\n`;

  const answer = await git.request({
    args: DIFF_TREE,
    input: treesLine + endMarker,
    objects,
    read: (output) => output.until(endMarker),
  });
  if (answer.startsWith(treesLine)) return answer.slice(treesLine.length);

  // Git prints nothing for trees that it cannot read. That must not be taken to mean that the trees are equal.
  const stderr = `git could not read the tree objects ${from} and ${to} to compare them`;
  throw new GitError(DIFF_TREE, { code: FATAL_EXIT_CODE, stderr }, objects);
}
