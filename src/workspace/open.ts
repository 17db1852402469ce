import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import type { SandboxBase } from "../git/base.js";
import { headRef, requireBranchName } from "../git/refs/refs.js";
import type { Repo } from "../git/repository.js";
import { isSparse } from "../git/sparse.js";
import { readRecord } from "../state/store/record.js";
import { entryAt } from "../system/files.js";
import { tempFolder } from "../system/scratch.js";
import type { Worktree } from "../worktree/create.js";
import { createWorktree, type WorktreeRequest, WorktreeTaken } from "../worktree/create.js";
import { importAbandonedCommits } from "../worktree/private-git/import-commits.js";
import { listPrivateFolders } from "../worktree/private-git/private-folders.js";
import { defaultWorktreePath } from "../worktree/registry.js";
import type { RepoRuntime } from "./runtime.js";
import { openSandboxSettings, type SandboxSettings } from "./sandboxed-checkout.js";
import { Workspace } from "./workspace.js";

interface WorkspaceRequest extends Pick<WorktreeRequest, "branch" | "base" | "notes"> {
  shownBase: SandboxBase;
}

/**
 * Makes or finds a branch's worktree, and recovers what a killed run left in it. The caller must have locked the branch
 * with `claimBranch`.
 */
export async function openWorkspace(
  request: WorkspaceRequest,
  runtime: RepoRuntime,
  settings: Pick<SandboxSettings, "reporter" | "memory">,
): Promise<Workspace> {
  const { repo, sandbox, pools } = runtime;
  const { branch, base, notes, shownBase } = request;
  const { reporter } = settings;
  const record = await readRecord(repo, branch);
  const path = await choosePath(repo, branch, record?.path);

  const { active } = await listPrivateFolders(repo, path);
  if (active.length > 0) throw new WorktreeTaken(`Another agent is working in ${path}. Try again when it has ended.`);

  if (record && record.state !== "idle") {
    // Only one run at a time can work on a branch. So any process or git lock file that is still in the worktree
    // belongs to a run that died, and can be removed.
    sandbox.endOrphans(path);
    await rm(join(repo.commonDir, `${headRef(branch)}.lock`), { force: true });
  }
  const warnings = await importAbandonedCommits(repo, sandbox, path);
  reporter.warn(...warnings);

  reporter.step("worktree", path);
  const warn = (message: string): void => reporter.warn(message);
  const worktree = await createOrExplain(repo, { branch, path, base, notes, pool: pools?.worktrees, warn });

  const temp = await tempFolder(runtime.scratch);
  await mkdir(join(temp.path, "home"));
  const sandboxSettings = await openSandboxSettings(settings, shownBase, runtime.checkoutAt);
  const workspace = new Workspace(runtime, worktree, sandboxSettings, temp);

  // A sparse checkout's index has flags from the start.
  const sparse = await isSparse(repo, worktree);
  if (worktree.isNew && worktree.record && !sparse) await workspace.ownIndex.noteWritten(worktree.record.at);
  return workspace;
}

/** Returns the path that the branch's worktree had before, if that folder still exists, or else the default path. */
async function choosePath(repo: Repo, branch: string, recordedPath: string | undefined): Promise<string> {
  if (recordedPath === undefined) return defaultWorktreePath(repo, branch);
  if (await entryAt(recordedPath)) return recordedPath;
  return defaultWorktreePath(repo, branch);
}

async function createOrExplain(repo: Repo, request: WorktreeRequest): Promise<Worktree> {
  try {
    return await createWorktree(repo, request);
  } catch (error) {
    // If the branch's name clashes with another branch's, this throws a clearer error than git's.
    await requireBranchName(repo.git, request.branch);
    throw error;
  }
}
