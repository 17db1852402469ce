import { join } from "node:path";
import type { CommandRun } from "../contract/result.js";
import { grantAccessToTree } from "../system/access.js";
import { removeTree } from "../system/remove-tree.js";
import type { BaseResult } from "./base-result.js";
import { copyInto } from "./copy.js";
import { isStore, partsOfHome, unaffectedParts } from "./downloads.js";
import type { StaleCause } from "./footprint/dependencies.js";
import { addedTo, pathsIn, type SetupOutputs } from "./outputs.js";
import { runSetup, type SetupCommand, type SetupRun, type SetupTarget } from "./run.js";

export interface InPlaceRequest extends SetupCommand {
  target: SetupTarget;
  addFiles(path: string): Promise<void>;
  /** The result on the base, and why it does not hold for the target. Null where results cannot be shared. */
  stale: { result: BaseResult; causes: readonly StaleCause[] } | null;
}

export interface InPlaceResult {
  outputs: SetupOutputs;
  runs: CommandRun[];
  failure: string | null;
}

/** Runs `setup` in the very checkout that needs its result. */
export async function setUpInPlace(request: InPlaceRequest): Promise<InPlaceResult> {
  const { target, addFiles, reporter, signal } = request;
  await target.prepareHome();
  const before = await pathsIn(target.path);
  const homeBefore = new Set(await partsOfHome(target.home));
  const resultOf = async ({ run, failure }: SetupRun): Promise<InPlaceResult> => ({
    outputs: await addedTo(target.path, before),
    runs: [run],
    failure,
  });

  await addFiles(target.path);
  const given = await copyDownloads(request, homeBefore);
  const first = await run(request);
  if (!first.failure || given === "only stores" || signal.aborted) return resultOf(first);

  // A command such as `mkdir deps` fails only because of what it was given, and would pass in a fresh clone.
  reporter.notice("`setup` failed with files from its first run in place, so it is tried without them.");
  for (const top of (await addedTo(target.path, before)).tops) await removeTree(join(target.path, top));
  for (const part of await partsOfHome(target.home)) {
    if (!isStore(part) && !homeBefore.has(part)) await removeTree(join(target.home, part));
  }
  await addFiles(target.path);
  const second = await run(request);

  // A download that cannot be repeated would hide the error in the work.
  const hidesError = second.failure !== null && second.wasRefusedHost && !first.wasRefusedHost;
  return resultOf(hidesError ? first : second);
}

/** These are copies, since package managers rename folders, which an overlay cannot. */
async function copyDownloads(
  { stale, target, signal }: InPlaceRequest,
  homeBefore: ReadonlySet<string>,
): Promise<"only stores" | "other files too"> {
  if (!stale) return "only stores";
  const { layer, parts } = stale.result;
  const unaffected = unaffectedParts(parts, stale.causes);
  const inCheckout = unaffected.filter(({ place }) => place === "checkout").map(({ path }) => path);
  const inHome = unaffected.filter(({ place }) => place === "home").map(({ path }) => path);
  const stores = (await partsOfHome(layer.home)).filter(isStore);
  await copyInto(layer.path, target.path, inCheckout, signal);
  await copyInto(layer.home, target.home, [...stores, ...inHome], signal);

  const hasOthers = inCheckout.length > 0 || inHome.some((part) => !homeBefore.has(part));
  return hasOthers ? "other files too" : "only stores";
}

async function run(request: InPlaceRequest): Promise<SetupRun> {
  const { target } = request;
  const ended = await runSetup(target, request);
  // Its result is listed on the host.
  for (const folder of [target.path, target.home]) await grantAccessToTree(folder);
  return ended;
}
