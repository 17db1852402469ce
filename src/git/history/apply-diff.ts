import { commitTree } from "../commit.js";
import { treeOf } from "../refs/refs.js";
import { online } from "../remote/online.js";
import type { Repo } from "../repository.js";
import { isAncestor, type Merge, mergeTrees } from "./history.js";

/** The changes from `fork` to `tip`, and no others, applied to `onto`. */
export async function applyDiff(repo: Repo, fork: string, tip: string, onto: string): Promise<Merge> {
  if (await isAncestor(repo.git, fork, onto)) return mergeTrees(online(repo), onto, tip);
  // merge-tree takes a merge base only from git 2.40 on.
  const ontoFromFork = await commitTree(repo, await treeOf(repo.git, onto), [fork], "");
  return mergeTrees(online(repo), ontoFromFork, tip);
}
