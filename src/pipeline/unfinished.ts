import type { TicketBranch } from "../branch/branch.js";
import { marked } from "../branch/mark.js";
import type { Change } from "../checks/change.js";
import { failuresOf, isFixable } from "../checks/check.js";
import { changeOfFiles } from "../checks/measure.js";
import { redactions } from "../checks/secrets.js";
import { runStaticChecks } from "../checks/static.js";
import { treeHash } from "../checks/verify.js";
import { isUnfinished } from "../claude/verdict/outcome.js";
import { textHash } from "../contract/ticket.js";
import { listed, oneLine } from "../contract/wording.js";
import { writeBundle } from "../deliver/bundle.js";
import type { DeliveryContext } from "../deliver/delivery.js";
import type { Commit } from "../git/commit.js";
import { againIfPruned } from "../git/refs/pins.js";
import { treeOf } from "../git/refs/refs.js";
import { editTree } from "../git/trees.js";
import { hold } from "../state/store/kept-work.js";
import { checkpointMessage, type Message, type Stop } from "../state/store/message.js";
import { grantAccessToTree } from "../system/access.js";
import type { Snapshot } from "../worktree/snapshot/stage.js";

/**
 * Saves the files as they are: on the branch, or off it if they break a rule. False if there was nothing new to save.
 * `origin` is that of the ticket whose work they are.
 */
export function saveUnfinished(context: DeliveryContext, stop: Stop, origin: string | null): Promise<boolean> {
  return againIfPruned(context.branch.repo, () => saveFiles(context, stop, origin));
}

async function saveFiles(context: DeliveryContext, stop: Stop, origin: string | null): Promise<boolean> {
  const { branch } = context;
  const { repo, spec, reporter } = branch;
  const files = await readableFiles(branch, stop);
  const isUnchanged = !files.tooLarge?.length && files.tree === (await treeOf(repo.git, branch.position.tip));
  if (isUnchanged && !(await changesWhatComesNext(branch, stop))) {
    await branch.markIdle();
    return false;
  }
  reporter.step("checkpoint");
  const change = await changeOfFiles(branch, files);
  const broken = failuresOf(await runStaticChecks(change)).filter(({ holdsWork }) => holdsWork);
  if (broken.length === 0) {
    await branch.save(await checkpointOf(branch, files.tree, stop, origin));
  } else {
    const untold = broken.map(({ message }) => message).filter((message) => !stop.message.includes(message));
    const ref = await holdOffBranch(
      context,
      change,
      checkpointMessage({ ...spec, origin }, { ...stop, message: [stop.message, ...untold].join("\n") }),
    );
    reporter.warn([...untold, `The work is kept off the branch, at ${ref}.`].join(" "));
  }
  return true;
}

/** No agent is left to open its files, and the worktree may not outlast the job. */
async function readableFiles(branch: TicketBranch, stop: Stop): Promise<Snapshot> {
  const asLeft = await branch.snapshot();
  if (asLeft.unreadable.length === 0) return asLeft;
  await grantAccessToTree(branch.workspace.worktree.path);
  const files = await branch.snapshot();
  if (files.unreadable.length > 0 && stop.code !== "unreadable-file")
    branch.reporter.warn(`Git cannot commit these, so they are in the worktree alone: ${listed(files.unreadable)}.`);
  return files;
}

export async function checkpointOf(
  branch: TicketBranch,
  tree: string,
  stop: Stop,
  origin: string | null,
): Promise<Commit> {
  const { spec } = branch;
  const failed = stop.code === "verify-failed" ? treeHash(spec.verify, await marked(branch, tree)) : undefined;
  return branch.commitOf(tree, checkpointMessage({ ...spec, origin }, { ...stop, failed }));
}

/** Whether the next run has to know of this stop, though no file has changed: it goes by the branch's last commit. */
async function changesWhatComesNext(branch: TicketBranch, { code, message, rejected = [] }: Stop): Promise<boolean> {
  const { tip, fork } = branch.position;
  if (rejected.some(({ review }) => review !== null)) return true;
  if (!isUnfinished(code) && (!isFixable(code) || tip === fork)) return false;

  const { atTip } = await branch.history();
  if (atTip?.kind !== "unfinished") return isUnfinished(code);
  const isKnown = atTip.code === code && atTip.textHash === textHash(branch.spec.ticket);
  return !isKnown || (isUnfinished(code) && oneLine(atTip.body) !== oneLine(message));
}

/** Puts work on a ref that is never pushed and into a bundle, and takes it out of the worktree. */
async function holdOffBranch(context: DeliveryContext, change: Change, message: Message): Promise<string> {
  const { branch } = context;
  const { repo, spec, runtime, reporter } = branch;
  const { tree } = change;
  const keep = async (files: string): Promise<string> =>
    hold(repo.git, spec.branch, (await branch.commitOf(files, message)).id);

  const { edits, leftOut } = await redactions(change);
  // Files past the size limit may hold secrets that are not masked, so they stay in this clone.
  if (leftOut.length > 0) reporter.warn(`The bundle leaves out the largest files. They are at ${await keep(tree)}.`);
  const ref = await keep(edits.length > 0 ? await editTree(repo.git, tree, edits, runtime.scratch) : tree);
  await writeBundle(context, ref);
  await branch.resetFiles();
  return ref;
}
