import { commitTree } from "../git/commit.js";
import { isAncestor, mergeTrees } from "../git/history/history.js";
import { treeOf } from "../git/refs/refs.js";
import { online } from "../git/remote/online.js";
import type { Repo } from "../git/repository.js";
import type { Position } from "./branch.js";

/**
 * Whether the files have all that the base has gained since the fork point. Only an agent's files are kept, not its
 * commits, so its own `git merge` would otherwise make the base's changes look like its work.
 */
export async function hasMergedBase(repo: Repo, { tip, fork, base }: Position, tree: string): Promise<boolean> {
  if (fork === base || !(await isAncestor(repo.git, fork, base))) return false;
  const withBase = async (commit: string): Promise<string> => (await mergeTrees(online(repo), commit, base)).tree;
  // If the base brings nothing, there is nothing to tell a merge by.
  if ((await withBase(tip)) === (await treeOf(repo.git, tip))) return false;
  return (await withBase(await commitTree(repo, tree, [tip], ""))) === tree;
}
