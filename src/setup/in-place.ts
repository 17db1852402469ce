import { join } from "node:path";
import type { CommandRun } from "../contract/evidence.js";
import { grantAccessToTree } from "../system/access.js";
import { removeTree } from "../system/remove-tree.js";
import type { BaseResult } from "./base-result.js";
import { copyInto } from "./copy.js";
import { isPackageCache, partsOfHome, unaffectedParts } from "./downloads.js";
import type { StaleCause } from "./footprint/dependencies.js";
import { findAddedPaths, pathsIn, type SetupOutputs } from "./outputs.js";
import { runSetup, type SetupCommand, type SetupRun, type SetupTarget } from "./run.js";

export interface StaleResult {
  /** The result of `setup` on the base. */
  result: BaseResult;
  /** The changes that make this result out of date for the checkout. */
  causes: readonly StaleCause[];
}

interface InPlaceRequest extends SetupCommand {
  target: SetupTarget;
  /** Copies the ignored files that `.worktreeinclude` names, such as `.env`, from the user's checkout to `path`. */
  addFiles(path: string): Promise<void>;
  /**
   * The outdated result of `setup` on the base branch, whose downloads can be reused. Null if the sandbox cannot share
   * files between checkouts.
   */
  stale: StaleResult | null;
}

interface InPlaceResult {
  outputs: SetupOutputs;
  runs: CommandRun[];
  /** The message for the user if the command failed. */
  failure: string | null;
}

/** What the checkout and the home folder held before `setup` ran. */
interface Before {
  paths: ReadonlySet<string>;
  homeParts: ReadonlySet<string>;
}

/**
 * Runs `setup` directly in a checkout that cannot reuse its result from the base branch, as after a changed lock file.
 * The packages that were downloaded on the base are copied in first, to save time.
 */
export async function setUpInPlace(request: InPlaceRequest): Promise<InPlaceResult> {
  const { target, addFiles, signal } = request;
  await target.prepareHome();
  const before: Before = { paths: await pathsIn(target.path), homeParts: new Set(await partsOfHome(target.home)) };

  await addFiles(target.path);
  const copied = await copyDownloads(request, before);
  let attempt = await runAndGrantAccess(request);

  // `setup` may have failed only because files from its earlier run were copied in. `mkdir deps`, for example, fails if
  // that folder exists, but would pass in a fresh clone.
  if (attempt.failure && copied === "other files too" && !signal.aborted) {
    attempt = await retryWithoutCopies(request, before, attempt);
  }

  const outputs = await findAddedPaths(target.path, before.paths);
  return { outputs, runs: [attempt.run], failure: attempt.failure };
}

/**
 * Deletes the files that were copied in from an earlier run of `setup`, and runs it again from scratch. Returns the new
 * run, unless that failed after the sandbox blocked a download, in which case `first` has the more useful error.
 */
async function retryWithoutCopies(request: InPlaceRequest, before: Before, first: SetupRun): Promise<SetupRun> {
  const { target, addFiles, reporter } = request;
  reporter.notice(
    "`setup` failed with the files that were copied from its run on the base, so it is tried without them.",
  );

  const added = await findAddedPaths(target.path, before.paths);
  for (const top of added.tops) await removeTree(join(target.path, top));
  for (const part of await partsOfHome(target.home)) {
    if (!isPackageCache(part) && !before.homeParts.has(part)) await removeTree(join(target.home, part));
  }

  await addFiles(target.path);
  const second = await runAndGrantAccess(request);

  // The retry has to download everything again, and the sandbox may block that. Such a network error would hide the
  // real error of the first try, so the first is reported then.
  const hidesRealError = second.failure !== null && second.wasRefusedHost && !first.wasRefusedHost;
  return hidesRealError ? first : second;
}

/**
 * Copies into the checkout what `setup` made on the base branch and is still up to date, such as downloaded packages.
 * Overlay mounts are not used, since package managers rename folders, which fails on an overlay.
 */
async function copyDownloads(
  { stale, target, signal }: InPlaceRequest,
  before: Before,
): Promise<"only package caches" | "other files too"> {
  if (!stale) return "only package caches";

  const { layer, parts } = stale.result;
  const unaffected = unaffectedParts(parts, stale.causes);
  const inCheckout = unaffected.filter(({ place }) => place === "checkout").map(({ path }) => path);
  const inHome = unaffected.filter(({ place }) => place === "home").map(({ path }) => path);
  const packageCaches = (await partsOfHome(layer.home)).filter(isPackageCache);

  await copyInto(layer.path, target.path, inCheckout, signal);
  await copyInto(layer.home, target.home, [...packageCaches, ...inHome], signal);

  if (inCheckout.length > 0 || inHome.some((part) => !before.homeParts.has(part))) return "other files too";
  return "only package caches";
}

async function runAndGrantAccess(request: InPlaceRequest): Promise<SetupRun> {
  const { target } = request;
  const result = await runSetup(target, request);

  // The command may have made folders unreadable, and Offshoot has to list them on the host.
  for (const folder of [target.path, target.home]) await grantAccessToTree(folder);
  return result;
}
