import { commitTree } from "../commit.js";
import { treeOf } from "../refs/refs.js";
import { gitWithRemoteAccess } from "../remote/online.js";
import type { Repo } from "../repository.js";
import { isAncestor, type Merge, mergeTrees } from "./history.js";

/**
 * Applies the diff from the commit `fork` to the commit `tip` on top of the commit `onto`, like a cherry-pick. It
 * returns the resulting tree, and changes no file on disk.
 */
export async function applyDiff(repo: Repo, fork: string, tip: string, onto: string): Promise<Merge> {
  if (await isAncestor(repo.git, fork, onto)) return mergeTrees(gitWithRemoteAccess(repo), onto, tip);

  // merge-tree can be told its merge base only from git 2.40 on. A helper commit with the files of `onto` and the
  // parent `fork` has the same effect.
  const ontoTree = await treeOf(repo.git, onto);
  const helperCommit = await commitTree(repo, ontoTree, [fork], "");
  return mergeTrees(gitWithRemoteAccess(repo), helperCommit, tip);
}
