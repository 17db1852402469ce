import { commitTree } from "../git/commit.js";
import { isAncestor, mergeTrees } from "../git/history/history.js";
import { treeOf } from "../git/refs/refs.js";
import { gitWithRemoteAccess } from "../git/remote/online.js";
import type { Repo } from "../git/repository.js";
import type { Position } from "./position.js";

/**
 * Whether the agent has merged the base into its worktree, so that `tree` has all of the base's newer changes. Offshoot
 * saves an agent's files and not its commits, so those changes would otherwise look like the agent's work.
 */
export async function hasMergedBase(
  repo: Repo,
  { tip, fork, base }: Position,
  tree: string,
  { isPinned = true } = {},
): Promise<boolean> {
  if (fork === base) return false;
  if (!(await isAncestor(repo.git, fork, base))) return false;

  // If merging the base would change no file, the files cannot show whether the agent merged it.
  const tipWithBase = await mergeTrees(gitWithRemoteAccess(repo), tip, base);
  const tipTree = await treeOf(repo.git, tip);
  if (tipWithBase.tree === tipTree) return false;

  const work = await commitTree(repo, tree, [tip], "", { isPinned });
  const workWithBase = await mergeTrees(gitWithRemoteAccess(repo), work, base);
  return workWithBase.tree === tree;
}
