// Git reads and compresses all of a file to stage it, which takes most of a minute for 3 GB. So sizes are looked at first.

import { LIMITS } from "../../contract/limits.js";
import { type Git, terminated } from "../../git/git.js";
import { hasLfs } from "../../git/lfs.js";
import type { Repo } from "../../git/repository.js";
import type { FileName } from "../left-out/walk.js";

export interface SizedFile extends FileName {
  size: number;
}

/** The largest files, without which the rest are within the limit of a diff. The largest comes first. */
export function overLimit<File extends { size: number }>(files: readonly File[]): File[] {
  const over: File[] = [];
  let total = 0;
  for (const file of files.toSorted((a, b) => a.size - b.size)) {
    total += file.size;
    if (total > LIMITS.diff.bytes) over.push(file);
  }
  return over.reverse();
}

/**
 * Those of the files that are too large to be staged. `git` is the one that would stage them, and `commits` are
 * those whose versions of the files are no change. It starts no process unless the files are over the limit.
 */
export async function tooLargeAmong(
  repo: Repo,
  git: Git,
  files: readonly SizedFile[],
  commits: readonly string[],
): Promise<SizedFile[]> {
  if (overLimit(files).length === 0) return [];

  let changed = await withoutLfsFiles(repo, git, files);
  for (const commit of commits) changed = await withoutSameSize(repo, changed, commit);
  return overLimit(changed);
}

/** A commit holds only a short pointer to a file of Git LFS. */
async function withoutLfsFiles(repo: Repo, git: Git, files: readonly SizedFile[]): Promise<readonly SizedFile[]> {
  if (!hasLfs(repo)) return files;
  const paths = files.map(({ path }) => path);
  const answer = await git.bytes(["check-attr", "--stdin", "-z", "filter"], { input: terminated(paths, "\0") });
  // Each file has three fields: its path, the attribute and the value.
  const fields = answer.toString().split("\0");
  return files.filter((_, index) => fields[3 * index + 2] !== "lfs");
}

/** A file that has its size in the commit may only have been touched, which git cannot tell without reading it. */
async function withoutSameSize(repo: Repo, files: readonly SizedFile[], commit: string): Promise<readonly SizedFile[]> {
  // Git answers line by line, and repeats the name of a file that it does not find.
  const asked = files.filter(({ path }) => !path.includes("\n"));
  const names = asked.map(({ path }) => `${commit}:${path}`);
  const sizes = await repo.git.lines(["cat-file", "--batch-check=%(objectsize)"], { input: terminated(names, "\n") });
  const same = new Set(asked.filter(({ size }, index) => Number(sizes[index]) === size));
  return files.filter((file) => !same.has(file));
}
