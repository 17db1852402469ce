// A file that was committed before its attributes, such as one with CRLF under `eol=crlf`, differs for git once it is
// checked out and added again. Nobody has edited it.

import { constants } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path/posix";
import { type Git, terminated } from "../git/git.js";
import type { Repo } from "../git/repository.js";
import { entryAt, plainEntryAt } from "../system/files.js";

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

async function mayConvert({ config, commonDir }: Repo, top: string, paths: readonly string[]): Promise<boolean> {
  if (config.has("core.autocrlf") || (await entryAt(join(commonDir, "info/attributes")))) return true;
  const folders = new Set(paths.map(dirname));
  for (const folder of folders) {
    if (await plainEntryAt(join(top, folder, ".gitattributes"))) return true;
    folders.add(dirname(folder));
  }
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
