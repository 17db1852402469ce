import { mkdir, rename } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { entryAt, isSymlinkFreePath, isWithin, namesIn, walk } from "../../system/files.js";
import { removeTree } from "../../system/remove-tree.js";
import type { BaseResult } from "../base-result.js";
import { linkInto } from "../copy.js";
import type { SetupLayer } from "../layer.js";
import { hasManyFiles, NO_OUTPUTS, type SetupOutputs } from "../outputs.js";
import { CHECKOUT, HOME } from "../result-folder.js";
import { outermost } from "./collect.js";

/** The result of `setup`, plus the `cache` folders as `verify` left them on one commit. Nothing ever writes to it. */
export interface BuildCache {
  commit: string;
  /** The modification time that the commit's files had when they were built. */
  filesAt: number;
  /**
   * The earliest time that a changed file may be given. It is in a later second than `filesAt` and all build output.
   */
  changesAt: number;
  layer: SetupLayer;
  outputs: SetupOutputs;
  /** The result of `setup` that the build started from, or null if there is no `setup`. */
  setup: BaseResult | null;
  /** The cached files and folders that `verify` made, as paths in a result folder. */
  paths: readonly string[];
}

/** The part of a build cache that `verify` made, without the result of `setup`. */
export interface CachedPart {
  layer: SetupLayer;
  /** The git repositories among the cached files, each as a folder with a slash at its end. */
  repositories: string[];
}

// A cached folder within both limits is copied and not overlaid, since a script may delete it, which fails on an
// overlay.
const MAX_COPIED_BYTES = 100 * 2 ** 20;
const MAX_COPIED_FILES = 5000;

/** Fills the result folder `into` with the result of `setup`, and then moves the cached `paths` there from `from`. */
export async function buildLayerWithCache(
  setup: BaseResult | null,
  { from, paths, into }: { from: string; paths: readonly string[]; into: string },
  signal: AbortSignal,
): Promise<Pick<BuildCache, "layer" | "outputs">> {
  const checkout = join(into, CHECKOUT);
  const home = join(into, HOME);
  if (setup) {
    await linkInto(setup.layer.path, checkout, setup.layer.tops, signal);
    await linkInto(setup.layer.home, home, await namesIn(setup.layer.home), signal);
  }
  for (const path of paths) await moveCachedPath(from, into, path);

  const cachedTops = pathsBelow(CHECKOUT, paths);
  const large = new Set(setup?.layer.largeTops);
  const repositories = new Set<string>();
  for (const top of cachedTops) {
    const found = await inspectFolder(checkout, top);
    if (found.isLarge) large.add(top);
    for (const repository of found.repositories) repositories.add(repository);
  }

  const setupOutputs = setup?.outputs ?? NO_OUTPUTS;
  const tops = outermost([...setupOutputs.tops, ...cachedTops]);
  const largeTops = tops.filter((top) => large.has(top));
  return {
    layer: { path: checkout, home, tops, largeTops, hasLargeHome: await hasManyFiles(home) },
    // Cached files are ignored and need no listing, but an unlisted repository among them would block the worktree's
    // removal.
    outputs: { files: [...setupOutputs.files, ...repositories], tops },
  };
}

/**
 * Returns the part of a cache that can be added to a checkout in which `setup` ran again and made `outputs`. Returns
 * null if either run of `setup` wrote to a cached folder, since its files cannot then be told apart from the build's.
 */
export async function cachedPartOf(cache: BuildCache, outputs: SetupOutputs): Promise<CachedPart | null> {
  const tops = pathsBelow(CHECKOUT, cache.paths);
  const madeBySetup = [...outputs.tops, ...(cache.setup?.outputs.tops ?? [])];
  const overlapsSetup = (top: string): boolean =>
    madeBySetup.some((made) => isWithin(top, made) || isWithin(made, top));
  if (tops.some(overlapsSetup)) return null;

  const inHome = pathsBelow(HOME, cache.paths);
  if (cache.setup) {
    for (const path of inHome) {
      if (await entryAt(join(cache.setup.layer.home, path))) return null;
    }
  }

  const largeTops = cache.layer.largeTops.filter((top) => tops.includes(top));
  const repositories = cache.outputs.files.filter((file) => tops.some((top) => isWithin(top, file)));
  return { layer: { ...cache.layer, tops, largeTops, onlyInHome: inHome, hasLargeHome: false }, repositories };
}

async function moveCachedPath(from: string, into: string, path: string): Promise<void> {
  const target = join(into, path);
  if (!(await isSymlinkFreePath(dirname(target)))) {
    throw new Error(`\`setup\` has made a link on the way to ${path}, so that path cannot be cached.`);
  }

  await removeTree(target);
  await mkdir(dirname(target), { recursive: true });
  await rename(join(from, path), target);
}

/** Picks the paths that are inside `folder`, and makes them relative to it. */
function pathsBelow(folder: string, paths: readonly string[]): string[] {
  const prefix = `${folder}/`;
  return paths.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
}

async function inspectFolder(checkout: string, top: string): Promise<{ isLarge: boolean; repositories: string[] }> {
  const repositories: string[] = [];
  let count = 0;
  let bytes = 0;
  for await (const { path } of walk(checkout, `${top}/`)) {
    if (basename(path) === ".git") repositories.push(`${dirname(path)}/`);

    count += 1;
    if (count > MAX_COPIED_FILES) continue;
    const entry = await entryAt(join(checkout, path));
    bytes += entry?.size ?? 0;
  }
  return { isLarge: count > MAX_COPIED_FILES || bytes > MAX_COPIED_BYTES, repositories };
}
