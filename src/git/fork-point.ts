import { commitTree } from "./commit.js";
import type { Git } from "./git.js";
import { hasInHistory, isAncestor, mergeBase } from "./history.js";
import { treeOf } from "./refs.js";
import type { Repo } from "./repository.js";
import { formatTrailers, recordedBase } from "./trailers.js";

export interface ForkQuery {
  id: string;
  tip: string;
  base: string;
  /** Where the worktree began. It counts if the ticket has no commit yet. */
  createdAt: string;
  /** Set for a worktree from before `Offshoot-Base`, whose first commit may be on top of a person's without saying so. */
  predatesTrailer?: boolean;
}

/**
 * The commit of the base that a ticket's own diff starts from. That is the merge base, unless the base has since
 * dropped commits that the branch builds on.
 */
export async function forkPoint(git: Git, { id, tip, base, createdAt, predatesTrailer }: ForkQuery): Promise<string> {
  const common = (await mergeBase(git, base, tip)) ?? base;
  if (common === tip) return tip;
  const { named, parent } = await recordedBase(git, `${base}..${tip}`, id);
  const began = named ?? (predatesTrailer ? createdAt : (parent ?? createdAt));
  const isDropped = began !== common && (await hasInHistory(git, tip, began)) && (await isAncestor(git, common, began));
  return isDropped ? began : common;
}

/**
 * What to merge with a branch that began at `fork`, in place of the base. If the base has dropped `fork`, this is a
 * commit with the base's files that descends from both, so that git does not take the dropped changes for the branch's.
 */
export async function baseForMerge(repo: Repo, base: string, fork: string, id: string): Promise<string> {
  if (await isAncestor(repo.git, fork, base)) return base;
  const trailers = formatTrailers({ kind: "checkpoint", id, stopped: "merged", base });
  const message = `Undo the commits that the base has dropped\n\n${trailers}\n`;
  return commitTree(repo, await treeOf(repo.git, base), [base, fork], message);
}
