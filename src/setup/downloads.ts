// When `setup` runs again, it reuses what the first run downloaded, but nothing that was built from outdated source.

import { basename, join } from "node:path/posix";
import * as z from "zod";
import { globMatcher } from "../contract/globs.js";
import { entryAt, namesIn } from "../system/files.js";
import type { StaleCause } from "./footprint/dependencies.js";
import { timeRangeOf } from "./time-range.js";

/**
 * Package managers keep their caches in these folders of the home folder. They are always safe to reuse, since their
 * contents go by version or checksum. Other folders in `.cache`, and `go/bin`, may hold builds of the project's own
 * source.
 */
const PACKAGE_CACHES = `
  .cache/{pip,pip-tools,pipenv,pdm,uv,pypoetry/cache,pypoetry/artifacts,pre-commit,huggingface,torch}
  .cache/{node,node-gyp,yarn,pnpm,deno,ms-playwright,Cypress,puppeteer,electron,prisma}
  .cache/{go-build,composer,gem,hex,rebar3,coursier,mise,zig,bazel,bazelisk,ccache,sccache}
  .npm .yarn .pnpm-store .bun .deno .node-gyp .nvm .volta
  .cargo .rustup go/pkg .m2 .gradle .ivy2 .nuget .dotnet .bundle .composer .hex .mix .pub-cache .pyenv .rbenv .asdf .sdkman
  .local/share/pnpm .local/share/uv .local/share/mise .local/share/NuGet`
  .trim()
  .split(/\s+/);

/**
 * Several programs share each of these folders in the home folder. So when `setup` runs again, Offshoot decides for
 * each subfolder separately whether to reuse it.
 */
const SHARED_FOLDERS = new Set([".local", ".local/share", ".cache", ".cache/pypoetry", "go"]);

const DEPENDENCY_FOLDER = /^\.?(node_modules|vendor|venv|deps|third[_-]party|downloads?|cache)$/;

export const writtenPartSchema = z.object({
  place: z.enum(["checkout", "home"]),
  path: z.string(),
  oldest: z.number(),
  newest: z.number(),
});

/** A file or folder that `setup` made, with the times at which its oldest and its newest file were written. */
export type WrittenPart = z.infer<typeof writtenPartSchema>;

export function isPackageCache(pathInHome: string): boolean {
  return globMatcher(PACKAGE_CACHES)(pathInHome);
}

/**
 * Lists the entries of a home folder, such as `.npm` and `.cache/pip`. When `setup` runs again, each is reused or
 * discarded as a whole.
 */
export async function partsOfHome(home: string): Promise<string[]> {
  const parts: string[] = [];
  const pending = await namesIn(home);
  for (const path of pending) {
    if (await isSharedFolder(home, path)) {
      const names = await namesIn(join(home, path));
      pending.push(...names.map((name) => `${path}/${name}`));
    } else {
      parts.push(path);
    }
  }
  return parts;
}

async function isSharedFolder(home: string, path: string): Promise<boolean> {
  if (!SHARED_FOLDERS.has(path)) return false;

  const entry = await entryAt(join(home, path));
  return entry?.isDirectory() ?? false;
}

/**
 * Finds when `setup` wrote each of the files and folders that it added to the checkout (`tops`) and to the home folder.
 * The times are ctimes, which `cp -p` and `tar` cannot set back.
 */
export async function writtenParts(
  folders: { path: string; home: string },
  tops: readonly string[],
): Promise<WrittenPart[]> {
  const parts: WrittenPart[] = [];
  for (const path of tops) {
    const times = await timeRangeOf(folders.path, path, "ctimeMs");
    parts.push({ place: "checkout", path, ...times });
  }

  for (const path of await partsOfHome(folders.home)) {
    if (isPackageCache(path)) continue;

    const times = await timeRangeOf(folders.home, path, "ctimeMs");
    parts.push({ place: "home", path, ...times });
  }
  return parts;
}

/**
 * Picks the files and folders from an earlier run of `setup` that a new run can start from. Those are the ones that
 * were finished before `setup` first used any file that has changed since.
 */
export function unaffectedParts(parts: readonly WrittenPart[], causes: readonly StaleCause[]): WrittenPart[] {
  const firstUse = earliest(causes.map(({ since }) => since));
  const firstRead = earliest(causes.map(({ readSince }) => readSince));
  // If a file such as a lock file has changed, or a file was deleted, running `setup` again may not overwrite all of
  // its outdated output. Its old output is then reused more cautiously.
  const willOverwriteOutdated = causes.every(({ kind, change }) => kind !== "input" && change !== "deleted");

  // If some old output of `setup` is discarded, so is all that it wrote later. A later file may be a marker, such as
  // `.installed`, that would make the new run skip the step whose output is gone.
  let droppedSince = Number.POSITIVE_INFINITY;
  const kept: WrittenPart[] = [];
  for (const part of parts.toSorted((a, b) => b.newest - a.newest)) {
    // Downloads such as `node_modules` are discarded only if `setup` had read a changed file before making them. Merely
    // listing that file's folder does not count, since `make` lists its folders before it does anything else.
    const limit = isForDownloads(part) ? firstRead : firstUse;

    // The file system's clock ticks every few milliseconds, so output may have the same time as the first use of a
    // changed file, and either may have come first. In that case only a folder such as `node_modules` in the checkout
    // is reused. One in the home folder may be an outdated build that the new run would not repeat.
    const isKeptOnTie = willOverwriteOutdated && part.place === "checkout" && isForDownloads(part);
    const isComplete = part.newest < limit || (part.newest === limit && isKeptOnTie);

    if (isComplete && part.newest < droppedSince) kept.push(part);
    else if (part.oldest < limit) droppedSince = Math.min(droppedSince, part.oldest);
  }
  return kept;
}

function earliest(times: readonly number[]): number {
  return times.reduce((first, time) => Math.min(first, time), Number.POSITIVE_INFINITY);
}

function isForDownloads({ place, path }: WrittenPart): boolean {
  return place === "home" || DEPENDENCY_FOLDER.test(basename(path));
}
