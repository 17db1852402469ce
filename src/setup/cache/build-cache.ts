import { mkdir, rename } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { entryAt, isPlainPath, isWithin, namesIn, walk } from "../../system/files.js";
import { removeTree } from "../../system/remove-tree.js";
import type { BaseResult } from "../base-result.js";
import { linkInto } from "../copy.js";
import type { SetupLayer } from "../layer.js";
import { hasMany, NO_OUTPUTS, type SetupOutputs } from "../outputs.js";
import { CHECKOUT, HOME } from "../result-folder.js";
import { outermost } from "./collect.js";

/** The result of `setup`, with the folders of `cache` as `verify` left them on one commit. It is never written to. */
export interface BuildCache {
  commit: string;
  /** The time that the commit's files had when they were built. */
  filesAt: number;
  /** The earliest time that a changed file may have. It is in a later second than `filesAt` and all that was built. */
  changesAt: number;
  layer: SetupLayer;
  outputs: SetupOutputs;
  /** The result of `setup` that it was built on, if any. */
  setup: BaseResult | null;
  /** What `verify` left, as paths in a result folder. */
  paths: readonly string[];
}

/** What `verify` left, without the result of `setup`. */
export interface CachedPart {
  layer: SetupLayer;
  repositories: string[];
}

// A smaller folder is copied, since a script may want to remove it, which cannot be done to an overlay.
const [MOST_COPIED_BYTES, MOST_COPIED_FILES] = [100 * 2 ** 20, 5000];

/** Puts setup's result into the result folder `into`, and moves the cached paths of `from` over it. */
export async function layerWithCache(
  setup: BaseResult | null,
  { from, paths, into }: { from: string; paths: readonly string[]; into: string },
  signal: AbortSignal,
): Promise<Pick<BuildCache, "layer" | "outputs">> {
  const [path, home] = [join(into, CHECKOUT), join(into, HOME)];
  if (setup) {
    await linkInto(setup.layer.path, path, setup.layer.tops, signal);
    await linkInto(setup.layer.home, home, await namesIn(setup.layer.home), signal);
  }
  for (const each of paths) {
    const target = join(into, each);
    if (!(await isPlainPath(dirname(target)))) throw new Error(`\`setup\` has made a link on the way to ${each}.`);
    await removeTree(target);
    await mkdir(dirname(target), { recursive: true });
    await rename(join(from, each), target);
  }

  const cached = pathsBelow(CHECKOUT, paths);
  const { files, tops: setupTops } = setup?.outputs ?? NO_OUTPUTS;
  const tops = outermost([...setupTops, ...cached]);
  const [large, repositories] = [new Set(setup?.layer.largeTops), new Set<string>()];
  for (const top of cached) {
    const found = await survey(path, top);
    if (found.isLarge) large.add(top);
    for (const repository of found.repositories) repositories.add(repository);
  }
  return {
    layer: { path, home, tops, largeTops: tops.filter((top) => large.has(top)), hasLargeHome: await hasMany(home) },
    // The rest is ignored, but a repository among it would keep the worktree from being removed.
    outputs: { files: [...files, ...repositories], tops },
  };
}

/** For a checkout in which `setup` ran again and made `outputs`. Null if either run of it wrote to a cached folder. */
export async function cachedPartOf(cache: BuildCache, outputs: SetupOutputs): Promise<CachedPart | null> {
  const tops = pathsBelow(CHECKOUT, cache.paths);
  const inHome = pathsBelow(HOME, cache.paths);
  const made = [...outputs.tops, ...(cache.setup?.outputs.tops ?? [])];
  if (tops.some((top) => made.some((each) => isWithin(top, each) || isWithin(each, top)))) return null;
  for (const path of inHome) {
    if (cache.setup && (await entryAt(join(cache.setup.layer.home, path)))) return null;
  }

  const largeTops = cache.layer.largeTops.filter((top) => tops.includes(top));
  const repositories = cache.outputs.files.filter((file) => tops.some((top) => isWithin(top, file)));
  return { layer: { ...cache.layer, tops, largeTops, onlyInHome: inHome, hasLargeHome: false }, repositories };
}

function pathsBelow(folder: string, paths: readonly string[]): string[] {
  return paths.filter((path) => path.startsWith(`${folder}/`)).map((path) => path.slice(folder.length + 1));
}

async function survey(checkout: string, top: string): Promise<{ isLarge: boolean; repositories: string[] }> {
  const repositories: string[] = [];
  let [count, bytes] = [0, 0];
  for await (const { path } of walk(checkout, `${top}/`)) {
    if (basename(path) === ".git") repositories.push(`${dirname(path)}/`);
    if (++count <= MOST_COPIED_FILES) bytes += (await entryAt(join(checkout, path)))?.size ?? 0;
  }
  return { isLarge: count > MOST_COPIED_FILES || bytes > MOST_COPIED_BYTES, repositories };
}
