import { randomBytes } from "node:crypto";
import type { Dirent, Stats } from "node:fs";
import { chmod, lstat, mkdir, readdir, readFile, realpath, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { hasCode } from "../contract/errors.js";

/** Null in place of the error for a path that is not there. */
export async function ifPresent<T>(reading: Promise<T>): Promise<T | null> {
  try {
    return await reading;
  } catch (error) {
    if (hasCode(error, "ENOENT", "ENOTDIR")) return null;
    throw error;
  }
}

/** What is at the path itself: a link is not followed. */
export function entryAt(path: string): Promise<Stats | null> {
  return ifPresent(lstat(path));
}

export async function namesIn(folder: string): Promise<string[]> {
  return (await ifPresent(readdir(folder))) ?? [];
}

export function readIfPresent(path: string): Promise<string | null> {
  return ifPresent(readFile(path, "utf8"));
}

export function isWithin(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route !== ".." && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/** The path with its links resolved, as far as it exists. */
export async function realPathOf(path: string): Promise<string> {
  return (await ifPresent(realpath(path))) ?? join(await realPathOf(dirname(path)), basename(path));
}

/** Whether no link is on the way from a real folder to this path in it. */
export async function isPlainPath(path: string): Promise<boolean> {
  return (await realPathOf(path)) === path;
}

/** A reader sees the old content or the new, even if this process is killed. */
export async function writeAtomically(path: string, content: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const draft = `${path}.${randomBytes(4).toString("hex")}.tmp`;
  try {
    await writeFile(draft, content);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Every entry below a folder, by its path from there with forward slashes. Links are not followed. */
export async function* walk(root: string, from = ""): AsyncGenerator<{ path: string; entry: Dirent }> {
  for (const entry of (await ifPresent(readdir(join(root, from), { withFileTypes: true }))) ?? []) {
    const path = from + entry.name;
    yield { path, entry };
    if (entry.isDirectory() && entry.name !== ".git") yield* walk(root, `${path}/`);
  }
}

/** Deletes a folder, including the read-only ones that Go's module cache is made of. */
export async function removeTree(path: string): Promise<void> {
  try {
    await rm(path, { recursive: true, force: true });
  } catch (error) {
    if (!hasCode(error, "EACCES", "EPERM")) throw error;
    await makeWritable(path);
    await rm(path, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function makeWritable(folder: string): Promise<void> {
  await ifPresent(chmod(folder, 0o700));
  for (const entry of (await ifPresent(readdir(folder, { withFileTypes: true }))) ?? []) {
    if (entry.isDirectory()) await makeWritable(join(folder, entry.name));
  }
}
