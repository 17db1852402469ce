import { type Check, checkOf } from "../checks/check.js";
import { type Inspection, inspect } from "../checks/guards.js";
import { type PathRules, pathRules } from "../checks/paths.js";
import { verify } from "../checks/verify.js";
import type { Repository } from "../git/repository.js";
import { workInSubmodules } from "../worktree/clean.js";
import { fill } from "../worktree/fill.js";
import { type Snapshot, snapshot } from "../worktree/snapshot.js";
import type { Job } from "./job.js";
import type { Surroundings } from "./place.js";
import { setupFailure } from "./prepare.js";
import { Stage } from "./stage.js";
import type { Workspace } from "./workspace.js";

export function rulesOf({ run, ticket }: Job): PathRules {
  return pathRules([run.options.scope, ticket.scope], run.options.protect);
}

export function verifyCommandsOf({ run, ticket }: Job): string[] {
  return [...new Set([...(run.options.verify ? [run.options.verify] : []), ...ticket.verify])];
}

export async function inspectWork(workspace: Workspace, files: Snapshot): Promise<Inspection> {
  const { repo, worktree, start, job } = workspace;
  const [fork, inSubmodules] = await Promise.all([
    workspace.fork(),
    workInSubmodules(repo, worktree, worktree.record?.leftovers.files ?? []),
  ]);
  return inspect(repo, { ...files, fork, start, inSubmodules }, rulesOf(job), job.run.secrets);
}

/** All checks on a snapshot. Nothing of the agent's is run until the others have passed. */
export async function checkWork(
  workspace: Workspace,
  files: Snapshot,
  { skipVerify }: { skipVerify: boolean },
): Promise<Check[]> {
  const { job, repo, around } = workspace;
  const { checks } = await inspectWork(workspace, files);
  const commands = verifyCommandsOf(job);
  if (skipVerify || commands.length === 0 || checks.some(({ passed }) => !passed)) return checks;
  const commit = await workspace.commitOf(files.tree, "The work to verify\n");
  const candidate = { commit, tree: files.tree, fork: await workspace.fork() };
  return [...checks, await verifyApart(job, repo, around, candidate, commands)];
}

export interface Candidate {
  commit: string;
  tree: string;
  /** The newest commit of the base that it builds on. */
  fork: string;
}

/** Runs verify on a new checkout of exactly this commit, with a new copy of the result of setup. */
async function verifyApart(
  job: Job,
  repo: Repository,
  around: Surroundings,
  candidate: Candidate,
  commands: string[],
): Promise<Check> {
  const { commit, tree, fork } = candidate;
  const { setup, options, sandbox, scratch, secrets } = job.run;
  const { signal } = job;
  await using stage = await Stage.open(around, repo, commit);
  const prepared = await setup.apply({
    site: stage,
    commit,
    base: fork,
    stage: (at) => Stage.open(around, repo, at),
    signal,
  });
  if (prepared.failure) return checkOf("setup", setupFailure(options.setup, prepared.failure));
  if (prepared.ranInPlace) await fill(repo, stage.checkout, commit);

  const currentTree = async (): Promise<string> =>
    (await snapshot(repo, sandbox, scratch, { checkout: stage.checkout, start: commit, leaveOut: "all" })).tree;
  return await verify({
    commands,
    tree,
    launch: stage.launch(options.allowHosts),
    currentTree,
    git: repo.git,
    secrets,
    signal,
  });
}
