import { randomUUID } from "node:crypto";
import { GitError } from "../errors.js";
import type { Git } from "../git.js";

const DIFF_TREE = ["diff-tree", "--stdin", "-t", "-z", "--no-renames", "--ignore-submodules=none"];

/** Git's raw listing of the files and folders that differ between two trees, which are given by their ids. */
export async function rawDiff(git: Git, from: string, to: string): Promise<string> {
  const pair = `${from} ${to}\n`;
  // Git repeats a line that names no object. That marks the end of its answer, and no path can be mistaken for it.
  const end = `stop ${randomUUID()}\n`;
  const objects = [from, to];
  const answer = await git.request({ args: DIFF_TREE, input: pair + end, objects, read: (out) => out.until(end) });
  if (answer.startsWith(pair)) return answer.slice(pair.length);
  // Git passes over a pair that it cannot read, which must not look like two equal trees.
  throw new GitError(DIFF_TREE, { code: 128, stderr: `the trees ${from} and ${to} could not be read` }, objects);
}
