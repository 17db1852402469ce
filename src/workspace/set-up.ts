import type { CommandRun, Reason } from "../contract/result.js";
import type { Git } from "../git/git.js";
import { mergeBase } from "../git/history/history.js";
import { type Checkout, gitIn, type Repo } from "../git/repository.js";
import { type BuildCache, cachedPartOf } from "../setup/cache/build-cache.js";
import { copyInto } from "../setup/copy.js";
import { shareLayer } from "../setup/layer.js";
import type { SetupOutputs } from "../setup/outputs.js";
import type { BaseRequest, Setup, SetupResult } from "../setup/setup.js";
import { newestByPeople } from "../state/read/people.js";
import { addWorkToSparse, restoreFiles } from "../worktree/checkout.js";
import { updateRecord, type Worktree } from "../worktree/create.js";
import { setFileTimes } from "../worktree/file-times.js";
import { snapshot } from "../worktree/snapshot/snapshot.js";
import { CleanCheckout } from "./clean-checkout.js";
import type { RepoRuntime } from "./runtime.js";
import type { SandboxedCheckout, SandboxSettings } from "./sandboxed-checkout.js";
import { whyOpenNetworkIsUnsafe } from "./unreviewed-base.js";

export interface SetUpRequest {
  /** What the checkout has checked out, and where that left the base. */
  commit: string;
  fork: string;
  /** The base before any agent of this run landed on it. Null if none can have. */
  baseAtStart: string | null;
  /** Set for a worktree, whose record lists what setup made, so that this is not taken for work. */
  worktree?: Worktree;
  /** It has the result of `setup` too. Its build must be one that fits the commit. */
  cache?: BuildCache | null;
  signal: AbortSignal;
}

export type SetupFailure = Reason & { isCausedByAgent: boolean };

export interface SetUpResult {
  /** Empty if there is no `setup`. */
  commands: CommandRun[];
  failure: SetupFailure | null;
  /** Set if `setup` ran in this very checkout, where it may have changed tracked files. */
  ranInPlace?: boolean;
}

/**
 * Gives a checkout the user's included files and the result of `setup`. A worktree's tracked files stay as they were,
 * since they are the work. A check sees them as `setup` leaves them, as it would in a fresh clone.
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
  // What is there wins, so this comes after setup's result, in which such a file may have been changed.
  await copyInto(repo.path, target.path, included, signal);
  if (!applied) return { commands: [], failure: null };
  if (worktree) {
    await target.closeGit();
    target.ignored = (await recordSetupOutputs(repo, worktree, applied.outputs)).tops;
  }
  if (applied.treeBefore) await restoreFiles(repo, checkout, applied.treeBefore, runtime.scratch);
  return { commands: [...applied.runs], failure: applied.failure, ranInPlace: applied.ranInPlace };
}

interface Destination {
  runtime: RepoRuntime;
  target: SandboxedCheckout;
  checkout: Checkout;
}

interface Applied extends Pick<SetupResult, "outputs" | "runs"> {
  failure: SetupFailure | null;
  ranInPlace?: boolean;
  /** A worktree's tracked files from before the command ran in it. */
  treeBefore?: string;
}

async function applySetupAndCache(place: Destination, request: SetUpRequest): Promise<Applied | null> {
  const { setup } = place.runtime;
  const { cache, commit } = request;
  if (!cache) return setup ? applySetup(setup, place, request) : null;
  if (!setup || !cache.setup || (await setup.holdsFor(cache.setup, commit))) return applyCache(cache, place, request);
  return applyCacheAfterSetup(setup, cache, place, request);
}

/** For a commit that needs a run of `setup` of its own. */
async function applyCacheAfterSetup(
  setup: Setup,
  cache: BuildCache,
  place: Destination,
  request: SetUpRequest,
): Promise<Applied> {
  const { target } = place;
  const { signal } = request;
  await prepareForCache(cache, place, request);
  const applied = await applySetup(setup, place, request);
  if (applied.failure) return applied;

  // What `setup` has just generated is newer than the cached build. What it made for another commit may not be.
  const cached = applied.ranInPlace ? await cachedPartOf(cache, applied.outputs) : null;
  if (!cached) {
    target.settings.reporter.notice("`cache` is not used, since it holds what `setup` made from other files.");
    return applied;
  }
  await shareLayer(cached.layer, target, signal);
  const files = [...applied.outputs.files, ...cached.repositories];
  return { ...applied, outputs: { files, tops: [...applied.outputs.tops, ...cached.layer.tops] } };
}

async function applySetup(
  setup: Setup,
  { runtime, target, checkout }: Destination,
  request: SetUpRequest,
): Promise<Applied> {
  const { repo, sandbox, scratch } = runtime;
  const { commit, worktree } = request;
  let ranInPlace = false;
  let treeBefore: string | undefined;
  const { outputs, runs, failure } = await setup.apply({
    ...(await baseRequestFor(runtime, target.settings, request)),
    target,
    commit,
    beforeWriting: async (runsInPlace) => {
      ranInPlace = runsInPlace;
      if (!worktree) return;
      await removeIgnored(repo, worktree, worktree.record?.leftovers.tops ?? []);
      if (runsInPlace)
        treeBefore = (await snapshot(repo, sandbox, scratch, { checkout, start: commit, leaveOut: "all" })).tree;
    },
  });
  if (!failure) return { outputs, runs, ranInPlace, treeBefore, failure: null };
  return { outputs, runs, ranInPlace, treeBefore, failure: { code: "setup-failed", ...failure } };
}

async function applyCache(cache: BuildCache, place: Destination, request: SetUpRequest): Promise<Applied> {
  await prepareForCache(cache, place, request);
  await shareLayer(cache.layer, place.target, request.signal);
  return { outputs: cache.outputs, runs: cache.setup?.runs ?? [], failure: null };
}

async function prepareForCache(
  cache: BuildCache,
  { runtime, checkout }: Destination,
  { worktree }: SetUpRequest,
): Promise<void> {
  const { repo, pools } = runtime;
  // What an earlier agent built would seem newer than the files, whatever it was built from.
  if (worktree && !worktree.isNew)
    await removeIgnored(repo, worktree, [...(worktree.record?.leftovers.tops ?? []), ...cache.outputs.tops]);
  await setFileTimes(repo, checkout, cache, pools?.[worktree ? "worktrees" : "clean"]);
}

export async function baseRequestFor(
  runtime: RepoRuntime,
  settings: SandboxSettings,
  { fork, baseAtStart, signal }: Pick<SetUpRequest, "fork" | "baseAtStart" | "signal">,
): Promise<BaseRequest> {
  const { repo } = runtime;
  const base = await untouchedBase(repo.git, baseAtStart, fork);
  return {
    base,
    whyUnsafe: () => whyOpenNetworkIsUnsafe(runtime, base),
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
  const newest = await newestByPeople(git, `${baseAtStart}..${fork}`);
  return newest ?? (await mergeBase(git, baseAtStart, fork)) ?? baseAtStart;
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
