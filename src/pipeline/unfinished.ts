import { join } from "node:path";
import { inspectWork } from "../checks/gate.js";
import { redactions } from "../checks/secrets.js";
import type { Inspection } from "../checks/static.js";
import { writeBundle } from "../deliver/bundle.js";
import { mergeBase } from "../git/history.js";
import { archive, treeOf } from "../git/refs.js";
import { editTree } from "../git/trees.js";
import { tempFolder } from "../system/scratch.js";
import { checkpointMessage, type Stop } from "../workspace/message.js";
import type { Workspace } from "../workspace/workspace.js";
import { updateRecord } from "../worktree/create.js";

/**
 * Saves the files as they are: on the branch as a checkpoint, or off it if they break a rule.
 * False if there was nothing new to save.
 */
export async function saveUnfinished(workspace: Workspace, stop: Stop): Promise<boolean> {
  const { job, repo, worktree } = workspace;
  const files = await workspace.snapshot();
  if (files.tree === (await treeOf(repo.git, workspace.start))) {
    await workspace.closeView();
    await updateRecord(repo, worktree, { state: "idle" });
    return false;
  }
  job.step("checkpoint");
  const inspection = await inspectWork(workspace, files);
  const breaches = inspection.checks.flatMap(({ failure }) => (failure?.holdsWork ? [failure.message] : []));
  if (breaches.length === 0) {
    await workspace.save(files.tree, checkpointMessage(job.ticket, stop, job.run.secrets));
  } else {
    const untold = breaches.filter((breach) => !stop.message.includes(breach));
    const ref = await hold(workspace, files.tree, inspection, {
      ...stop,
      message: [stop.message, ...untold].join("\n"),
    });
    job.warn([...untold, `The work is kept off the branch, at ${ref}.`].join(" "));
  }
  return true;
}

/** Puts work on a ref that is never pushed and into a bundle, and takes it out of the worktree. */
async function hold(workspace: Workspace, tree: string, { leaks, oversize }: Inspection, stop: Stop): Promise<string> {
  const { job, repo, branch } = workspace;
  const { secrets, scratch } = job.run;
  await using temp = await tempFolder(scratch);
  const shelveTree = async (id: string): Promise<string> =>
    archive(repo.git, "held", branch, await workspace.commitOf(id, checkpointMessage(job.ticket, stop, secrets)));

  // Files past the size limit were not searched for secrets, so they stay in this clone.
  if (oversize.length > 0) job.warn(`The bundle leaves out the largest files. They are at ${await shelveTree(tree)}.`);
  const edits = [...redactions(leaks, secrets), ...oversize.map(({ path }) => ({ path, file: null }))];
  const ref = await shelveTree(
    edits.length > 0 ? await editTree(repo.git, tree, edits, join(temp.path, "index")) : tree,
  );
  await bundleUp(workspace, ref);
  await workspace.moveFiles(tree, { commit: workspace.start });
  return ref;
}

export async function bundleUp(workspace: Workspace, ref: string): Promise<void> {
  const { job, repo, branch } = workspace;
  const fork = (await mergeBase(repo.git, job.base.commit, workspace.start)) ?? job.base.commit;
  const bundle = await writeBundle(repo, { ref, branch, fork, folder: job.run.reportDir });
  if (job.result.restore) job.warn(`There is another bundle of earlier work. To restore it: ${job.result.restore}`);
  job.result.bundle = bundle.path;
  job.result.restore = bundle.restore;
}
