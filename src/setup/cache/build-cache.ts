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

/**
 * A build for other checkouts to start from: the files that `setup` made, plus the folders that the option `cache`
 * names, as `verify` left them on one commit. Nothing ever writes to it.
 */
export interface BuildCache {
  commit: string;
  /** The modification time that the commit's files had when they were built. */
  filesAt: number;
  /**
   * The earliest modification time to give a source file that has changed since the build. It is in a later second than
   * all build output, so that build tools rebuild from that file.
   */
  changesAt: number;
  layer: SetupLayer;
  outputs: SetupOutputs;
  /** The result of `setup` that the build started from, or null if there is no `setup`. */
  setup: BaseResult | null;
  /** The cached files and folders that `verify` made. Each path starts with `worktree/` or `home/`. */
  paths: readonly string[];
}

/** The part of a build cache that `verify` made, without the result of `setup`. */
export interface CachedPart {
  layer: SetupLayer;
  /** The git repositories among the cached files, each as a folder with a slash at its end. */
  repositories: string[];
}

// A cached folder within both limits is copied into each checkout, and only a larger one is mounted as an overlay.
// Copies are preferred because a build script may delete the folder, which fails on a mount point.
const MAX_COPIED_BYTES = 100 * 2 ** 20;
const MAX_COPIED_FILES = 5000;

/**
 * Assembles a build cache in the folder `into`. It links in the files that `setup` made, and then moves the build
 * output at `paths` there from the folder `from`.
 */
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
    // `files` lists what must not be mistaken for the agent's work. Git ignores cached files, so they need no entry. A
    // git repository among them does, or Offshoot would refuse to remove the worktree.
    outputs: { files: [...setupOutputs.files, ...repositories], tops },
  };
}

/**
 * Returns the cached build output without the files that `setup` made for it, for a checkout in which `setup` ran again
 * and made `outputs`. Returns null if either run of `setup` wrote to a cached folder, since its files cannot then be
 * told apart from the build's.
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
    throw new Error(
      `\`setup\` has made a symbolic link in place of a folder above ${path}, so \`cache\` cannot store that path.`,
    );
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
