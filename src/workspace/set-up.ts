import type { Problem } from "../brief/problems.js";
import type { CommandRun } from "../contract/evidence.js";
import { type Checkout, gitIn, type Repo } from "../git/repository.js";
import type { BaseResult } from "../setup/base-result.js";
import { type BuildCache, type CachedPart, cachedPartOf } from "../setup/cache/build-cache.js";
import { copyInto } from "../setup/copy.js";
import { shareLayer } from "../setup/layer.js";
import { NO_OUTPUTS, type SetupOutputs } from "../setup/outputs.js";
import type { Setup, SetupResult } from "../setup/setup.js";
import { addWorkToSparse, restoreFiles } from "../worktree/checkout.js";
import { updateRecord, type Worktree } from "../worktree/create.js";
import { setFileTimes } from "../worktree/file-times.js";
import { takeSnapshot } from "../worktree/snapshot/snapshot.js";
import { baseRequestFor } from "./base-for-setup.js";
import type { RepoRuntime } from "./runtime.js";
import type { SandboxedCheckout } from "./sandboxed-checkout.js";

/** `git clean` gets at most this many paths at once, to stay within the limit on a command line's length. */
const PATHS_PER_COMMAND = 500;

export interface SetUpRequest {
  /** The commit that is checked out. */
  commit: string;
  /** The commit of the base from which `commit` branched off. */
  fork: string;
  /**
   * Where the base branch was before this run merged any agent's work into it. Null if the run cannot have merged any.
   */
  baseAtStart: string | null;
  /**
   * Set if the checkout is a ticket's worktree. The files that `setup` makes are then recorded, so that they are not
   * mistaken for the agent's work and committed.
   */
  worktree?: Worktree;
  /**
   * The output of an earlier build (the option `cache`) to put into the checkout, together with the files that `setup`
   * made for it. The caller must have checked that it is safe to reuse for `commit`.
   */
  cache?: BuildCache | null;
  signal: AbortSignal;
}

export type SetupFailure = Problem & { isCausedByAgent: boolean };

export interface SetUpResult {
  /** The runs of `setup` that made the checkout's files. The list is empty if there is no `setup`. */
  commands: CommandRun[];
  failure: SetupFailure | null;
  /** The untracked files that were put into the checkout. */
  addedFiles: string[];
  /** True if `setup` ran in this very checkout, where it may have changed tracked files. */
  ranInPlace?: boolean;
}

interface Destination {
  runtime: RepoRuntime;
  target: SandboxedCheckout;
  checkout: Checkout;
}

interface Applied extends Pick<SetupResult, "outputs" | "runs"> {
  failure: SetupFailure | null;
  ranInPlace?: boolean;
  /** The tree of a worktree's tracked files before `setup` ran in it. */
  treeBefore?: string;
}

/**
 * Gives a checkout the files that `setup` makes, and those that `.worktreeinclude` names. If `setup` changes tracked
 * files in a ticket's worktree, they are restored, so that the changes are not committed. In a checkout for `verify`
 * they stay changed, as they would in a fresh clone.
 */
export async function setUp(
  runtime: RepoRuntime,
  target: SandboxedCheckout,
  checkout: Checkout,
  request: SetUpRequest,
): Promise<SetUpResult> {
  const { repo } = runtime;
  const { commit, fork, worktree, signal } = request;
  await addWorkToSparse(repo, checkout, fork, commit);

  const { named, instructions, warnings } = await runtime.includedFiles();
  target.settings.reporter.warn(...warnings);
  const included = worktree ? [...named, ...instructions] : named;
  if (worktree && included.length > 0) {
    await recordSetupOutputs(repo, worktree, { files: included, tops: [] });
    if (!worktree.isNew) await removeIgnored(repo, worktree, included);
  }

  const applied = await applySetupAndCache({ runtime, target, checkout }, request);
  // The user's own files, such as `.env`, are copied in last. Copying never overwrites, so if `setup` has changed one
  // of them, that version stays.
  await copyInto(repo.path, target.path, included, signal);
  if (!applied) return { commands: [], failure: null, addedFiles: included };

  if (worktree) {
    await target.closeGit();
    const outputs = await recordSetupOutputs(repo, worktree, applied.outputs);
    target.ignored = outputs.tops;
  }
  if (applied.treeBefore) await restoreFiles(repo, checkout, applied.treeBefore, runtime.scratch);

  const addedFiles = [...included, ...applied.outputs.files];
  return { commands: [...applied.runs], failure: applied.failure, addedFiles, ranInPlace: applied.ranInPlace };
}

/** Returns null if there is neither a `setup` command nor a cached build. */
async function applySetupAndCache(destination: Destination, request: SetUpRequest): Promise<Applied | null> {
  const { setup } = destination.runtime;
  const { cache, commit } = request;
  if (!cache) {
    if (!setup) return null;
    return applySetup(setup, destination, request);
  }

  if (setup && cache.setup) {
    const isSetupCurrent = await setup.isValidFor(cache.setup, commit);
    if (!isSetupCurrent) return applySetupThenCache(setup, cache, destination, request);
  }
  return applyCache(cache, destination, request);
}

