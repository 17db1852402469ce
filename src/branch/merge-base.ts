// Merges the base into a ticket's branch. That takes extra steps if the base no longer has the commits that the work
// began on, as after a force-push or a squash.

import type { Reason } from "../contract/result.js";
import type { TicketSpec } from "../contract/ticket-spec.js";
import { formatList } from "../contract/wording.js";
import { applyDiff } from "../git/history/apply-diff.js";
import { isAncestor, mergeBase } from "../git/history/history.js";
import { treeOf } from "../git/refs/refs.js";
import { rejectionsIn } from "../state/history.js";
import { wasLandedByMergeQueue } from "../state/read/commits.js";
import { droppedCommits } from "../state/read/fork-point.js";
import { setAside } from "../state/store/kept-work.js";
import { checkpointMessage } from "../state/store/message.js";
import type { TicketBranch } from "./branch.js";
import { subjectOf } from "./subject.js";

/**
 * A merge with conflicts still counts as `merged`, since the conflicts are marked in the files.
 * A merge is `refused` if the work depends on commits that were removed from the base.
 */
type BaseMerge = { kind: "merged" } | { kind: "refused"; reason: Reason };

export async function mergeBaseInto(branch: TicketBranch, base: string): Promise<BaseMerge> {
  if (await isForkReplaced(branch, base)) {
    await mergeOverReplacedFork(branch, base);
    return { kind: "merged" };
  }

  const dropped = await droppedCommits(branch.repo.git, branch.position.fork, base);
  if (dropped.length > 0) {
    const explanation = describeDroppedCommits(branch.spec, dropped);
    const isRebuilt = await rebuildWithoutDropped(branch, base, explanation);
    if (!isRebuilt) {
      const message = `${explanation} The ticket's changes do not apply without those commits. Restore them on the base, or start again with \`fresh\`.`;
      return { kind: "refused", reason: { code: "conflict", message } };
    }
  }

  branch.noteBase(base, base);
  await branch.mergeIn(base);
  return { kind: "merged" };
}

export function describeDroppedCommits({ baseName }: TicketSpec, dropped: string[]): string {
  return `The work began on commits that ${baseName} does not have: ${formatList(dropped)}.`;
}

/** Whether the work began on another ticket's branch, which has since been squashed or rewritten into `base`. */
async function isForkReplaced({ repo, spec, position }: TicketBranch, base: string): Promise<boolean> {
  const { fork } = position;
  if (await isAncestor(repo.git, fork, base)) return false;
  if (spec.stack !== null || spec.isBelowMerged) return true;
  return wasLandedByMergeQueue(repo.git, `${fork}..${base}`, fork);
}

/**
 * Merges the base after the branch that this ticket was stacked on has been squashed or rewritten.
 *
 * A plain merge would conflict wherever this ticket has changed that branch's work. So this merges a commit that has
 * the base's files, with the base and the old fork point as parents, which tells git that the one replaces the other.
 * Nothing has to be force-pushed, and people's commits on the branch stay as they are.
 */
async function mergeOverReplacedFork(branch: TicketBranch, base: string): Promise<void> {
  const { repo, spec, position } = branch;
  const why = `${spec.baseName} has replaced the commits that this ticket was stacked on. This commit changes no file of ${spec.baseName}.`;
  // Commit linters skip a subject of the form "Merge ... into ...".
  const subject = { text: `Merge the branch below into ${spec.baseName}`, from: "template" } as const;
  const message = { ...checkpointMessage(spec, { code: "merged", message: why }), subject };

  branch.noteBase(base, base);
  const baseTree = await treeOf(repo.git, base);
  const replacement = await branch.commitOn([base, position.fork], baseTree, message);
  await branch.mergeIn(replacement.id);
}

/**
 * Replaces the branch by one commit that applies the ticket's own diff to the base. Returns false if the diff does not
 * apply. This is for a base from which commits were removed: a merge would keep those commits in the branch's history.
 */
async function rebuildWithoutDropped(branch: TicketBranch, base: string, explanation: string): Promise<boolean> {
  const { repo, position } = branch;
  const commonAncestor = (await mergeBase(repo.git, position.fork, base)) ?? base;

  // The diff is tried on the latest base first. If it conflicts there, it is applied to the last commit that the old
  // and the new base share, and the caller merges the rest of the base.
  for (const onto of new Set([base, commonAncestor])) {
    const { tree, conflicts } = await applyDiff(repo, position.fork, position.tip, onto);
    if (conflicts.length > 0) continue;

    await replaceHistory(branch, { base, onto, tree }, explanation);
    return true;
  }
  return false;
}

async function replaceHistory(
  branch: TicketBranch,
  { base, onto, tree }: { base: string; onto: string; tree: string },
  explanation: string,
): Promise<void> {
  const { repo, spec, published, reporter } = branch;
  const { tip } = branch.position;
  const history = await branch.history();

  if (published.tip) {
    const containsRemoteTip = await isAncestor(repo.git, published.tip, tip);
    if (containsRemoteTip) await setAside(repo.git, spec.branch, published.tip);
  }
  const ref = await setAside(repo.git, spec.branch, tip);
  reporter.warn(
    `${explanation} Offshoot rebuilt the ticket's branch on the base, so the work goes on without those commits. The branch as it was before is set aside at ${ref}.`,
  );

  // The commits that are being replaced record which diffs the reviewer has rejected. That record is copied to the new
  // commit, so that the same diff stays rejected.
  const rejected = rejectionsIn(history).filter(({ isOutdated }) => !isOutdated);
  const message = checkpointMessage(spec, { code: "merged", message: explanation, rejected });
  const credits = [...new Set([...history.credits, ...message.credits])];
  branch.subjectBeforeRebuild = await subjectOf(branch, null);

  branch.noteBase(base, onto);
  const commit = await branch.commitOn([onto], tree, { ...message, credits });
  await branch.rewrite(commit);
}
