import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { messageOf } from "../../contract/errors.js";
import type { Cleanup } from "../../contract/result.js";
import { formatList } from "../../contract/wording.js";
import type { DeliveryContext } from "../../deliver/delivery.js";
import { isInWorkflow } from "../../git/commit.js";
import { symlinkFreeEntryAt } from "../../system/files.js";
import { leftOutSourceFiles } from "../../workspace/left-out/agent-files.js";
import type { Workspace } from "../../workspace/workspace.js";
import { readFileRange } from "../../worktree/left-out/content.js";

const MAX_COPIES = 200;
const MAX_COPY_BYTES = 2 ** 20;

/**
 * In a GitHub workflow, copies the source files that the commit leaves out into the report folder, with secrets masked.
 * They would otherwise be lost, since the runner's worktree and clone are deleted when the job ends.
 */
export async function copyLeftOutToReport(context: DeliveryContext): Promise<void> {
  const { repo, reporter } = context.branch;
  if (!isInWorkflow(repo)) return;

  try {
    await copySources(context);
  } catch (error) {
    reporter.warn(`The files that the commit leaves out could not be copied to the report folder: ${messageOf(error)}`);
  }
}

async function copySources({ branch, reportDir }: DeliveryContext): Promise<void> {
  const { spec, workspace, runtime, reporter } = branch;
  const name = `${spec.branch.replaceAll("/", "-")}-left-out`;
  const folder = join(reportDir, name);

  const copied: string[] = [];
  for (const path of leftOutSourceFiles(workspace.leftOut).slice(0, MAX_COPIES)) {
    const text = await readSmallTextFile(join(workspace.worktree.path, path));
    if (text === null) continue;

    const copy = join(folder, runtime.secrets.redact(path));
    await mkdir(dirname(copy), { recursive: true });
    await writeFile(copy, runtime.secrets.redact(text));
    copied.push(path);
  }

  if (copied.length === 0) return;

  // A path on a runner is of no use to a reader on GitHub.
  const where = isInWorkflow(branch.repo) ? `${name} in the run's report folder` : folder;
  reporter.warn(`${where} has a copy of the agent's files that are not in the commit: ${formatList(copied)}.`);
}

/**
 * Returns null for anything but a small text file.
 * Binary files are not copied, since secrets in them cannot be masked.
 */
async function readSmallTextFile(path: string): Promise<string | null> {
  const entry = await symlinkFreeEntryAt(path);
  if (!entry?.isFile() || entry.size > MAX_COPY_BYTES) return null;

  const content = readFileRange(path, 0, entry.size);
  if (!content || content.includes(0)) return null;
  return content.toString();
}

/** Warns the user of files that the agent wrote and the commit does not have. */
export function warnOfLeftOut(workspace: Workspace, cleanup: Cleanup | null): void {
  const { leftOut, worktree, reporter } = workspace;
  const { ignoredSources, setupEdits } = leftOut;

  // If the worktree was removed, the cleanup has already said where these files were saved. A runner's is gone
  // when the job ends, and the report folder has the copies.
  let where = "";
  if (!cleanup?.removed && !isInWorkflow(workspace.repo)) {
    where = ` What the agent wrote is in ${worktree.path}, and Offshoot saves a copy when it removes that worktree.`;
  }

  if (ignoredSources.length > 0) {
    reporter.warn(
      `The agent wrote ${formatList(ignoredSources)}, which git ignores, so that is not delivered.${where}`,
    );
  }
  if (setupEdits.length > 0) {
    reporter.warn(
      `The agent changed ${formatList(setupEdits)}, which \`setup\` made, so that is not delivered.${where}`,
    );
  }
}
