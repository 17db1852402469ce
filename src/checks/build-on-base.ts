import { join } from "node:path";
import * as z from "zod";
import type { SandboxBase } from "../git/base.js";
import { readCommit } from "../git/commit.js";
import { gitIn } from "../git/repository.js";
import type { Reporter } from "../report/reporter.js";
import { MemoryLimit } from "../sandbox/memory.js";
import type { BaseResult } from "../setup/base-result.js";
import { type BuildCache, buildLayerWithCache } from "../setup/cache/build-cache.js";
import { collectCache } from "../setup/cache/collect.js";
import { waitForSecondAfterBuild } from "../setup/cache/times.js";
import { wordsOf } from "../setup/footprint/scripts.js";
import { HOME, newResultFolder } from "../setup/result-folder.js";
import type { StoreRequest } from "../setup/store/store.js";
import { abortReason, timeLimit } from "../system/deadline.js";
import type { TempFolder } from "../system/scratch.js";
import { baseRequestFor } from "../workspace/base-for-setup.js";
import { CleanCheckout } from "../workspace/clean-checkout.js";
import type { RepoRuntime } from "../workspace/runtime.js";
import { openSandboxSettings } from "../workspace/sandboxed-checkout.js";
import { setFileTimes } from "../worktree/file-times.js";
import { type Candidate, type VerifyResult, verifyIn } from "./run-verify.js";

export interface BuildTools {
  runtime: RepoRuntime;
  /** The `verify` command that all of the run's tickets have in common. */
  command: string;
  base: SandboxBase | null;
  reporter: Reporter;
  signal: AbortSignal;
}

export interface BaseBuild {
  /** Set if `verify` was run on the base and was not stopped. */
  result?: VerifyResult;
  /** `cache`, and the `folder` that holds its files, are set if the build has output that tickets can use. */
  cache?: BuildCache;
  folder?: TempFolder;
}

const factsSchema = z.object({ filesAt: z.number(), paths: z.array(z.string()) });

/** The folders that the `cache` option names, as `verify` built them and without what `setup` installed. */
interface Outputs {
  folder: TempFolder;
  facts: z.infer<typeof factsSchema>;
}

/**
 * Runs `verify` on a commit of the base, and keeps the build output as a cache for tickets to start from. This has its
 * own time and memory limits, and not those of any one ticket.
 */
export async function buildOnBase(id: string, baseAtStart: string | null, tools: BuildTools): Promise<BaseBuild> {
  const { runtime, command, reporter } = tools;
  const { repo, options } = runtime;
  using deadline = timeLimit(options.timeout);
  const memory = new MemoryLimit(options.maxMemory);
  const signal = AbortSignal.any([tools.signal, deadline.signal, memory.signal]);
  using settings = await openSandboxSettings({ reporter, memory }, tools.base, runtime.checkoutAt);

  const commit = await readCommit(repo.git, id);
  const candidate = { commit, commands: [command], runtime, settings, fork: id, baseAtStart, label: "base", signal };
  const request = await baseRequestFor(runtime, settings, candidate);
  const setup = (await runtime.setup?.resultOnBase(request)) ?? null;

  if (setup) {
    // A failure of `setup` is not reported here, because each ticket runs into it and reports it.
    if (setup.failure) return {};

    // If landed work has changed what `setup` reads, each checkout runs `setup` itself, so none can share a build.
    const isSetupCurrent = await runtime.setup?.isValidFor(setup, id);
    if (!isSetupCurrent) {
      reporter.notice("`cache` is not used, since work that has landed changes a file that `setup` depends on.");
      return {};
    }
  }
  return await restoreOrBuild(candidate, setup, tools);
}

