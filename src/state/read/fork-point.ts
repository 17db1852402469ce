import type { Git } from "../../git/git.js";
import { hasInHistory, isAncestor, mergeBase } from "../../git/history/history.js";
import { recordedBase } from "./commits.js";

export interface ForkQuery {
  id: string;
  tip: string;
  base: string;
  /** The base when the worktree was made. It counts if no commit of the ticket names one. */
  createdAt: string;
  /** Set for a person's pull request, all of which is its diff, whoever began it. */
  isForeign?: boolean;
}

/**
 * The commit that a ticket's own diff starts from. That is the merge base, unless the base has since dropped a commit
 * that Offshoot recorded as the base's. Any other commit on the branch may be a person's work, so it is the ticket's.
 */
export async function forkPoint(git: Git, { id, tip, base, createdAt, isForeign }: ForkQuery): Promise<string> {
  const common = (await mergeBase(git, base, tip)) ?? base;
  if (common === tip || isForeign) return common;
  const began = (await recordedBase(git, `${base}..${tip}`, id)) ?? createdAt;
  const isDropped = began !== common && (await hasInHistory(git, tip, began)) && (await isAncestor(git, common, began));
  return isDropped ? began : common;
}

/** The commits that a ticket began on, and that the base no longer has. */
export async function droppedCommits(git: Git, fork: string, base: string): Promise<string[]> {
  if (await isAncestor(git, fork, base)) return [];
  return git.lines(["rev-list", "--abbrev-commit", `${base}..${fork}`, "--"]);
}
