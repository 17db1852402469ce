import type { Git } from "../../git/git.js";
import { hasInHistory, isAncestor, mergeBase } from "../../git/history/history.js";
import { recordedBase } from "./commits.js";

interface ForkQuery {
  id: string;
  tip: string;
  base: string;
  /** The base's commit when the worktree was created. It is used if no commit of the ticket records a base. */
  createdAt: string;
  /** Set for a person's pull request. All of its commits count as the diff, whoever made them. */
  isForeign?: boolean;
}

/**
 * Finds the commit from which a ticket's own diff starts. Usually that is the merge base. But if the work began on a
 * commit that has since been removed from the base, the diff starts there, so that it does not bring that commit back.
 * Only a commit that Offshoot recorded as the base counts, since any other on the branch may be a person's work.
 */
export async function forkPoint(git: Git, { id, tip, base, createdAt, isForeign }: ForkQuery): Promise<string> {
  const commonAncestor = (await mergeBase(git, base, tip)) ?? base;
  if (commonAncestor === tip || isForeign) return commonAncestor;

  const beganOn = (await recordedBase(git, `${base}..${tip}`, id)) ?? createdAt;
  if (beganOn === commonAncestor) return commonAncestor;

  const isOnBranch = await hasInHistory(git, tip, beganOn);
  if (!isOnBranch) return commonAncestor;

  const wasRemovedFromBase = await isAncestor(git, commonAncestor, beganOn);
  return wasRemovedFromBase ? beganOn : commonAncestor;
}

/** Lists the commits that a ticket's work builds on, and that have since been removed from the base. */
export async function droppedCommits(git: Git, fork: string, base: string): Promise<string[]> {
  if (await isAncestor(git, fork, base)) return [];
  return git.lines(["rev-list", "--abbrev-commit", `${base}..${fork}`, "--"]);
}
