import { resolve } from "node:path";
import { openCatalog } from "../brief/catalog.js";
import { UsageError, type Warn } from "../contract/errors.js";
import type { Options } from "../contract/options/options.js";
import type { Cleanup, DispatchResult } from "../contract/result.js";
import { requireBase, shownBase } from "../git/base.js";
import { mergeBase } from "../git/history/history.js";
import { commitAt, headRef, requireBranchName } from "../git/refs/refs.js";
import type { Repo } from "../git/repository.js";
import { maskCleanup } from "../report/mask.js";
import { claimBranch } from "../state/store/claims.js";
import { readRecord } from "../state/store/record.js";
import { realPathOf } from "../system/files.js";
import { openRepoRuntime } from "../workspace/runtime.js";
import { setUp } from "../workspace/set-up.js";
import { cleanupWorktree, stays } from "../worktree/cleanup/cleanup.js";
import { createWorktree, type WorktreeRequest } from "../worktree/create.js";
import { stampSetupFiles } from "../worktree/left-out/stamps.js";
import { defaultPath } from "../worktree/registry.js";
import { type Caller, warnerFor } from "./caller.js";
import { enterClone } from "./clone.js";
import { dispatch } from "./dispatch.js";
import { prepareAgents } from "./prepare.js";

// The commands that manage a worktree by name: each takes the branch's claim for as long as it works.

export interface WorktreeTask {
  branch: string;
  path?: string;
  base?: string;
  force?: boolean;
  keepBranch?: boolean;
}

async function requestFor(repo: Repo, { branch, path, base }: WorktreeTask): Promise<Omit<WorktreeRequest, "warn">> {
  await requireBranchName(repo.git, branch);
  return {
    branch,
    base: await requireBase(repo, base),
    path: await (path ? realPathOf(resolve(repo.host.cwd, path)) : defaultPath(repo, branch)),
  };
}

async function requireClaim(repo: Repo, branch: string): Promise<AsyncDisposable> {
  const claim = await claimBranch(repo, branch);
  if (claim) return claim;
  throw new UsageError(`Another Offshoot process is working on ${branch}. Wait for it, or choose another branch.`);
}

export async function createCommand(repo: Repo, task: WorktreeTask, warn: Warn): Promise<string> {
  const request = await requestFor(repo, task);
  await using _clone = await enterClone(repo, warn);
  await using _claim = await requireClaim(repo, task.branch);
  return (await createWorktree(repo, { ...request, warn })).path;
}

export async function cleanupCommand(repo: Repo, task: WorktreeTask, warn: Warn): Promise<Cleanup> {
  const { branch, ...request } = await requestFor(repo, task);
  await using _clone = await enterClone(repo, warn);
  await using claim = await claimBranch(repo, branch);
  if (!claim) return stays("busy", "another Offshoot process is working on it");
  const path = (!task.path && (await readRecord(repo, branch))?.path) || request.path;
  return await cleanupWorktree(repo, { ...task, branch, path, base: task.base ? request.base : undefined });
}

export interface WorktreeRun extends DispatchResult {
  worktreePath: string;
  branch: string;
  cleanup: Cleanup | null;
}

export async function runInWorktree(
  options: Options,
  repo: Repo,
  caller: Caller,
  task: WorktreeTask & { prompt: string },
): Promise<WorktreeRun> {
  const request = await requestFor(repo, task);
  const { branch, path, base } = request;
  const catalog = await openCatalog(options, caller, repo, repo.path);
  const warn = warnerFor(caller);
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
    target: { dir: path, git: { repo, checkout: worktree, base: shownBase(repo, base) } },
    prompt: task.prompt,
    setUp: async (checkout, signal) => {
      const { failure } = await setUp(runtime, checkout, worktree, {
        commit,
        fork,
        baseAtStart: null,
        worktree,
        signal,
      });
      await stampSetupFiles(repo, worktree);
      return failure;
    },
  });

  if (options.keep) return { ...result, worktreePath: path, branch, cleanup: null };
  const { force, keepBranch } = task;
  const against = task.base ? await requireBase(repo, task.base) : undefined;
  const cleanup = await cleanupWorktree(repo, { branch, path, base: against, force, keepBranch });
  return { ...result, worktreePath: path, branch, cleanup: maskCleanup(cleanup, runtime.secrets) };
}
