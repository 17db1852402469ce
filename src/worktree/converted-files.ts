// Git may call a file modified although nobody has edited it. That happens when the file was committed before its
// attributes were set, such as a file with CRLF under `eol=crlf`: checking it out and adding it again converts it.

import { constants } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path/posix";
import { type Git, joinTerminated } from "../git/git.js";
import type { Repo } from "../git/repository.js";
import { entryAt, symlinkFreeEntryAt } from "../system/files.js";
import { foldersAbove } from "../system/folders.js";

/** An empty folder that git can write to. */
export interface Scratch {
  path: string;
  /** Where git sees the folder, which differs from `path` if git runs in a sandbox. */
  seenAt: string;
}

/** Of the files that git calls modified, finds those that are identical to a fresh checkout from the index. */
export async function findUneditedFiles(
  repo: Repo,
  git: Git,
  { root, paths, scratch }: { root: string; paths: readonly string[]; scratch: Scratch },
): Promise<Set<string>> {
  const unedited = new Set<string>();
  if (paths.length === 0) return unedited;
  if (!(await mayConvertFiles(repo, root, paths))) return unedited;

  // A failure is ignored: a file that git cannot check out has no copy to compare with, and so counts as edited.
  await git.tryRun(["checkout-index", `--prefix=${scratch.seenAt}/`, "-z", "--stdin"], {
    input: joinTerminated(paths, "\0"),
  });

  for (const path of paths) {
    if (await isSameFile(join(root, path), join(scratch.path, path))) unedited.add(path);
  }
  return unedited;
}

/**
 * Of the files that git calls modified, finds those that were really edited. `git` runs on the host, and writes to
 * `temp`.
 */
export async function findEditedFiles(
  repo: Repo,
  git: Git,
  root: string,
  paths: readonly string[],
  temp: string,
): Promise<string[]> {
  const folder = join(temp, "files");
  const unedited = await findUneditedFiles(repo, git, { root, paths, scratch: { path: folder, seenAt: folder } });
  return paths.filter((path) => !unedited.has(path));
}

async function mayConvertFiles({ config, commonDir }: Repo, root: string, paths: readonly string[]): Promise<boolean> {
  if (config.has("core.autocrlf")) return true;
  if (await entryAt(join(commonDir, "info/attributes"))) return true;

  for (const folder of foldersAbove(paths)) {
    if (await symlinkFreeEntryAt(join(root, folder, ".gitattributes"))) return true;
  }
  return false;
}

async function isSameFile(...paths: [string, string]): Promise<boolean> {
  const [one, other] = await Promise.all(paths.map(symlinkFreeEntryAt));
  if (!one?.isFile() || !other?.isFile() || one.size !== other.size) return false;

  const differsInExecutableBit = (one.mode ^ other.mode) & constants.S_IXUSR;
  if (differsInExecutableBit) return false;

  // An agent that is still working may have replaced the file with a link or a pipe by now.
  const flag = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
  const [first, second] = await Promise.all(paths.map((path) => readFile(path, { flag }).catch(() => null)));
  return Boolean(first && second?.equals(first));
}
