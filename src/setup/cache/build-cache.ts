import { mkdir, rename } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { CommandRun } from "../../contract/result.js";
import { entryAt, isPlainPath, namesIn, walk } from "../../system/files.js";
import { removeTree } from "../../system/remove-tree.js";
import { linkInto } from "../copy.js";
import type { SetupLayer } from "../layer.js";
import { hasMany, NO_OUTPUTS, type SetupOutputs } from "../outputs.js";
import { CHECKOUT, HOME } from "../result-folder.js";
import type { BaseResult } from "../setup.js";
import { outermost } from "./collect.js";

/** The result of `setup`, with the folders of `cache` as `verify` left them on one commit. It is never written to. */
export interface BuildCache {
  commit: string;
  /** The time that the commit's files had when they were built. */
  filesAt: number;
  layer: SetupLayer;
  outputs: SetupOutputs;
  /** The run of `setup` that it comes from, if any. */
  runs: CommandRun[];
}

// A smaller folder is copied, since a script may want to remove it, which cannot be done to an overlay.
const [MOST_COPIED_BYTES, MOST_COPIED_FILES] = [100 * 2 ** 20, 5000];

/** Puts setup's result into the result folder `into`, and moves the cached paths of `from` over it. */
export async function layerWithCache(
  setup: BaseResult | null,
  { from, paths, into }: { from: string; paths: readonly string[]; into: string },
  signal: AbortSignal,
): Promise<Pick<BuildCache, "layer" | "outputs" | "runs">> {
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

  const cached = paths.flatMap((each) => (each.startsWith(`${CHECKOUT}/`) ? each.slice(CHECKOUT.length + 1) : []));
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
    runs: setup?.runs ?? [],
  };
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
