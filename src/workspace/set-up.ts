import type { CommandRun, Reason } from "../contract/result.js";
import type { Git } from "../git/git.js";
import { mergeBase } from "../git/history/history.js";
import { BY_OFFSHOOT } from "../git/history/trailers.js";
import { type Checkout, gitIn, type Repo } from "../git/repository.js";
import { commandFailure } from "../sandbox/shell.js";
import type { BuildCache } from "../setup/cache/build-cache.js";
import { copyInto } from "../setup/copy.js";
import { shareLayer } from "../setup/layer.js";
import type { SetupOutputs } from "../setup/outputs.js";
import type { BaseRequest, Setup, SetupResult } from "../setup/setup.js";
import { addWorkToSparse, restoreFiles } from "../worktree/checkout.js";
import { updateRecord, type Worktree } from "../worktree/create.js";
import { setFileTimes } from "../worktree/file-times.js";
import { snapshot } from "../worktree/snapshot/snapshot.js";
import { CleanCheckout } from "./clean-checkout.js";
import type { RepoRuntime } from "./runtime.js";
import type { SandboxedCheckout, SandboxSettings } from "./sandboxed-checkout.js";

export interface SetUpRequest {
  /** What the checkout has checked out, and where that left the base. */
  commit: string;
  fork: string;
  /** The base before any agent of this run landed on it. Null if none can have. */
  baseAtStart: string | null;
  /** Set for a worktree, whose record lists what setup made, so that this is not taken for work. */
  worktree?: Worktree;
  /** Serves in place of `setup`, whose result it has. It must be one that fits the commit. */
  cache?: BuildCache | null;
  signal: AbortSignal;
}

export type SetupFailure = Reason & { isCausedByAgent: boolean };

export interface SetUpResult {
  /** Empty if there is no `setup`. */
  commands: CommandRun[];
  failure: SetupFailure | null;
}

/** Gives a checkout the user's included files and the result of `setup`, and leaves its tracked files as they were. */
export async function setUp(
  runtime: RepoRuntime,
  target: SandboxedCheckout,
  checkout: Checkout,
  request: SetUpRequest,
): Promise<SetUpResult> {
  const { repo, setup } = runtime;
  const { commit, fork, worktree, cache, signal } = request;
  await addWorkToSparse(repo, checkout, fork, commit);
  const { named, instructions, warnings } = await runtime.includedFiles();
  target.settings.reporter.warn(...warnings);
  const included = worktree ? [...named, ...instructions] : named;
  if (worktree && included.length > 0) {
    await recordSetupOutputs(repo, worktree, { files: included, tops: [] });
    if (!worktree.isNew) await removeIgnored(repo, worktree, included);
  }
  const place = { runtime, target, checkout };
  const applied = cache ? await applyCache(cache, place, request) : setup && (await applySetup(setup, place, request));
  // What is there wins, so this comes after setup's result, in which such a file may have been changed.
  await copyInto(repo.path, target.path, included, signal);
  if (!applied) return { commands: [], failure: null };
  if (worktree) {
    await target.closeGit();
    target.ignored = (await recordSetupOutputs(repo, worktree, applied.outputs)).tops;
  }
  if (applied.treeBefore) await restoreFiles(repo, checkout, applied.treeBefore, runtime.scratch);
  return { commands: [...applied.runs], failure: applied.failure };
}

interface Destination {
  runtime: RepoRuntime;
  target: SandboxedCheckout;
  checkout: Checkout;
}

interface Applied extends Pick<SetupResult, "outputs" | "runs"> {
  failure: SetupFailure | null;
  /** The tracked files from before the command, if it ran in this very checkout. */
  treeBefore?: string;
}

async function applySetup(
  setup: Setup,
  { runtime, target, checkout }: Destination,
  request: SetUpRequest,
): Promise<Applied> {
  const { repo, sandbox, scratch } = runtime;
  const { commit, worktree } = request;
  let treeBefore: string | undefined;
  const { outputs, runs, failure } = await setup.apply({
    ...(await baseRequestFor(runtime, target.settings, request)),
    target,
    commit,
    beforeWriting: async (runsInPlace) => {
      if (worktree) await removeIgnored(repo, worktree, worktree.record?.leftovers.tops ?? []);
      if (runsInPlace)
        treeBefore = (await snapshot(repo, sandbox, scratch, { checkout, start: commit, leaveOut: "all" })).tree;
    },
  });
  if (!failure) return { outputs, runs, treeBefore, failure: null };
  const message = commandFailure("setup", setup.command, failure);
  return {
    outputs,
    runs,
    treeBefore,
    failure: { code: "setup-failed", message, isCausedByAgent: failure.isCausedByAgent },
  };
}

async function applyCache(
  { commit, filesAt, layer, outputs, runs }: BuildCache,
  { runtime, target, checkout }: Destination,
  { worktree, signal }: SetUpRequest,
): Promise<Applied> {
  const { repo, pools } = runtime;
  // What an earlier agent built would seem newer than the files, whatever it was built from.
  if (worktree && !worktree.isNew)
    await removeIgnored(repo, worktree, [...(worktree.record?.leftovers.tops ?? []), ...outputs.tops]);
  await setFileTimes(repo, checkout, { commit, filesAt }, pools?.[worktree ? "worktrees" : "clean"]);
  await shareLayer(layer, target, signal);
  return { outputs, runs, failure: null };
}

export async function baseRequestFor(
  runtime: RepoRuntime,
  settings: SandboxSettings,
  { fork, baseAtStart, signal }: Pick<SetUpRequest, "fork" | "baseAtStart" | "signal">,
): Promise<BaseRequest> {
  const { repo } = runtime;
  return {
    base: await untouchedBase(repo.git, baseAtStart, fork),
    openClean: (at) => CleanCheckout.open({ ...runtime, pools: null }, settings, at),
    addFiles: async (path) => copyInto(repo.path, path, (await runtime.includedFiles()).named, signal),
    reporter: settings.reporter,
    signal,
  };
}

/**
 * The commit on which setup may have the open network. What agents have landed since the run began does not count
 * as the base's own until a person has built on it.
 */
export async function untouchedBase(git: Git, baseAtStart: string | null, fork: string): Promise<string> {
  if (baseAtStart === null || fork === baseAtStart) return fork;
  const byPeople = ["--first-parent", "--invert-grep", BY_OFFSHOOT];
  const newest = await git.run(["rev-list", "-1", ...byPeople, `${baseAtStart}..${fork}`, "--"]);
  return newest || ((await mergeBase(git, baseAtStart, fork)) ?? baseAtStart);
}

/** Removes what an earlier run put there, as far as git ignores it. */
async function removeIgnored(repo: Repo, worktree: Worktree, paths: readonly string[]): Promise<void> {
  for (let index = 0; index < paths.length; index += 500) {
    await gitIn(repo, worktree).run(["clean", "-fdXq", "--", ...paths.slice(index, index + 500)]);
  }
}

/** Adds to what the worktree's record lists as not being work, and gives the whole list. */
async function recordSetupOutputs(repo: Repo, worktree: Worktree, added: SetupOutputs): Promise<SetupOutputs> {
  const all = (part: keyof SetupOutputs): string[] => [
    ...new Set([...(worktree.record?.leftovers[part] ?? []), ...added[part]]),
  ];
  const leftovers = { files: all("files"), tops: all("tops") };
  await updateRecord(repo, worktree, { leftovers });
  return leftovers;
}
