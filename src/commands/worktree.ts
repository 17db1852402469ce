// These commands manage a worktree by the name of its branch. Each locks the branch for as long as it works.

import { resolve } from "node:path";
import { openCatalog } from "../brief/catalog.js";
import type { DispatchResult } from "../contract/command-results.js";
import { UsageError, type Warn } from "../contract/errors.js";
import type { Options } from "../contract/options/options.js";
import type { Cleanup } from "../contract/result.js";
import { requireBase, sandboxBaseOf } from "../git/base.js";
import { mergeBase } from "../git/history/history.js";
import { commitAt, headRef, requireBranchName } from "../git/refs/refs.js";
import type { Repo } from "../git/repository.js";
import { maskCleanup } from "../report/mask.js";
import { claimBranch } from "../state/store/claims.js";
import { readRecord } from "../state/store/record.js";
import { realPathOf } from "../system/files.js";
import { openRepoRuntime } from "../workspace/runtime.js";
import { setUp } from "../workspace/set-up.js";
import { cleanupWorktree, notRemoved } from "../worktree/cleanup/cleanup.js";
import { createWorktree, type WorktreeRequest } from "../worktree/create.js";
import { stampSetupFiles } from "../worktree/left-out/stamps.js";
import { defaultWorktreePath } from "../worktree/registry.js";
import { type Caller, createWarner } from "./caller.js";
import { enterClone } from "./clone.js";
import { dispatch } from "./dispatch.js";
import { prepareAgents } from "./prepare.js";

export interface WorktreeTask {
  branch: string;
  path?: string;
  base?: string;
  force?: boolean;
  keepBranch?: boolean;
}

interface WorktreeRun extends DispatchResult {
  worktreePath: string;
  branch: string;
  cleanup: Cleanup | null;
}

/** Runs `offshoot worktree create`, and returns the worktree's path. */
export async function createCommand(repo: Repo, task: WorktreeTask, warn: Warn): Promise<string> {
  const request = await resolveTask(repo, task);
  await using _clone = await enterClone(repo, warn);
  await using _claim = await requireClaim(repo, task.branch);

  const worktree = await createWorktree(repo, { ...request, warn });
  return worktree.path;
}

/** Runs `offshoot worktree cleanup`, which removes a worktree and its branch if they are merged and have no edits. */
export async function cleanupCommand(repo: Repo, task: WorktreeTask, warn: Warn): Promise<Cleanup> {
  const request = await resolveTask(repo, task);
  const { branch } = request;
  await using _clone = await enterClone(repo, warn);
  await using claim = await claimBranch(repo, branch);
  if (!claim) return notRemoved("busy", "another Offshoot process is working on it");

  let { path } = request;
  if (!task.path) {
    const record = await readRecord(repo, branch);
    if (record?.path) path = record.path;
  }

  const base = task.base ? request.base : undefined;
  return await cleanupWorktree(repo, { ...task, branch, path, base });
}

/** Runs `offshoot run-in-worktree`, which creates a worktree, runs an agent in it and then tries to clean it up. */
export async function runInWorktree(
  options: Options,
  repo: Repo,
  caller: Caller,
  task: WorktreeTask & { prompt: string },
): Promise<WorktreeRun> {
  const request = await resolveTask(repo, task);
  const { branch, path, base } = request;
  const catalog = await openCatalog(options, caller, repo, repo.path);
  const warn = createWarner(caller);

  await using _clone = await enterClone(repo, warn);
  await using prepared = await prepareAgents(options, caller, { repo, folder: repo.path, catalog });
  await using runtime = openRepoRuntime(prepared.runtime, repo);
  await using _claim = await requireClaim(repo, branch);
  const worktree = await createWorktree(repo, { ...request, warn });

  const commit = (await commitAt(repo.git, headRef(branch))) ?? base.commit;
  const fork = (await mergeBase(repo.git, base.commit, commit)) ?? base.commit;
  const result = await dispatch({
    runtime,
    agents: prepared.agents,
    caller,
    folder: { dir: path, git: { repo, checkout: worktree, base: sandboxBaseOf(repo, base) } },
    prompt: task.prompt,
    setUp: async (checkout, signal) => {
      const setupRequest = { commit, fork, baseAtStart: null, worktree, signal };
      const { failure } = await setUp(runtime, checkout, worktree, setupRequest);
      await stampSetupFiles(repo, worktree);
      return failure;
    },
  });
  if (options.keep) return { ...result, worktreePath: path, branch, cleanup: null };

  const cleanup = await cleanUpAfterAgent(repo, task, path);
  return { ...result, worktreePath: path, branch, cleanup: maskCleanup(cleanup, runtime.secrets) };
}

async function cleanUpAfterAgent(repo: Repo, task: WorktreeTask, path: string): Promise<Cleanup> {
  const { branch, force, keepBranch } = task;

  // The base is read again, because it may have moved while the agent worked.
  let base: WorktreeRequest["base"] | undefined;
  if (task.base) base = await requireBase(repo, task.base);

  return cleanupWorktree(repo, { branch, path, base, force, keepBranch });
}

/** Validates the branch's name, and works out the worktree's base and its full path. */
async function resolveTask(repo: Repo, task: WorktreeTask): Promise<Omit<WorktreeRequest, "warn">> {
  const { branch } = task;
  await requireBranchName(repo.git, branch);
  const base = await requireBase(repo, task.base);

  if (task.path) return { branch, base, path: await realPathOf(resolve(repo.host.cwd, task.path)) };
  return { branch, base, path: await defaultWorktreePath(repo, branch) };
}

async function requireClaim(repo: Repo, branch: string): Promise<AsyncDisposable> {
  const claim = await claimBranch(repo, branch);
  if (claim) return claim;

  throw new UsageError(`Another Offshoot process is working on ${branch}. Wait for it, or choose another branch.`);
}
