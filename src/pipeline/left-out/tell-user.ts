import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { messageOf } from "../../contract/errors.js";
import type { Cleanup } from "../../contract/result.js";
import { listed } from "../../contract/wording.js";
import type { DeliveryContext } from "../../deliver/delivery.js";
import { isInWorkflow } from "../../git/commit.js";
import { plainEntryAt } from "../../system/files.js";
import { sourcesIn } from "../../workspace/left-out/agent-files.js";
import type { Workspace } from "../../workspace/workspace.js";
import { readPart } from "../../worktree/left-out/content.js";

const MOST_COPIES = 200;
const LARGEST_COPY = 2 ** 20;

/** A runner's worktree and clone go with the job, so the source files also go into the report folder, with secrets masked. */
export async function copyLeftOutToReport(context: DeliveryContext): Promise<void> {
  const { repo, reporter } = context.branch;
  if (!isInWorkflow(repo)) return;
  try {
    await copySources(context);
  } catch (error) {
    reporter.warn(`The files that the commit leaves out could not be copied to the report: ${messageOf(error)}`);
  }
}

async function copySources({ branch, reportDir }: DeliveryContext): Promise<void> {
  const { spec, workspace, runtime, reporter } = branch;
  const { worktree } = workspace;
  const folder = join(reportDir, `${spec.branch.replaceAll("/", "-")}-left-out`);
  const copied: string[] = [];
  for (const path of sourcesIn(workspace.leftOut).slice(0, MOST_COPIES)) {
    const source = join(worktree.path, path);
    const entry = await plainEntryAt(source);
    if (!entry?.isFile() || entry.size > LARGEST_COPY) continue;
    const content = readPart(source, 0, entry.size);
    // Only text can be masked.
    if (!content || content.includes(0)) continue;

    const copy = join(folder, runtime.secrets.redact(path));
    await mkdir(dirname(copy), { recursive: true });
    await writeFile(copy, runtime.secrets.redact(content.toString()));
    copied.push(path);
  }
  if (copied.length > 0) reporter.warn(`${folder} has a copy of what the commit leaves out: ${listed(copied)}.`);
}

/** Where the worktree has gone, its cleanup has said where the files are kept. */
export function warnOfLeftOut(workspace: Workspace, cleanup: Cleanup | null): void {
  const { leftOut, worktree, reporter } = workspace;
  const { ignoredSources, setupEdits } = leftOut;
  const where = cleanup?.removed ? "" : ` It is in ${worktree.path}, and is kept when that worktree goes.`;
  if (ignoredSources.length > 0)
    reporter.warn(`The agent wrote ${listed(ignoredSources)}, which git ignores, so that is not delivered.${where}`);
  if (setupEdits.length > 0)
    reporter.warn(`The agent changed ${listed(setupEdits)}, which \`setup\` made, so that is not delivered.${where}`);
}
