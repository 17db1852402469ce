// A file that was committed before its attributes, such as one with CRLF under `eol=crlf`, differs for git once it is
// checked out and added again. Nobody has edited it.

import { constants } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path/posix";
import { type Git, terminated } from "../git/git.js";
import type { Repo } from "../git/repository.js";
import { entryAt, plainEntryAt } from "../system/files.js";
import { foldersAbove } from "../system/folders.js";

/** An empty folder, on the host and as git sees it. */
export interface Scratch {
  path: string;
  seenAt: string;
}

/** Those of the files at `top` that git calls modified, and that are just what checking out its index gives. */
export async function asCheckedOut(
  repo: Repo,
  git: Git,
  { top, paths, scratch }: { top: string; paths: readonly string[]; scratch: Scratch },
): Promise<Set<string>> {
  const same = new Set<string>();
  if (paths.length === 0 || !(await mayConvert(repo, top, paths))) return same;
  // A file that it cannot write counts as edited.
  await git.attempt(["checkout-index", `--prefix=${scratch.seenAt}/`, "-z", "--stdin"], {
    input: terminated(paths, "\0"),
  });
  for (const path of paths) if (await isSameFile(join(top, path), join(scratch.path, path))) same.add(path);
  return same;
}

/** The same on the host, where `temp` is a folder to write to. It gives the other files: those that were edited. */
export async function editedAmong(
  repo: Repo,
  git: Git,
  top: string,
  paths: readonly string[],
  temp: string,
): Promise<string[]> {
  const folder = join(temp, "files");
  const unedited = await asCheckedOut(repo, git, { top, paths, scratch: { path: folder, seenAt: folder } });
  return paths.filter((path) => !unedited.has(path));
}

async function mayConvert({ config, commonDir }: Repo, top: string, paths: readonly string[]): Promise<boolean> {
  if (config.has("core.autocrlf") || (await entryAt(join(commonDir, "info/attributes")))) return true;
  for (const folder of foldersAbove(paths)) if (await plainEntryAt(join(top, folder, ".gitattributes"))) return true;
  return false;
}

async function isSameFile(...paths: [string, string]): Promise<boolean> {
  const [one, other] = await Promise.all(paths.map(plainEntryAt));
  if (!one?.isFile() || !other?.isFile() || one.size !== other.size) return false;
  if ((one.mode ^ other.mode) & constants.S_IXUSR) return false;
  // An agent that is still at work may have put something else there by now.
  const flag = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
  const [first, second] = await Promise.all(paths.map((path) => readFile(path, { flag }).catch(() => null)));
  return Boolean(first && second?.equals(first));
}
