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

/** Several programs share each of these folders in the home folder, so each entry in them is a part of its own. */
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

/** Splits a home folder into parts, each of which is either reused or dropped as a whole. */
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
 * Finds when each part of a result was written. `tops` are the paths that `setup` added to the checkout. The times are
 * ctimes, which `cp -p` and `tar` cannot set back.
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
 * Picks the parts of a result that can be reused: those that were complete before `setup` used any file that has
 * changed.
 */
export function unaffectedParts(parts: readonly WrittenPart[], causes: readonly StaleCause[]): WrittenPart[] {
  const firstUse = earliest(causes.map(({ since }) => since));
  const firstRead = earliest(causes.map(({ readSince }) => readSince));
  // After a changed input or a deleted file, the new run might leave outdated files in place and not overwrite them.
  const willOverwriteOutdated = causes.every(({ kind, change }) => kind !== "input" && change !== "deleted");

  // A part that was written after a dropped part is dropped too. It may be a stamp file that says the other is there.
  let droppedSince = Number.POSITIVE_INFINITY;
  const kept: WrittenPart[] = [];
  for (const part of parts.toSorted((a, b) => b.newest - a.newest)) {
    // Downloads are dropped only for a read and not for a listing, since `make` lists its folders before all else.
    const limit = isForDownloads(part) ? firstRead : firstUse;

    // The file system's clock ticks every few milliseconds, so equal times do not show which came first. Only a
    // download folder in the checkout is kept then. A part of the home folder may be a build that the new run would not
    // repeat.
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
