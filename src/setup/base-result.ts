import { dirname, join } from "node:path";
import * as z from "zod";
import type { CommandRun } from "../contract/evidence.js";
import type { HostRule } from "../contract/host-rule.js";
import type { Git } from "../git/git.js";
import { grantAccessToTree } from "../system/access.js";
import { type WrittenPart, writtenPartSchema, writtenParts } from "./downloads.js";
import { watchAccesses } from "./footprint/access-times.js";
import { Dependencies } from "./footprint/dependencies.js";
import { footprintOf, footprintSchema, wordsOfSetup } from "./footprint/footprint.js";
import { isMakefile } from "./footprint/scripts.js";
import type { SetupLayer } from "./layer.js";
import { findAddedPaths, findLargeIgnoredFolders, hasManyFiles, pathsIn, type SetupOutputs } from "./outputs.js";
import { CHECKOUT, HOME } from "./result-folder.js";
import { runSetup, type SetupCommand, type SetupTarget } from "./run.js";
import { readSetupFacts, whyNotRepeatable } from "./store/repeatable.js";
import type { Store, StoreRequest } from "./store/store.js";

/** The result of `setup` on a commit of the base. Other checkouts share its files, so nothing ever writes to them. */
export interface BaseResult {
  commit: string;
  /** The time to give the tracked files of a checkout that shares this result. Null if they keep their own. */
  filesAt: number | null;
  folder: AsyncDisposable;
  outputs: SetupOutputs;
  layer: SetupLayer;
  dependencies: Dependencies;
  parts: WrittenPart[];
  /** The run of `setup` that made the result. The list is empty if the result was restored from `cache-dir`. */
  runs: CommandRun[];
  /** The message for the user if the command failed. */
  failure: string | null;
  /** Whether the command failed because the ticket that started it was stopped or ran out of time. */
  wasStopped: boolean;
  wasRefusedHost: boolean;
  /** Says why `setup` might end differently on the same files another day, or is null. */
  whyNotRepeatable: string | null;
}

export interface BaseCheckout extends SetupTarget, AsyncDisposable {
  ignoredAmong(paths: string[]): Promise<string[]>;
  hasChangedTrackedFiles(): Promise<boolean>;
}

interface BaseCommit {
  git: Git;
  commit: string;
  setupInputs: readonly string[];
}

// Some tools count whole seconds, so this is the least by which a file is sure to look older than another.
const SECOND = 1000;

const storedSchema = z.object({
  filesAt: z.number().nullable(),
  outputs: z.object({ files: z.array(z.string()), tops: z.array(z.string()) }),
  largeTops: z.array(z.string()),
  hasLargeHome: z.boolean(),
  parts: z.array(writtenPartSchema),
  footprint: footprintSchema,
  /** A hash of the files that `setup` depended on. The stored result is reused only for a commit with the same hash. */
  filesKey: z.string(),
});

/**
 * Runs `setup` in a clean checkout of the base, and records which files it uses. Disposing of the result's `folder`
 * deletes the checkout.
 */
export async function buildBaseResult(
  target: BaseCheckout,
  { commit, setupInputs, allowHosts }: Omit<BaseCommit, "git"> & { allowHosts: readonly HostRule[] },
  setup: SetupCommand & { addFiles(path: string): Promise<void> },
): Promise<BaseResult> {
  const { path, home } = target;
  const before = await pathsIn(path);
  await setup.addFiles(path);

  const startedAt = Date.now();
  const accessesSince = watchAccesses(path, before);
  const { run, failure, wasRefusedHost } = await runSetup(target, setup);
  // The access times show which files and folders `setup` used. They are collected at once, since the later steps list
  // every folder, which would look like a use by `setup`.
  const accesses = accessesSince();

  for (const folder of [path, home]) await grantAccessToTree(folder);
  const footprint = await footprintOf({ command: setup.command, checkout: path, paths: before, accesses });
  const outputs = await findAddedPaths(path, before);
  const largeTops = await findLargeIgnoredFolders(outputs, (paths) => target.ignoredAmong(paths));
  const facts = await readSetupFacts(setup.command, footprint, { path, paths: before });
  const filesAt = failure ? null : await timeForTrackedFiles(target, before, startedAt);

  return {
    commit,
    filesAt,
    folder: target,
    outputs,
    layer: { path, home, tops: outputs.tops, largeTops, hasLargeHome: await hasManyFiles(home) },
    dependencies: new Dependencies(footprint, setupInputs),
    parts: await writtenParts(target, outputs.tops),
    runs: [run],
    failure,
    wasStopped: failure !== null && setup.signal.aborted,
    wasRefusedHost,
    whyNotRepeatable: whyNotRepeatable(facts, allowHosts),
  };
}

/**
 * In a fresh clone, the tracked files are older than what `setup` makes. A checkout that shares the result must match
 * that, or a make rule such as `.installed: package-lock.json` would install again where the network is closed.
 */
async function timeForTrackedFiles(
  target: BaseCheckout,
  paths: ReadonlySet<string>,
  startedAt: number,
): Promise<number | null> {
  // Setting the times takes up to a second in each checkout.
  if (![...paths].some(isMakefile)) return null;

  // What `setup` changes in a tracked file is not shared, so make has to run that step again.
  if (await target.hasChangedTrackedFiles()) return null;
  return startedAt - SECOND;
}

export async function saveBaseResult(
  store: Store,
  request: StoreRequest,
  { git, command }: { git: Git; command: string },
  result: BaseResult,
): Promise<void> {
  const { commit, filesAt, outputs, layer, dependencies, parts } = result;
  const facts: z.infer<typeof storedSchema> = {
    filesAt,
    outputs,
    largeTops: [...layer.largeTops],
    hasLargeHome: layer.hasLargeHome,
    parts,
    footprint: dependencies.footprint,
    filesKey: await dependencies.keyOf(git, commit),
  };

  const paths = [HOME, ...outputs.tops.map((top) => `${CHECKOUT}/${top}`)];
  const words = wordsOfSetup(command, dependencies.footprint);
  const folder = dirname(layer.path);
  await store.save(request, { folder, paths, facts, words, whyNotRepeatable: result.whyNotRepeatable });
}

/** Restores a result from `cache-dir` that is valid for this commit, or returns null if there is none. */
export async function restoreBaseResult(
  store: Store,
  request: StoreRequest,
  { git, commit, setupInputs }: BaseCommit,
): Promise<BaseResult | null> {
  const found = await store.restore(request, storedSchema, async ({ footprint, filesKey }) => {
    const dependencies = new Dependencies(footprint, setupInputs);
    return filesKey === (await dependencies.keyOf(git, commit));
  });
  if (!found) return null;

  const { folder, facts } = found;
  const { filesAt, outputs, largeTops, hasLargeHome, parts, footprint } = facts;
  const path = join(folder.path, CHECKOUT);
  const home = join(folder.path, HOME);
  return {
    commit,
    filesAt,
    folder,
    outputs,
    layer: { path, home, tops: outputs.tops, largeTops, hasLargeHome },
    dependencies: new Dependencies(footprint, setupInputs),
    parts,
    runs: [],
    failure: null,
    wasStopped: false,
    wasRefusedHost: false,
    whyNotRepeatable: null,
  };
}
