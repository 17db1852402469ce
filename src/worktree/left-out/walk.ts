// Lists the files below the untracked paths that git names. A name need not be UTF-8, so a file is reached by its bytes.

import { lstatSync, readdirSync, type Stats } from "node:fs";
import { basename } from "node:path/posix";
import { setImmediate as nextTick } from "node:timers/promises";
import { type Checkout, gitIn, type Repo } from "../../git/repository.js";
import { orNull } from "../../system/identity.js";
import { submodulesOf } from "../submodules.js";
import { isInToolFolder, isToolFolder, marksToolFolder } from "./names.js";

export interface FileName {
  /** From the top of the checkout. */
  path: string;
  /** The same, byte for byte, as Latin-1. */
  rawPath: string;
}

export interface UntrackedFile extends FileName {
  entry: Stats;
}

/** The topmost untracked files and folders, as Latin-1, with those of submodules. Each folder ends with a slash. */
export async function untrackedTops(repo: Repo, checkout: Checkout, which: "all" | "ignored"): Promise<string[]> {
  const filter = which === "ignored" ? ["--ignored", "--exclude-standard"] : [];
  const listing = await gitIn(repo, checkout).bytes(["ls-files", "--others", "--directory", "-z", ...filter]);
  const tops = listing.toString("latin1").split("\0").filter(Boolean);
  for (const submodule of await submodulesOf(repo, checkout)) {
    if (!submodule.checkout) continue;
    const inner = await untrackedTops(repo, submodule.checkout, which);
    tops.push(...inner.map((path) => `${rawPathOf(submodule.path)}/${path}`));
  }
  return tops;
}

export function pathsOf(files: readonly FileName[]): string[] {
  return files.map(({ path }) => path);
}

export function rawPathOf(path: string): string {
  return Buffer.from(path).toString("latin1");
}

export function locationOf(top: string, rawPath: string): Buffer {
  return Buffer.concat([Buffer.from(`${top}/`), Buffer.from(rawPath, "latin1")]);
}

/** The plain files at or below one such path, but for those in a tool's own folder. No link is followed. */
export async function filesAt(top: string, rawTop: string): Promise<UntrackedFile[]> {
  const files: UntrackedFile[] = [];
  const pending = isInToolFolder(rawTop) ? [] : [rawTop.replace(/\/$/, "")];
  for (const [index, rawPath] of pending.entries()) {
    if (index % 2000 === 1999) await nextTick();
    const location = locationOf(top, rawPath);
    const entry = orNull(() => lstatSync(location));
    if (entry?.isFile()) files.push({ path: Buffer.from(rawPath, "latin1").toString(), rawPath, entry });
    if (!entry?.isDirectory() || isToolFolder(basename(rawPath))) continue;

    const names = orNull(() => readdirSync(location, "latin1")) ?? [];
    // A nested repository is never deleted, unless `setup` made it.
    if (names.some(marksToolFolder) || names.includes(".git")) continue;
    for (const name of names) pending.push(`${rawPath}/${name}`);
  }
  return files;
}
