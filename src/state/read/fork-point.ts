import { commitTree } from "../../git/commit.js";
import type { Git } from "../../git/git.js";
import { hasInHistory, isAncestor, type Merge, mergeBase, mergeTrees } from "../../git/history/history.js";
import { treeOf } from "../../git/refs/refs.js";
import { online } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import { recordedBase } from "../store/trailers.js";

export interface ForkQuery {
  id: string;
  tip: string;
  base: string;
  /** The base when the worktree was made. It counts if no commit of the ticket names one. */
  createdAt: string;
}

/**
 * The commit that a ticket's own diff starts from. That is the merge base, unless the base has since dropped a commit
 * that Offshoot recorded as the base's. Any other commit on the branch may be a person's work, so it is the ticket's.
 */
export async function forkPoint(git: Git, { id, tip, base, createdAt }: ForkQuery): Promise<string> {
  const common = (await mergeBase(git, base, tip)) ?? base;
  if (common === tip) return tip;
  const began = (await recordedBase(git, `${base}..${tip}`, id)) ?? createdAt;
  const isDropped = began !== common && (await hasInHistory(git, tip, began)) && (await isAncestor(git, common, began));
  return isDropped ? began : common;
}

/** The commits that a ticket began on, and that the base no longer has. */
export async function droppedCommits(git: Git, fork: string, base: string): Promise<string[]> {
  return fork === base ? [] : git.lines(["rev-list", "--abbrev-commit", `${base}..${fork}`, "--"]);
}

/** The changes from `fork` to `tip`, and no others, applied to `onto`. */
export async function applyDiff(repo: Repo, fork: string, tip: string, onto: string): Promise<Merge> {
  if (await isAncestor(repo.git, fork, onto)) return mergeTrees(online(repo), onto, tip);
  // merge-tree takes a merge base only from git 2.40 on.
  const ontoFromFork = await commitTree(repo, await treeOf(repo.git, onto), [fork], "");
  return mergeTrees(online(repo), ontoFromFork, tip);
}
