import { randomBytes } from "node:crypto";
import type { Dirent, Stats } from "node:fs";
import * as fs from "node:fs";
import { readdir, rmdir, statfs } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { hasErrorCode } from "../contract/errors.js";
import type { Host } from "../contract/host.js";

const STARTS_WITH_TILDE = /^~(\/|$)/;
const MIN_FREE_BYTES = 1024 * 1024;

/** Waits for a file operation, and returns null instead of throwing if the path does not exist. */
export async function ifPresent<T>(reading: Promise<T>): Promise<T | null> {
  try {
    return await reading;
  } catch (error) {
    if (hasErrorCode(error, "ENOENT", "ENOTDIR")) return null;
    throw error;
  }
}

// Small reads are made hundreds of times for each ticket, and a synchronous call is far quicker than a trip to Node's
// thread pool. This wraps such a call, so that its error becomes a rejected promise.
async function asPromise<T>(readSync: () => T): Promise<T> {
  return readSync();
}

/** Returns the `lstat` of a path, or null if nothing is there. A symbolic link is not followed. */
export function entryAt(path: string): Promise<Stats | null> {
  return ifPresent(asPromise(() => fs.lstatSync(path, { throwIfNoEntry: false }) ?? null));
}

/** Lists the names in a folder. A folder that does not exist counts as empty. */
export async function namesIn(folder: string): Promise<string[]> {
  const names = await ifPresent(asPromise(() => fs.readdirSync(folder)));
  return names ?? [];
}

export function readIfPresent(path: string): Promise<string | null> {
  return ifPresent(asPromise(() => fs.readFileSync(path, "utf8")));
}

/** Makes a path that a user typed absolute. The path may start with `~`, or be relative to the current folder. */
export function resolveUserPath(path: string, { cwd, home }: Pick<Host, "cwd" | "home">): string {
  if (STARTS_WITH_TILDE.test(path)) return join(home, path.slice(1));
  return resolve(cwd, path);
}

/** Says whether `path` is `folder` itself or lies below it. Only the text of the two paths is compared. */
export function isWithin(folder: string, path: string): boolean {
  const relativePath = relative(folder, path);
  return relativePath !== ".." && !relativePath.startsWith(`..${sep}`) && !isAbsolute(relativePath);
}

/** Resolves the symbolic links in a path. If the end of the path does not exist, that part is left as it is. */
export async function realPathOf(path: string): Promise<string> {
  const real = await ifPresent(asPromise(() => fs.realpathSync.native(path)));
  if (real !== null) return real;

  const realParent = await realPathOf(dirname(path));
  return join(realParent, basename(path));
}

/** Says whether an absolute path has no symbolic link in it. */
export async function isSymlinkFreePath(path: string): Promise<boolean> {
  return (await realPathOf(path)) === path;
}

/**
 * Returns the `lstat` of a path among an agent's files. It returns null if nothing is there, and also if one of the
 * folders above the path is a symbolic link or cannot be entered.
 */
export async function symlinkFreeEntryAt(path: string): Promise<Stats | null> {
  try {
    if (!(await isSymlinkFreePath(dirname(path)))) return null;
    return await entryAt(path);
  } catch (error) {
    if (hasErrorCode(error, "EACCES", "ELOOP", "ENAMETOOLONG")) return null;
    throw error;
  }
}

/** Asks the file system whether it is out of space or inodes. Git does not always say why it could not write. */
export async function isDiskFull(path: string): Promise<boolean> {
  const stats = await statfs(path);
  const freeBytes = stats.bavail * stats.bsize;
  const isOutOfInodes = stats.files > 0 && stats.ffree === 0;
  return freeBytes < MIN_FREE_BYTES || isOutOfInodes;
}

/** Removes `folder` and then each of its parents, if they are empty. `top` itself is never removed. */
export async function removeEmptyFolders(folder: string, top: string): Promise<void> {
  let current = folder;
  while (current !== top && isWithin(top, current)) {
    await rmdir(current).catch(() => {});
    current = dirname(current);
  }
}

/** Writes a file so that a reader sees either the old content or the new, even if this process is killed. */
export async function writeAtomically(path: string, content: string): Promise<void> {
  fs.mkdirSync(dirname(path), { recursive: true });

  const tempPath = `${path}.${randomBytes(4).toString("hex")}.tmp`;
  try {
    fs.writeFileSync(tempPath, content);
    fs.renameSync(tempPath, path);
  } catch (error) {
    fs.rmSync(tempPath, { force: true });
    throw error;
  }
}

/**
 * Yields every entry below `root`, with its path relative to `root`. It enters neither symbolic links nor `.git`.
 * `subfolder` limits the walk to one folder, and must end with a slash.
 */
export async function* walk(
  root: string,
  subfolder = "",
  shouldEnter = (_folder: string): boolean => true,
): AsyncGenerator<{ path: string; entry: Dirent }> {
  const entries = await ifPresent(readdir(join(root, subfolder), { withFileTypes: true }));

  for (const entry of entries ?? []) {
    const path = subfolder + entry.name;
    yield { path, entry };

    if (entry.isDirectory() && entry.name !== ".git" && shouldEnter(path)) {
      yield* walk(root, `${path}/`, shouldEnter);
    }
  }
}
