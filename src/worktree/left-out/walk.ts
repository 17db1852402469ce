// Lists the untracked files of a checkout. A file's name need not be valid UTF-8, so names are also held as "raw
// paths": Latin-1 strings, which have one character for each byte.

import { lstatSync, readdirSync, type Stats } from "node:fs";
import { basename } from "node:path/posix";
import { setImmediate as nextTick } from "node:timers/promises";
import { type Checkout, gitIn, type Repo } from "../../git/repository.js";
import { tryOrNull } from "../../system/identity.js";
import { submodulesOf } from "../submodules.js";
import { isInToolFolder, isToolFolder, marksToolFolder } from "./names.js";

/** A long synchronous walk lets the event loop run after this many entries. */
const ENTRIES_PER_TICK = 2000;

export interface FileName {
  /** The path from the top of the checkout, decoded as UTF-8. */
  path: string;
  /** The path's exact bytes, as a Latin-1 string. */
  rawPath: string;
}

export interface UntrackedFile extends FileName {
  entry: Stats;
}

/**
 * Lists a checkout's untracked paths, including those in submodules. A wholly untracked folder is one entry, with a
 * slash at its end. Each path is a Latin-1 string of the name's bytes.
 */
export async function untrackedTops(repo: Repo, checkout: Checkout, which: "all" | "ignored"): Promise<string[]> {
  const args = ["ls-files", "--others", "--directory", "-z"];
  if (which === "ignored") args.push("--ignored", "--exclude-standard");
  const tops = rawPathsIn(await gitIn(repo, checkout).bytes(args));

  for (const submodule of await submodulesOf(repo, checkout)) {
    if (!submodule.checkout) continue;
    const inner = await untrackedTops(repo, submodule.checkout, which);
    tops.push(...inner.map((path) => `${rawPathOf(submodule.path)}/${path}`));
  }
  return tops;
}

/**
 * Lists the regular files at or below one untracked path. Skips folders such as `node_modules`, and follows no link.
 */
export async function filesAt(root: string, rawTop: string): Promise<UntrackedFile[]> {
  if (isInToolFolder(rawTop)) return [];

  const files: UntrackedFile[] = [];
  const pending = [rawTop.replace(/\/$/, "")];
  for (const [index, rawPath] of pending.entries()) {
    if ((index + 1) % ENTRIES_PER_TICK === 0) await nextTick();

    const location = locationOf(root, rawPath);
    const entry = tryOrNull(() => lstatSync(location));
    if (entry?.isFile()) files.push({ path: decodePath(rawPath), rawPath, entry });
    if (!entry?.isDirectory() || isToolFolder(basename(rawPath))) continue;

    const names = tryOrNull(() => readdirSync(location, "latin1")) ?? [];
    // A nested repository's files need no saving, since Offshoot never deletes one unless `setup` made it.
    if (names.some(marksToolFolder) || names.includes(".git")) continue;
    for (const name of names) pending.push(`${rawPath}/${name}`);
  }
  return files;
}

export function pathsOf(files: readonly FileName[]): string[] {
  return files.map(({ path }) => path);
}

export function rawPathOf(path: string): string {
  return Buffer.from(path).toString("latin1");
}

export function decodePath(rawPath: string): string {
  return Buffer.from(rawPath, "latin1").toString();
}

/**
 * Splits the output of a git command that was run with `-z` into paths. Latin-1 keeps names that are not UTF-8 intact.
 */
export function rawPathsIn(listing: Buffer): string[] {
  return listing.toString("latin1").split("\0").filter(Boolean);
}

/** Joins a folder and a Latin-1 path into a Buffer, with which Node can open a file whose name is not valid UTF-8. */
export function locationOf(root: string, rawPath: string): Buffer {
  return Buffer.concat([Buffer.from(`${root}/`), Buffer.from(rawPath, "latin1")]);
}
