import { failuresOf } from "../checks/check.js";
import { type Diff, diffOfFiles } from "../checks/diff.js";
import { hasVerdict } from "../checks/rejections.js";
import { redactions } from "../checks/secrets.js";
import { runStaticChecks } from "../checks/static.js";
import { treeHash } from "../checks/verify.js";
import { isUnfinished } from "../claude/verdict/outcome.js";
import type { Reason } from "../contract/result.js";
import { personsPull, textHash } from "../contract/ticket.js";
import { listed, oneLine } from "../contract/wording.js";
import { bundleCheckpoint, writeBundle } from "../deliver/bundle.js";
import type { Delivered, Delivery, DeliveryContext, WorkReport } from "../deliver/delivery.js";
import { delivered } from "../deliver/delivery.js";
import { prepareForChange } from "../deliver/pull/hold-back.js";
import type { Commit } from "../git/commit.js";
import { againIfPruned } from "../git/refs/pins.js";
import { archive, treeOf } from "../git/refs/refs.js";
import { editTree } from "../git/trees.js";
import { readTrailers } from "../state/store/trailers.js";
import { grantAccessToTree } from "../system/access.js";
import { marked } from "../workspace/mark.js";
import { checkpointMessage, type Message, type Stop } from "../workspace/message.js";
import type { Workspace } from "../workspace/workspace.js";
import type { Snapshot } from "../worktree/snapshot/stage.js";
import { MENDABLE } from "./earlier-work.js";

/**
 * Saves the files as they are: on the branch, or off it if they break a rule. False if there was nothing new to save.
 * `origin` is that of the ticket whose work they are.
 */
export function saveUnfinished(context: DeliveryContext, stop: Stop, origin: string | null): Promise<boolean> {
  return againIfPruned(context.workspace.repo, () => saveFiles(context, stop, origin));
}

async function saveFiles(context: DeliveryContext, stop: Stop, origin: string | null): Promise<boolean> {
  const { workspace } = context;
  const { repo, spec, reporter } = workspace;
  const files = await readableFiles(workspace, stop);
  const isUnchanged = !files.tooLarge?.length && files.tree === (await treeOf(repo.git, workspace.start));
  if (isUnchanged && !(await changesWhatComesNext(workspace, stop))) {
    await workspace.markIdle();
    return false;
  }
  reporter.step("checkpoint");
  const diff = await diffOfFiles(workspace, files);
  const broken = failuresOf(await runStaticChecks(diff)).filter(({ holdsWork }) => holdsWork);
  if (broken.length === 0) {
    await workspace.save(await checkpointOf(workspace, files.tree, stop, origin));
  } else {
    const untold = broken.map(({ message }) => message).filter((message) => !stop.message.includes(message));
    const ref = await hold(
      context,
      diff,
      checkpointMessage({ ...spec, origin }, { ...stop, message: [stop.message, ...untold].join("\n") }),
    );
    reporter.warn([...untold, `The work is kept off the branch, at ${ref}.`].join(" "));
  }
  return true;
}

/** No agent is left to open its files, and the worktree may not outlast the job. */
async function readableFiles(workspace: Workspace, stop: Stop): Promise<Snapshot> {
  const asLeft = await workspace.snapshot();
  if (asLeft.unreadable.length === 0) return asLeft;
  await grantAccessToTree(workspace.worktree.path);
  const files = await workspace.snapshot();
  if (files.unreadable.length > 0 && stop.code !== "unreadable-file")
    workspace.reporter.warn(`Git cannot commit these, so they are in the worktree alone: ${listed(files.unreadable)}.`);
  return files;
}

export async function checkpointOf(
  workspace: Workspace,
  tree: string,
  stop: Stop,
  origin: string | null,
): Promise<Commit> {
  const { spec } = workspace;
  const failed = stop.code === "verify-failed" ? treeHash(spec.verify, await marked(workspace, tree)) : undefined;
  return workspace.commitOf(tree, checkpointMessage({ ...spec, origin }, { ...stop, failed }));
}

