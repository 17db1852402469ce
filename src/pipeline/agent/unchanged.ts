// Recognises an attempt that leaves nothing to deliver.

import type { TicketBranch } from "../../branch/branch.js";
import { withTicketMarked } from "../../branch/mark.js";
import type { Change } from "../../checks/change.js";
import { type CheckFailure, failuresOf } from "../../checks/check.js";
import { runStaticChecks } from "../../checks/static.js";
import type { AgentTask } from "../../claude/task.js";
import { toolsDenied } from "../../claude/verdict/verdict.js";
import type { Reason } from "../../contract/result.js";
import { treeOf } from "../../git/refs/refs.js";
import { addsNothingToPull } from "../finish.js";

export async function hasNothingToDeliver(branch: TicketBranch, change: Change): Promise<boolean> {
  if (!(await isUnchanged(branch, change.tree))) return false;

  // Work that git cannot commit, such as a nested repository, is not in the tree. Only the static checks notice it.
  const outcomes = await runStaticChecks(change);
  return failuresOf(outcomes).length === 0;
}

/** Whether `tree` has the same files as the base, or as the pull request on which a person has asked for more work. */
async function isUnchanged(branch: TicketBranch, tree: string): Promise<boolean> {
  const { spec, repo } = branch;
  const { tip, fork } = branch.position;
  if (await equalsPullRequest(branch, tip, tree)) return true;

  const baseTree = await treeOf(repo.git, fork);
  if (tree === baseTree) return true;
  if (spec.path === null) return false;

  // An earlier run may have set a status such as "done" in the ticket's file. That alone does not count as a change.
  const markedBaseTree = await withTicketMarked(branch, baseTree);
  return tree === markedBaseTree;
}

async function equalsPullRequest(branch: TicketBranch, tip: string, tree: string): Promise<boolean> {
  const { git } = branch.repo;
  const { foreignHead } = branch.spec.target;
  if (foreignHead && tip !== foreignHead) {
    const personsTree = await treeOf(git, foreignHead);
    if (tree === personsTree) return true;
  }

  if (!addsNothingToPull(branch)) return false;

  const tipTree = await treeOf(git, tip);
  if (tree !== tipTree) return false;

  // If the pull request ends in a checkpoint, the same files are still worth checking and delivering as finished work.
  const { atTip } = await branch.history();
  return atTip?.kind !== "unfinished";
}

/** Explains why there is nothing to deliver. `earlier` is what the checks found before the agent's last attempt. */
export function whyUnchanged({ conversation }: AgentTask, earlier: readonly CheckFailure[]): Reason {
  const [failure] = earlier;
  if (failure) {
    return { code: failure.code, message: `The agent gave up its work after this check failed: ${failure.message}` };
  }

  if (conversation.deniedTools.size > 0) return toolsDenied([...conversation.deniedTools]);
  return {
    code: "no-change",
    message: "The agent changed nothing, so there is nothing to deliver. Its summary may say why.",
  };
}
