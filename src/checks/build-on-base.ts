import { join } from "node:path";
import * as z from "zod";
import type { ShownBase } from "../git/base.js";
import { readCommit } from "../git/commit.js";
import { gitIn } from "../git/repository.js";
import type { Reporter } from "../report/reporter.js";
import { MemoryLimit } from "../sandbox/memory.js";
import type { BaseResult } from "../setup/base-result.js";
import { type BuildCache, layerWithCache } from "../setup/cache/build-cache.js";
import { collectCache } from "../setup/cache/collect.js";
import { waitUntilNewer } from "../setup/cache/times.js";
import { HOME, newResultFolder } from "../setup/result-folder.js";
import type { StoreRequest } from "../setup/store/store.js";
import { abortReason, timeLimit } from "../system/deadline.js";
import type { TempFolder } from "../system/scratch.js";
import { CleanCheckout } from "../workspace/clean-checkout.js";
import type { RepoRuntime } from "../workspace/runtime.js";
import { openSandboxSettings } from "../workspace/sandboxed-checkout.js";
import { baseRequestFor } from "../workspace/set-up.js";
import { setFileTimes } from "../worktree/file-times.js";
import { type Candidate, type Verified, verifyIn } from "./run-verify.js";

export interface BuildTools {
  runtime: RepoRuntime;
  /** The `verify` that all tickets have. */
  command: string;
  base: ShownBase | null;
  reporter: Reporter;
  signal: AbortSignal;
}

export interface BaseBuild {
  /** Set if `verify` ran to its end. */
  result?: Verified;
  /** These two are set if it passed. */
  cache?: BuildCache;
  folder?: TempFolder;
}

const factsSchema = z.object({ filesAt: z.number(), paths: z.array(z.string()) });

/** The folders of `cache`, on their own. */
interface Outputs {
  folder: TempFolder;
  facts: z.infer<typeof factsSchema>;
}

/** Makes the cache for a commit of the base. It has limits of its own, since it is no one ticket's work. */
export async function buildOnBase(id: string, baseAtStart: string | null, tools: BuildTools): Promise<BaseBuild> {
  const { runtime, command, reporter } = tools;
  const { repo, options, store, cacheFolders } = runtime;
  using deadline = timeLimit(options.timeout);
  const memory = new MemoryLimit(options.maxMemory);
  const signal = AbortSignal.any([tools.signal, deadline.signal, memory.signal]);
  using settings = await openSandboxSettings({ reporter, memory }, tools.base);
  const commit = await readCommit(repo.git, id);
  const candidate = { commit, commands: [command], runtime, settings, fork: id, baseAtStart, label: "base", signal };

  const request = await baseRequestFor(runtime, settings, candidate);
  const setup = (await runtime.setup?.onBase(request)) ?? null;
  // Each ticket meets that failure itself.
  if (setup?.failure) return {};
  // A landed change to what it used has `setup` run in each checkout, so there is no one result to build on.
  if (setup && !(await runtime.setup?.holdsFor(setup, id))) {
    reporter.notice("`cache` is not used, since work that has landed changes a file that `setup` depends on.");
    return {};
  }

  const key = [command, runtime.setup?.command, cacheFolders, commit.tree];
  const stored: StoreRequest = { name: "cache", key, reporter, signal };
  const restored = await store?.restore(stored, factsSchema);
  const { result, outputs } = restored ? { result: undefined, outputs: restored } : await verifyBase(candidate);
  if (!outputs) return { result };
  await using _outputs = outputs.folder;
  if (!restored && (await store?.accepts(id)))
    await store?.save(stored, outputs.folder.path, outputs.facts.paths, outputs.facts);
  return { result, ...(await withSetup(outputs, setup, candidate)) };
}

async function verifyBase(candidate: Candidate): Promise<{ result?: Verified; outputs?: Outputs }> {
  const { runtime, settings, commit, signal } = candidate;
  const { repo, pools, cacheFolders } = runtime;
  const { reporter } = settings;
  reporter.notice(`Running \`verify\` on the base, at ${commit.id.slice(0, 12)}, to fill \`cache\`.`);
  // Without overlays, since what is written under one is not in the folder.
  await using clean = await CleanCheckout.open(runtime, settings, commit.id, { mayOverlay: false });
  // Later than all that `setup` has built, which may have been from other files.
  const filesAt = Date.now();
  await setFileTimes(repo, clean.checkout, { commit: commit.id, filesAt, changesAt: filesAt }, pools?.clean);
  const result = await verifyIn(clean, candidate, null);
  if (signal.aborted) throw new Error(`\`verify\` was stopped on the base. ${abortReason(signal)?.message}`);
  if (result.failure) {
    // A step that failed may have left half of its output, which a later build would take for all of it.
    reporter.warn("`verify` fails on the base, so `cache` is not used, and every build starts cold.");
    return { result };
  }

  const folder = await newResultFolder(runtime.scratch);
  const built = {
    ...clean.checkout,
    home: clean.home,
    git: gitIn(repo, clean.checkout),
    ignoredAmong: (paths: string[]) => clean.ignoredAmong(paths),
  };
  const paths = await collectCache(built, cacheFolders, folder.path, (message) => reporter.warn(message)).catch(
    deleting(folder),
  );
  if (paths.length > 0) return { result, outputs: { folder, facts: { filesAt, paths } } };
  await folder[Symbol.asyncDispose]();
  return { result };
}

async function withSetup(
  { folder: from, facts }: Outputs,
  setup: BaseResult | null,
  { runtime, commit, signal }: Candidate,
): Promise<BaseBuild> {
  const folder = await newResultFolder(runtime.scratch);
  const fill = async (): Promise<BuildCache> => {
    const parts = await layerWithCache(setup, { from: from.path, paths: facts.paths, into: folder.path }, signal);
    // A large home is seen through an overlay, which hides what a checkout's own home is given.
    if (!setup) await runtime.sandbox.prepareHome(join(folder.path, HOME));
    const changesAt = await waitUntilNewer(folder.path, facts.paths, facts.filesAt);
    signal.throwIfAborted();
    return { ...parts, ...facts, commit: commit.id, changesAt, setup };
  };
  return { cache: await fill().catch(deleting(folder)), folder };
}

function deleting(folder: TempFolder): (error: unknown) => Promise<never> {
  return async (error) => {
    await folder[Symbol.asyncDispose]();
    throw error;
  };
}
