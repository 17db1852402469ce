// Finds where a ticket's own change starts, for a command that only looks. A run knows the one base that it has just
// fetched. Here there are several copies of the base, such as `main` and `origin/main`, and any of them may be behind.

import { normalizeTicketId } from "../../contract/ticket.js";
import type { Git } from "../../git/git.js";
import { hasInHistory, mergeBase } from "../../git/history/history.js";
import { commitAt } from "../../git/refs/refs.js";
import { allEndings, recordedBase } from "./commits.js";
import { forkPoint } from "./fork-point.js";

interface BranchQuery {
  id: string;
  tip: string;
  /** The latest commit of each copy of the base. */
  bases: readonly string[];
  /** The base's commit when the worktree was created, if this clone has a worktree for the ticket. */
  createdAt: string | undefined;
  isForeign: boolean;
}

/** Returns the newest fork point that any copy of the base gives. Returns null if the clone lacks that history. */
export async function startOfBranch(git: Git, query: BranchQuery): Promise<string | null> {
  const { id, tip, bases, createdAt, isForeign } = query;

  const forks: string[] = [];
  for (const base of new Set(bases)) {
    if (!(await mergeBase(git, base, tip))) continue;
    forks.push(await forkPoint(git, { id, tip, base, createdAt: createdAt ?? base, isForeign }));
  }
  if (forks.length > 0) return newestOf(git, forks);

  const beganOn = (await recordedBase(git, tip, id)) ?? createdAt;
  if (!beganOn) return null;
  return (await hasInHistory(git, tip, beganOn)) ? beganOn : null;
}

/**
 * Returns the commit from which a landed ticket's change starts, or null if the clone lacks it. For a squash, that is
 * the parent of `landing`. After a merge or a rebase, `landing` is only the last of the ticket's commits.
 */
export async function startOfLanding(git: Git, id: string, landing: string): Promise<string | null> {
  const beganOn = await recordedBase(git, `${landing}^!`, id);
  if (!beganOn) return commitAt(git, `${landing}^`);
  if (!(await hasInHistory(git, landing, beganOn))) return commitAt(git, `${landing}^`);

  const endings = await allEndings(git, [`${beganOn}..${landing}`]);
  const first = endings.findLast(({ ticketId }) => normalizeTicketId(ticketId) === normalizeTicketId(id));
  const beforeFirst = await commitAt(git, `${first?.commit ?? landing}^`);

  // The recorded base is the newer of the two if the base was merged into the branch.
  return newestOf(git, [beganOn, beforeFirst ?? beganOn]);
}

/** Picks a commit that is an ancestor of none of the others. Between several of those, the date decides. */
export async function newestOf(git: Git, commits: readonly string[]): Promise<string | null> {
  if (new Set(commits).size <= 1) return commits[0] ?? null;

  const independent = await git.lines(["merge-base", "--independent", ...commits]);
  const [newest] = await git.lines(["rev-list", "--no-walk=sorted", ...independent, "--"]);
  return newest ?? null;
}
