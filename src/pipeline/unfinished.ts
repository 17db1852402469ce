import type { TicketBranch } from "../branch/branch.js";
import { withTicketMarked } from "../branch/mark.js";
import type { Change } from "../checks/change.js";
import { failuresOf, isFixable } from "../checks/check.js";
import { changeOfFiles } from "../checks/measure.js";
import { planRedactions } from "../checks/secrets.js";
import { runStaticChecks } from "../checks/static.js";
import { treeHash } from "../checks/verify.js";
import { isUnfinished } from "../claude/verdict/outcome.js";
import { textHash } from "../contract/ticket.js";
import { formatList, oneLine } from "../contract/wording.js";
import { writeBundle } from "../deliver/bundle.js";
import type { DeliveryContext } from "../deliver/delivery.js";
import type { Commit } from "../git/commit.js";
import { retryIfPruned } from "../git/refs/pins.js";
import { treeOf } from "../git/refs/refs.js";
import { editTree } from "../git/trees.js";
import { setAsideOffBranch } from "../state/store/kept-work.js";
import { checkpointMessage, type Message, type Stop } from "../state/store/message.js";
import { grantAccessToTree } from "../system/access.js";
import type { Snapshot } from "../worktree/snapshot/stage.js";

type OnCommit = (checkpoint: Commit) => Promise<void>;

/**
 * Saves the worktree's files as a checkpoint, or sets them aside if they break a rule. Returns false if there was
 * nothing new to save. `origin` identifies the ticket whose work the files are. `onCommit` gets the checkpoint before
 * the branch and the worktree are moved to it.
 */
export function saveUnfinished(
  context: DeliveryContext,
  stop: Stop,
  origin: string | null,
  onCommit?: OnCommit,
): Promise<boolean> {
  return retryIfPruned(context.branch.repo, () => saveFiles(context, stop, origin, onCommit));
}

async function saveFiles(
  context: DeliveryContext,
  stop: Stop,
  origin: string | null,
  onCommit?: OnCommit,
): Promise<boolean> {
  const { branch } = context;
  const { spec, reporter } = branch;
  const files = await snapshotWithAccess(branch, stop);
  if (!(await needsSaving(branch, files, stop))) {
    await branch.markIdle();
    return false;
  }

  reporter.step("checkpoint");
  const change = await changeOfFiles(branch, files);
  const outcomes = await runStaticChecks(change);
  const violations = failuresOf(outcomes).filter(({ setsWorkAside }) => setsWorkAside);
  if (violations.length === 0) {
    const checkpoint = await createCheckpoint(branch, files.tree, stop, origin);
    await onCommit?.(checkpoint);
    await branch.save(checkpoint);
    return true;
  }

  const notYetReported = violations.map(({ message }) => message).filter((message) => !stop.message.includes(message));
  const fullStop = { ...stop, message: [stop.message, ...notYetReported].join("\n") };
  const ref = await setWorkAside(context, change, checkpointMessage({ ...spec, origin }, fullStop));
  reporter.warn([...notYetReported, `The work breaks a rule, so it is set aside at ${ref}, off the branch.`].join(" "));
  return true;
}

/**
 * Takes a snapshot, and fixes the permissions of any unreadable files so that they are in it too.
 * No agent is left to fix them, and the worktree may be deleted when the job ends.
 */
async function snapshotWithAccess(branch: TicketBranch, stop: Stop): Promise<Snapshot> {
  const asLeft = await branch.snapshot();
  if (asLeft.unreadable.length === 0) return asLeft;

  await grantAccessToTree(branch.workspace.worktree.path);
  const files = await branch.snapshot();
  if (files.unreadable.length > 0 && stop.code !== "unreadable-file") {
    branch.reporter.warn(
      `Git cannot commit these paths, so they are not saved on the branch: ${formatList(files.unreadable)}.`,
    );
  }
  return files;
}

/** Creates a checkpoint commit of `tree`, without moving the branch. */
export async function createCheckpoint(
  branch: TicketBranch,
  tree: string,
  stop: Stop,
  origin: string | null,
): Promise<Commit> {
  const { spec } = branch;

  // The commit records a hash of the files that `verify` failed on. If the same files pass in a later run, that run
  // warns that `verify` is flaky.
  let failed: string | undefined;
  if (stop.code === "verify-failed") {
    const verifiedTree = await withTicketMarked(branch, tree);
    failed = treeHash(spec.verify, verifiedTree);
  }
  return branch.commitOf(tree, checkpointMessage({ ...spec, origin }, { ...stop, failed }));
}

async function needsSaving(branch: TicketBranch, files: Snapshot, stop: Stop): Promise<boolean> {
  if (files.tooLarge?.length) return true;

  const tipTree = await treeOf(branch.repo.git, branch.position.tip);
  if (files.tree !== tipTree) return true;
  return isStopNeededByNextRun(branch, stop);
}

/**
 * Whether a checkpoint must be made although no file has changed. The next run learns why the ticket stopped, such as
 * the agent's question, only from the last commit's message.
 */
async function isStopNeededByNextRun(branch: TicketBranch, { code, message, rejected = [] }: Stop): Promise<boolean> {
  const hasReviewerRejected = rejected.some(({ review }) => review !== null);
  if (hasReviewerRejected) return true;

  const { tip, fork } = branch.position;
  const hasAgentStopped = isUnfinished(code);
  const hasWorkFailedCheck = isFixable(code) && tip !== fork;
  if (!hasAgentStopped && !hasWorkFailedCheck) return false;

  const { atTip } = await branch.history();
  if (atTip?.kind !== "unfinished") return hasAgentStopped;

  // The branch ends in a checkpoint already. Another is needed only if the reason for stopping, the ticket's text or
  // the agent's question differs from what that one records.
  if (atTip.code !== code || atTip.textHash !== textHash(branch.spec.ticket)) return true;
  return hasAgentStopped && oneLine(atTip.body) !== oneLine(message);
}

/** Saves the work on a ref that is never pushed and in a bundle, and removes it from the worktree. Returns the ref. */
async function setWorkAside(context: DeliveryContext, change: Change, message: Message): Promise<string> {
  const { branch } = context;
  const { repo, spec, runtime, reporter } = branch;
  const saveOnRef = async (tree: string): Promise<string> => {
    const commit = await branch.commitOf(tree, message);
    return setAsideOffBranch(repo.git, spec.branch, commit.id);
  };

  // Files over the size limit are not searched for secrets, so they are kept out of the bundle and saved only in this
  // clone.
  const { edits, leftOut } = await planRedactions(change);
  if (leftOut.length > 0) {
    const completeRef = await saveOnRef(change.tree);
    reporter.warn(
      `The bundle of this work leaves out files that are over the size limit. The complete work is in this clone, at ${completeRef}.`,
    );
  }

  let maskedTree = change.tree;
  if (edits.length > 0) maskedTree = await editTree(repo.git, change.tree, edits, runtime.scratch);

  const ref = await saveOnRef(maskedTree);
  await writeBundle(context, ref);
  await branch.resetFiles();
  return ref;
}
