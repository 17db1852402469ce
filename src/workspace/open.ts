import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import type { ShownBase } from "../git/base.js";
import { headRef, requireBranchName } from "../git/refs/refs.js";
import { readRecord } from "../state/store/record.js";
import { entryAt } from "../system/files.js";
import { tempFolder } from "../system/scratch.js";
import { createWorktree, type WorktreeRequest, WorktreeTaken } from "../worktree/create.js";
import { importAbandonedCommits } from "../worktree/private-git/import-commits.js";
import { leasesIn } from "../worktree/private-git/lease.js";
import { defaultPath } from "../worktree/registry.js";
import type { RepoRuntime } from "./runtime.js";
import { openSandboxSettings, type SandboxSettings } from "./sandboxed-checkout.js";
import { Workspace } from "./workspace.js";

export interface WorkspaceRequest extends Pick<WorktreeRequest, "branch" | "base" | "notes"> {
  shownBase: ShownBase;
}

/** Makes or finds a branch's worktree. The caller holds the branch's claim. */
export async function openWorkspace(
  request: WorkspaceRequest,
  runtime: RepoRuntime,
  settings: Pick<SandboxSettings, "reporter" | "memory">,
): Promise<Workspace> {
  const { repo, sandbox, pools } = runtime;
  const { branch, base, notes, shownBase } = request;
  const { reporter } = settings;
  const record = await readRecord(repo, branch);
  const path = record && (await entryAt(record.path)) ? record.path : await defaultPath(repo, branch);
  if ((await leasesIn(repo, path)).active.length > 0)
    throw new WorktreeTaken(`Another agent is working in ${path}. Try again when it has ended.`);

  if (record && record.state !== "idle") {
    // This run has the claim, so whatever still runs or holds a lock there belongs to one that died.
    sandbox.endOrphans(path);
    await rm(join(repo.commonDir, `${headRef(branch)}.lock`), { force: true });
  }
  reporter.warn(...(await importAbandonedCommits(repo, sandbox, path)));

  reporter.step("worktree", path);
  const warn = (message: string): void => reporter.warn(message);
  const wanted = { branch, path, base, notes, pool: pools?.worktrees, warn };
  const worktree = await createWorktree(repo, wanted).catch(async (error: unknown) => {
    // Git's own words for a name that clashes with another branch's are hard to follow.
    await requireBranchName(repo.git, branch);
    throw error;
  });

  const temp = await tempFolder(runtime.scratch);
  await mkdir(join(temp.path, "home"));
  return new Workspace(runtime, worktree, await openSandboxSettings(settings, shownBase), temp);
}
