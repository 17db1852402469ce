// Bringing the base into a branch takes more than a merge if the base no longer has the commits that the work began on.

import type { Reason } from "../contract/result.js";
import type { TicketSpec } from "../contract/ticket-spec.js";
import { listed } from "../contract/wording.js";
import { applyDiff } from "../git/history/apply-diff.js";
import { isAncestor, mergeBase } from "../git/history/history.js";
import { treeOf } from "../git/refs/refs.js";
import { rejectionsIn } from "../state/history.js";
import { wasQueued } from "../state/read/commits.js";
import { droppedCommits } from "../state/read/fork-point.js";
import { setAside } from "../state/store/kept-work.js";
import { checkpointMessage } from "../state/store/message.js";
import type { TicketBranch } from "./branch.js";
import { subjectOf } from "./subject.js";

/** Conflicts count as `merged`: they are marked in the files. It is `refused` if the work needs what the base has dropped. */
export type BaseMerge = { kind: "merged" } | { kind: "refused"; reason: Reason };

export async function mergeBaseInto(branch: TicketBranch, base: string): Promise<BaseMerge> {
  if (await hasReplacedFork(branch, base)) {
    await mergeReplacement(branch, base);
    return { kind: "merged" };
  }

  const dropped = await droppedCommits(branch.repo.git, branch.position.fork, base);
  if (dropped.length > 0) {
    const began = droppedText(branch.spec, dropped);
    const isRebuilt = await rebuildWithoutDropped(branch, base, began);
    const message = `${began} The work needs them. Restore them, or start again with \`fresh\`.`;
    if (!isRebuilt) return { kind: "refused", reason: { code: "conflict", message } };
  }

  branch.noteBase(base, base);
  await branch.mergeIn(base);
  return { kind: "merged" };
}

export function droppedText({ baseName }: TicketSpec, dropped: string[]): string {
  return `The work began on commits that ${baseName} does not have: ${listed(dropped)}.`;
}

/** Whether the work began on another ticket's branch, which this base has as other commits. */
async function hasReplacedFork({ repo, spec, position }: TicketBranch, base: string): Promise<boolean> {
  const { fork } = position;
  if (await isAncestor(repo.git, fork, base)) return false;
  return spec.stack !== null || spec.isBelowMerged || wasQueued(repo.git, `${fork}..${base}`, fork);
}

/**
 * When the branch below is squashed or rewritten, a plain merge would conflict wherever this ticket has changed that
 * work. A commit with the base's files, and both as parents, tells git that the one has replaced the other. So nothing
 * is force-pushed, and people's commits on the branch stay as they are.
 */
async function mergeReplacement(branch: TicketBranch, base: string): Promise<void> {
  const { repo, spec, position } = branch;
  const why = `${spec.baseName} has replaced the commits that this ticket was stacked on. This commit changes no file of it.`;
  // Linters pass over a subject of this form.
  const subject = { text: `Merge the branch below into ${spec.baseName}`, from: "template" } as const;
  const message = { ...checkpointMessage(spec, { code: "merged", message: why }), subject };

  branch.noteBase(base, base);
  const joined = await branch.commitOn([base, position.fork], await treeOf(repo.git, base), message);
  await branch.mergeIn(joined.id);
}

/**
 * Puts the ticket's own diff on the base, in place of the branch. A merge would keep the dropped commits in the
 * branch's history, and undo them if the base ever got them back. False if the diff does not apply without them.
 */
async function rebuildWithoutDropped(branch: TicketBranch, base: string, began: string): Promise<boolean> {
  const { repo, position } = branch;
  const older = (await mergeBase(repo.git, position.fork, base)) ?? base;
  // On the older commit, a conflict with the base's newer work is left for an ordinary merge.
  for (const onto of new Set([base, older])) {
    const { tree, conflicts } = await applyDiff(repo, position.fork, position.tip, onto);
    if (conflicts.length > 0) continue;

    await replaceHistory(branch, { base, onto, tree }, began);
    return true;
  }
  return false;
}

async function replaceHistory(
  branch: TicketBranch,
  { base, onto, tree }: { base: string; onto: string; tree: string },
  began: string,
): Promise<void> {
  const { repo, spec, published, reporter } = branch;
  const { tip } = branch.position;
  const history = await branch.history();
  if (published.tip && (await isAncestor(repo.git, published.tip, tip)))
    await setAside(repo.git, spec.branch, published.tip);
  const ref = await setAside(repo.git, spec.branch, tip);
  reporter.warn(`${began} It goes on without them. The old tip is ${ref}.`);

  // A reviewer's rejection is recorded in the commits that are being replaced, and still holds for the same diff.
  const rejected = rejectionsIn(history).filter(({ isOutdated }) => !isOutdated);
  const message = checkpointMessage(spec, { code: "merged", message: began, rejected });
  const credits = [...new Set([...history.credits, ...message.credits])];
  branch.subjectBeforeRebuild = await subjectOf(branch, null);

  branch.noteBase(base, onto);
  await branch.rewrite(await branch.commitOn([onto], tree, { ...message, credits }));
}
