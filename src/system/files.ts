import { randomBytes } from "node:crypto";
import type { Dirent, Stats } from "node:fs";
import * as fs from "node:fs";
import { readdir, rmdir, statfs } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { hasCode } from "../contract/errors.js";
import type { Host } from "../contract/host.js";

/** Null in place of the error for a path that is not there. */
export async function ifPresent<T>(reading: Promise<T>): Promise<T | null> {
  try {
    return await reading;
  } catch (error) {
    if (hasCode(error, "ENOENT", "ENOTDIR")) return null;
    throw error;
  }
}

// These few calls are made hundreds of times for a ticket, and each is far quicker than a trip to Node's thread pool.
async function now<T>(read: () => T): Promise<T> {
  return read();
}

/** What is at the path itself: a link is not followed. */
export function entryAt(path: string): Promise<Stats | null> {
  return ifPresent(now(() => fs.lstatSync(path, { throwIfNoEntry: false }) ?? null));
}

export async function namesIn(folder: string): Promise<string[]> {
  return (await ifPresent(now(() => fs.readdirSync(folder)))) ?? [];
}

export function readIfPresent(path: string): Promise<string | null> {
  return ifPresent(now(() => fs.readFileSync(path, "utf8")));
}

/** A path as a user writes it: from the current folder, or from `~`. */
export function userPath(path: string, { cwd, home }: Pick<Host, "cwd" | "home">): string {
  return /^~(\/|$)/.test(path) ? join(home, path.slice(1)) : resolve(cwd, path);
}

export function isWithin(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route !== ".." && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/** The path with its links resolved, as far as it exists. */
export async function realPathOf(path: string): Promise<string> {
  return (
    (await ifPresent(now(() => fs.realpathSync.native(path)))) ?? join(await realPathOf(dirname(path)), basename(path))
  );
}

/** Whether no link is on the way from a real folder to this path in it. */
export async function isPlainPath(path: string): Promise<boolean> {
  return (await realPathOf(path)) === path;
}

/** For a path among an agent's files. Null too if a link, or a folder that cannot be entered, is on the way to it. */
export async function plainEntryAt(path: string): Promise<Stats | null> {
  try {
    return (await isPlainPath(dirname(path))) ? await entryAt(path) : null;
  } catch (error) {
    if (hasCode(error, "EACCES", "ELOOP", "ENAMETOOLONG")) return null;
    throw error;
  }
}

/** For programs, such as git, that do not always say why they could not write. */
export async function isDiskFull(path: string): Promise<boolean> {
  const { bavail, bsize, ffree, files } = await statfs(path);
  return bavail * bsize < 2 ** 20 || (files > 0 && ffree === 0);
}

/** Removes a folder and those above it, below `top`, as far as they are empty. */
export async function removeEmptyFolders(folder: string, top: string): Promise<void> {
  for (let at = folder; at !== top && isWithin(top, at); at = dirname(at)) await rmdir(at).catch(() => {});
}

/** A reader sees the old content or the new, even if this process is killed. */
export async function writeAtomically(path: string, content: string): Promise<void> {
  fs.mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${randomBytes(4).toString("hex")}.tmp`;
  try {
    fs.writeFileSync(draft, content);
    fs.renameSync(draft, path);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
}

/** Every entry below a folder, by its path from there with forward slashes. Links are not followed. */
export async function* walk(
  root: string,
  from = "",
  enters = (_folder: string): boolean => true,
): AsyncGenerator<{ path: string; entry: Dirent }> {
  for (const entry of (await ifPresent(readdir(join(root, from), { withFileTypes: true }))) ?? []) {
    const path = from + entry.name;
    yield { path, entry };
    if (entry.isDirectory() && entry.name !== ".git" && enters(path)) yield* walk(root, `${path}/`, enters);
  }
}