/** Takes the build's output from `cache-dir` if it is there. Otherwise runs `verify`, and saves the output there. */
async function restoreOrBuild(candidate: Candidate, setup: BaseResult | null, tools: BuildTools): Promise<BaseBuild> {
  const { runtime, commit, signal } = candidate;
  const { store, cacheFolders } = runtime;
  const key = [tools.command, runtime.setup?.command, cacheFolders, commit.tree];
  const request: StoreRequest = { name: "cache", key, commit: commit.id, reporter: tools.reporter, signal };

  const restored = await store?.restore(request, factsSchema);
  if (restored) {
    await using _restoredFolder = restored.folder;
    return await combineWithSetup(restored, setup, candidate);
  }

  const { result, outputs } = await verifyBase(candidate, setup);
  if (!outputs) return { result };

  await using builtFolder = outputs.folder;
  if (await store?.accepts(commit.id)) {
    const { facts } = outputs;
    const origin = { words: wordsOf(tools.command), whyNotRepeatable: setup?.whyNotRepeatable ?? null };
    await store?.save(request, { folder: builtFolder.path, paths: facts.paths, facts, ...origin });
  }

  const build = await combineWithSetup(outputs, setup, candidate);
  return { result, ...build };
}

async function verifyBase(
  candidate: Candidate,
  setup: BaseResult | null,
): Promise<{ result: VerifyResult; outputs: Outputs | null }> {
  const { runtime, settings, commit, signal } = candidate;
  const { reporter } = settings;
  reporter.notice(`Running \`verify\` on the base, at ${commit.id.slice(0, 12)}, to fill \`cache\`.`);

  // The folders from `setup` must not be overlay mounts here. The build's output is collected from the checkout's
  // folder, and files that are written to an overlay are stored elsewhere.
  await using clean = await CleanCheckout.open(runtime, settings, commit.id, { mayOverlay: false });

  // Every checkout that gets this build gives its source files the same time.
  const filesAt = setup?.filesAt ?? Date.now();
  const times = { commit: commit.id, filesAt, changesAt: filesAt };
  await setFileTimes(runtime.repo, clean.checkout, times, runtime.pools?.clean);

  const result = await verifyIn(clean, candidate, null);
  if (signal.aborted) throw new Error(`\`verify\` was stopped on the base. ${abortReason(signal)?.message}`);
  if (result.failure) {
    // A build step that failed may have left half of its output, which a later build would take to be complete.
    reporter.warn(
      "`verify` fails on the base, so `cache` is not used: only a passing run on the base can fill the cache. Every build starts from scratch until the base is fixed.",
    );
    return { result, outputs: null };
  }

  const outputs = await collectOutputs(clean, filesAt, candidate);
  return { result, outputs };
}

/** Takes the folders that `cache` names out of the checkout. Returns null if the build made none of them. */
async function collectOutputs(
  clean: CleanCheckout,
  filesAt: number,
  { runtime, settings }: Candidate,
): Promise<Outputs | null> {
  const folder = await newResultFolder(runtime.scratch);
  const built = {
    ...clean.checkout,
    home: clean.home,
    git: gitIn(runtime.repo, clean.checkout),
    ignoredAmong: (paths: string[]) => clean.ignoredAmong(paths),
  };
  const warn = (message: string): void => settings.reporter.warn(message);

  try {
    const paths = await collectCache(built, runtime.cacheFolders, folder.path, warn);
    if (paths.length > 0) return { folder, facts: { filesAt, paths } };
  } catch (error) {
    await folder[Symbol.asyncDispose]();
    throw error;
  }

  await folder[Symbol.asyncDispose]();
  return null;
}

/** Makes the cache that checkouts start from: the build's output together with what `setup` installed. */
async function combineWithSetup(
  { folder: source, facts }: Outputs,
  setup: BaseResult | null,
  { runtime, commit, signal }: Candidate,
): Promise<BaseBuild> {
  const folder = await newResultFolder(runtime.scratch);
  try {
    const parts = await buildLayerWithCache(
      setup,
      { from: source.path, paths: facts.paths, into: folder.path },
      signal,
    );

    // The cache's home folder needs the user's tool versions, which running `setup` would have added. They cannot be
    // added later for each checkout, since a large cached home folder is mounted over the checkout's own.
    if (!setup) await runtime.sandbox.prepareHome(join(folder.path, HOME), runtime.homeFiles);

    const changesAt = await waitForSecondAfterBuild(folder.path, facts.paths, facts.filesAt);
    signal.throwIfAborted();
    return { cache: { ...parts, ...facts, commit: commit.id, changesAt, setup }, folder };
  } catch (error) {
    await folder[Symbol.asyncDispose]();
    throw error;
  }
}