/** Whether the next run has to know of this stop, though no file has changed: it goes by the branch's last commit. */
async function changesWhatComesNext({ repo, spec, start, fork }: Workspace, stop: Stop): Promise<boolean> {
  const { code, message, rejected = [] } = stop;
  if (hasVerdict(rejected)) return true;
  if (!isUnfinished(code) && (!MENDABLE.includes(code) || start === fork)) return false;
  const { trailers, body } = await readTrailers(repo.git, start);
  if (trailers?.kind !== "checkpoint") return isUnfinished(code);
  const isKnown = trailers.stopped === code && trailers.textHash === textHash(spec.ticket);
  return !isKnown || (isUnfinished(code) && oneLine(body) !== oneLine(message));
}

/** Puts work on a ref that is never pushed and into a bundle, and takes it out of the worktree. */
async function hold(context: DeliveryContext, diff: Diff, message: Message): Promise<string> {
  const { workspace } = context;
  const { repo, spec, runtime, reporter } = workspace;
  const { tree } = diff;
  const keep = async (files: string): Promise<string> =>
    archive(repo.git, "held", spec.branch, (await workspace.commitOf(files, message)).id);

  const { edits, leftOut } = await redactions(diff);
  // Files past the size limit may hold secrets that are not masked, so they stay in this clone.
  if (leftOut.length > 0) reporter.warn(`The bundle leaves out the largest files. They are at ${await keep(tree)}.`);
  const ref = await keep(edits.length > 0 ? await editTree(repo.git, tree, edits, runtime.scratch) : tree);
  await writeBundle(context, ref);
  await workspace.setFiles({ commit: workspace.start });
  return ref;
}

/** Signs and, under `push`, delivers what the branch holds as unfinished work, if it passes the static checks. */
export async function deliverUnfinished(
  context: DeliveryContext,
  delivery: Delivery,
  report: WorkReport,
  reason: Reason,
): Promise<Delivered> {
  const { spec, start, fork } = context.workspace;
  if (start === spec.pullHead) return deliverNothingNew(context, delivery, report, reason);
  if (!(spec.push || spec.signing) || start === fork) return delivered({}, reason);
  const verdict = await context.gate.checkpoint();
  if (verdict.kind === "checked") return delivery.deliverUnfinished(verdict.work, report, reason);
  if (!spec.push) return delivered({}, reason);

  const codes = verdict.failures.map(({ code }) => code);
  const cause =
    codes.join() === "conflict"
      ? "it has unresolved conflicts"
      : verdict.failures.map(({ message }) => message).join(" ");
  await bundleCheckpoint(context, cause);
  return delivered({}, reason);
}

/** The run has stopped at its pull request's head. */
async function deliverNothingNew(
  { workspace, github }: DeliveryContext,
  delivery: Delivery,
  report: WorkReport,
  reason: Reason,
): Promise<Delivered> {
  const { spec, start, reporter } = workspace;
  const hasFailedCheck = !personsPull(spec.ticket) && MENDABLE.includes(reason.code);
  if (github && hasFailedCheck) {
    const change = {
      branch: spec.branch,
      tip: start,
      why: "its work no longer passes the checks",
      restoresAutoMerge: spec.autoMerge,
      mayBeUnseen: spec.delivery !== "pr",
      upkeep: null,
    };
    const prepared = await prepareForChange(github, change, reporter);
    if (prepared.kind === "refused") reporter.warn(`The work no longer passes its checks, but ${prepared.cause}`);
  }

  // What fails in a requested round is work that its agent then gave up, and not the head.
  const headFails =
    hasFailedCheck && !spec.ticket.isRequested && reporter.collected.checks.some(({ passed }) => !passed);
  return (await delivery.deliverNothingNew?.(report, reason, headFails)) ?? delivered({}, reason);
}
