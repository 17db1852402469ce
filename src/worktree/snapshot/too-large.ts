// To stage a file, git reads and compresses all of it, which takes most of a minute for 3 GB. So files that are too
// large to commit are found by their sizes, before git reads them.

import { LIMITS } from "../../contract/limits.js";
import { type Git, joinTerminated } from "../../git/git.js";
import { hasLfs } from "../../git/lfs.js";
import type { Repo } from "../../git/repository.js";
import type { FileName } from "../left-out/walk.js";

export interface SizedFile extends FileName {
  size: number;
}

/**
 * Picks the largest files, which must be left out for the rest to fit the size limit of a diff. The largest comes
 * first.
 */
export function filesOverSizeLimit<File extends { size: number }>(files: readonly File[]): File[] {
  const over: File[] = [];
  let total = 0;
  for (const file of files.toSorted((a, b) => a.size - b.size)) {
    total += file.size;
    if (total > LIMITS.diff.bytes) over.push(file);
  }
  return over.reverse();
}

/**
 * Finds the files that are too large for `git` to stage. A file does not count if one of `commits` seems to have it
 * already. No process is started unless the files are over the limit.
 */
export async function findTooLargeFiles(
  repo: Repo,
  git: Git,
  files: readonly SizedFile[],
  commits: readonly string[],
): Promise<SizedFile[]> {
  if (filesOverSizeLimit(files).length === 0) return [];

  let changed = await withoutLfsFiles(repo, git, files);
  for (const commit of commits) changed = await withoutSameSize(repo, changed, commit);
  return filesOverSizeLimit(changed);
}

/** Drops the files that Git LFS stores, since a commit holds only a short pointer to each. */
async function withoutLfsFiles(repo: Repo, git: Git, files: readonly SizedFile[]): Promise<readonly SizedFile[]> {
  if (!hasLfs(repo)) return files;

  const paths = files.map(({ path }) => path);
  const output = await git.bytes(["check-attr", "--stdin", "-z", "filter"], { input: joinTerminated(paths, "\0") });
  // Git prints three fields for each file: its path, the attribute's name and the attribute's value.
  const fields = output.toString().split("\0");
  return files.filter((_, index) => fields[3 * index + 2] !== "lfs");
}

/**
 * Exempts from the size limit the files that have the same size in `commit`. Such a file is probably unchanged, and git
 * cannot be sure without reading it.
 */
async function withoutSameSize(repo: Repo, files: readonly SizedFile[], commit: string): Promise<readonly SizedFile[]> {
  // Files with a newline in their name are not queried. Git prints one line for each file and repeats a name that it
  // cannot find, so such a name would put the later answers on the wrong lines.
  const queried = files.filter(({ path }) => !path.includes("\n"));
  const names = queried.map(({ path }) => `${commit}:${path}`);
  const sizes = await repo.git.lines(["cat-file", "--batch-check=%(objectsize)"], {
    input: joinTerminated(names, "\n"),
  });

  const sameSize = new Set(queried.filter(({ size }, index) => Number(sizes[index]) === size));
  return files.filter((file) => !sameSize.has(file));
}
