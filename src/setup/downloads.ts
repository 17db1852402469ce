// When `setup` runs again, it starts from what the first run downloaded, but from nothing that was built from old source.

import { basename, join } from "node:path/posix";
import * as z from "zod";
import { matcherOf } from "../contract/globs.js";
import { entryAt, namesIn } from "../system/files.js";
import type { StaleCause } from "./footprint/dependencies.js";
import { timeRangeOf } from "./time-range.js";

/**
 * In the home folder. Package managers keep these right themselves, by version or checksum. Any other folder in
 * `.cache`, and `go/bin`, may hold what the project built from its own source.
 */
const STORES = `
  .cache/{pip,pip-tools,pipenv,pdm,uv,pypoetry/cache,pypoetry/artifacts,pre-commit,huggingface,torch}
  .cache/{node,node-gyp,yarn,pnpm,deno,ms-playwright,Cypress,puppeteer,electron,prisma}
  .cache/{go-build,composer,gem,hex,rebar3,coursier,mise,zig,bazel,bazelisk,ccache,sccache}
  .npm .yarn .pnpm-store .bun .deno .node-gyp .nvm .volta
  .cargo .rustup go/pkg .m2 .gradle .ivy2 .nuget .dotnet .bundle .composer .hex .mix .pub-cache .pyenv .rbenv .asdf .sdkman
  .local/share/pnpm .local/share/uv .local/share/mise .local/share/NuGet`
  .trim()
  .split(/\s+/);

/** Several programs share each of these, so their entries are judged one by one. */
const SHARED_FOLDERS = new Set([".local", ".local/share", ".cache", ".cache/pypoetry", "go"]);

const DEPENDENCY_FOLDER = /^\.?(node_modules|vendor|venv|deps|third[_-]party|downloads?|cache)$/;

export const writtenPartSchema = z.object({
  place: z.enum(["checkout", "home"]),
  path: z.string(),
  oldest: z.number(),
  newest: z.number(),
});

/** A part of the result of `setup`, and when its files were written. */
export type WrittenPart = z.infer<typeof writtenPartSchema>;

export function isStore(pathInHome: string): boolean {
  return matcherOf(STORES)(pathInHome);
}

/** The parts of a home folder, each of which is kept or dropped as a whole. */
export async function partsOfHome(home: string): Promise<string[]> {
  const parts: string[] = [];
  const pending = await namesIn(home);
  for (const path of pending) {
    const isShared = SHARED_FOLDERS.has(path) && (await entryAt(join(home, path)))?.isDirectory();
    if (isShared) pending.push(...(await namesIn(join(home, path))).map((name) => `${path}/${name}`));
    else parts.push(path);
  }
  return parts;
}

/** `tops` are what `setup` added to the checkout. This goes by ctime, which `cp -p` and `tar` cannot set back. */
export async function writtenParts(
  folders: { path: string; home: string },
  tops: readonly string[],
): Promise<WrittenPart[]> {
  const parts: WrittenPart[] = [];
  for (const path of tops)
    parts.push({ place: "checkout", path, ...(await timeRangeOf(folders.path, path, "ctimeMs")) });
  for (const path of await partsOfHome(folders.home)) {
    if (!isStore(path)) parts.push({ place: "home", path, ...(await timeRangeOf(folders.home, path, "ctimeMs")) });
  }
  return parts;
}

/** The parts of a result that were complete before `setup` first used anything that has changed. */
export function unaffectedParts(parts: readonly WrittenPart[], causes: readonly StaleCause[]): WrittenPart[] {
  const firstUse = earliest(causes.map(({ since }) => since));
  const firstRead = earliest(causes.map(({ readSince }) => readSince));
  // The file system's clock ticks every few milliseconds, so equal times do not say which came first. Where downloads
  // usually go they are kept then, unless the new run could fail to overwrite what is out of date.
  const isOverwritten = causes.every(({ kind, change }) => kind !== "input" && change !== "deleted");

  // A file that was written while a dropped part already existed may be a stamp that says that the part is there.
  let droppedSince = Number.POSITIVE_INFINITY;
  const kept: WrittenPart[] = [];
  for (const part of parts.toSorted((a, b) => b.newest - a.newest)) {
    // make lists its folders before it does anything else, so a listing alone must not cost the downloads.
    const limit = isForDownloads(part) ? firstRead : firstUse;
    // A part of the home folder is no known store here, so it may be a build that the new run would not repeat.
    const isKeptOnTie = isOverwritten && part.place === "checkout" && isForDownloads(part);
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