/**
 * Handles a commit that needs another run of `setup` than the cached build had, as after a changed lock file. It sets
 * the checkout up first, and then adds the cached build output if that is safe.
 */
async function applySetupThenCache(
  setup: Setup,
  cache: BuildCache,
  destination: Destination,
  request: SetUpRequest,
): Promise<Applied> {
  const { target } = destination;
  await prepareForCache(cache, destination, request);
  const applied = await applySetup(setup, destination, request);
  if (applied.failure) return applied;

  // The cached build is added only if `setup` has just run in this checkout, so that its files are newer than the
  // build. Files from an earlier run of `setup` may look older, and the build tool would not rebuild from them.
  let cached: CachedPart | null = null;
  if (applied.ranInPlace) cached = await cachedPartOf(cache, applied.outputs);
  if (!cached) {
    target.settings.reporter.notice(
      "`cache` is not used, so the build starts from scratch. This commit needs a different run of `setup` than the cached build had.",
    );
    return applied;
  }

  await shareLayer(cached.layer, target, request.signal);
  const files = [...applied.outputs.files, ...cached.repositories];
  const tops = [...applied.outputs.tops, ...cached.layer.tops];
  return { ...applied, outputs: { files, tops } };
}

async function applySetup(setup: Setup, destination: Destination, request: SetUpRequest): Promise<Applied> {
  const { runtime, target, checkout } = destination;
  const { repo, sandbox, scratch } = runtime;
  const { commit, worktree } = request;
  let ranInPlace = false;
  let treeBefore: string | undefined;

  const beforeRunning = async (): Promise<void> => {
    ranInPlace = true;
    if (!worktree) return;

    await removeSetupOutputs(repo, worktree);
    const snapshot = await takeSnapshot(repo, sandbox, scratch, { checkout, start: commit, leaveOut: "all" });
    treeBefore = snapshot.tree;
  };
  const beforeSharing = (result: BaseResult) => prepareForSharedSetup(result, destination, request);

  const baseRequest = await baseRequestFor(runtime, target.settings, request);
  const { outputs, runs, failure } = await setup.apply({
    ...baseRequest,
    target,
    commit,
    beforeRunning,
    beforeSharing,
  });

  const applied: Applied = { outputs, runs, ranInPlace, treeBefore, failure: null };
  if (failure) applied.failure = { code: "setup-failed", ...failure, log: runs.at(-1)?.log };
  return applied;
}

async function prepareForSharedSetup(
  { commit, filesAt }: BaseResult,
  { runtime, checkout }: Destination,
  { worktree }: SetUpRequest,
): Promise<void> {
  const { repo, pools } = runtime;
  if (worktree) await removeSetupOutputs(repo, worktree);
  if (filesAt === null) return;

  // A worktree that was used before may hold an agent's build, which must not look newer than it is.
  if (worktree && !worktree.isNew) return;

  const pool = worktree ? pools?.worktrees : pools?.clean;
  await setFileTimes(repo, checkout, { commit, filesAt, changesAt: filesAt }, pool);
}

async function applyCache(cache: BuildCache, destination: Destination, request: SetUpRequest): Promise<Applied> {
  await prepareForCache(cache, destination, request);
  await shareLayer(cache.layer, destination.target, request.signal);
  return { outputs: cache.outputs, runs: cache.setup?.runs ?? [], failure: null };
}

async function prepareForCache(
  cache: BuildCache,
  { runtime, checkout }: Destination,
  { worktree }: SetUpRequest,
): Promise<void> {
  const { repo, pools } = runtime;
  if (worktree && !worktree.isNew) {
    // To reuse the cached build, Offshoot is about to backdate the source files. Output that an earlier agent built
    // would then look up to date to the build tool. So all ignored files are deleted, except setup's and the cache's.
    const setupTops = worktree.record?.leftovers.tops ?? [];
    await removeIgnored(repo, worktree, [...setupTops, ...cache.outputs.tops]);
  }

  const pool = worktree ? pools?.worktrees : pools?.clean;
  await setFileTimes(repo, checkout, cache, pool);
}

function removeSetupOutputs(repo: Repo, worktree: Worktree): Promise<void> {
  return removeIgnored(repo, worktree, worktree.record?.leftovers.tops ?? []);
}

/** Deletes the files at or below these paths that git ignores. */
async function removeIgnored(repo: Repo, worktree: Worktree, paths: readonly string[]): Promise<void> {
  for (let start = 0; start < paths.length; start += PATHS_PER_COMMAND) {
    const batch = paths.slice(start, start + PATHS_PER_COMMAND);
    await gitIn(repo, worktree).run(["clean", "-fdXq", "--", ...batch]);
  }
}

/**
 * Adds paths to the stored list of files that Offshoot or `setup` put into the worktree, which are therefore not
 * committed as the agent's work. Returns the whole list.
 */
async function recordSetupOutputs(repo: Repo, worktree: Worktree, added: SetupOutputs): Promise<SetupOutputs> {
  const recorded = worktree.record?.leftovers ?? NO_OUTPUTS;
  const leftovers = {
    files: [...new Set([...recorded.files, ...added.files])],
    tops: [...new Set([...recorded.tops, ...added.tops])],
  };
  await updateRecord(repo, worktree, { leftovers });
  return leftovers;
}
