import { copyFile, mkdir } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { shellWord } from "../contract/wording.js";
import { hasLfs, lfsContentPath, lfsStore } from "../git/lfs.js";
import type { Repository } from "../git/repository.js";
import { blobIds, blobSizes, changesBetween, readBlobs } from "../git/trees.js";

export interface Bundle {
  path: string;
  /** Run in any clone that has the base, it puts the work on a new branch. */
  restore: string;
}

export interface BundleRequest {
  ref: string;
  /** The commit of the base that the work builds on. */
  fork: string;
  branch: string;
  folder: string;
}

const LARGEST_POINTER = 1024;

/** Writes work that cannot be pushed to a file, which outlasts the runner as part of the report folder. */
export async function writeBundle(repo: Repository, { ref, fork, branch, folder }: BundleRequest): Promise<Bundle> {
  const short = await repo.git.run(["rev-parse", "--short=8", ref]);
  const path = join(folder, `${branch.replaceAll("/", "-")}-${short}.bundle`);
  await repo.git.run(["bundle", "create", "--quiet", path, ref, `^${fork}`]);
  const restore = [`git fetch ${shellWord(path)} ${shellWord(`${ref}:refs/heads/${branch}-${short}`)}`];
  if (await copyLfsContent(repo, fork, ref, `${path}.lfs`)) {
    restore.push(`cp -R ${shellWord(`${path}.lfs/lfs`)} "$(git rev-parse --git-common-dir)"`);
  }
  return { path, restore: restore.join(" && ") };
}

/** A bundle holds only the pointers of Git LFS. */
async function copyLfsContent(repo: Repository, fork: string, ref: string, folder: string): Promise<boolean> {
  if (!hasLfs(repo)) return false;
  const ids = blobIds((await changesBetween(repo.git, fork, ref)).map(({ after }) => after));
  const sizes = await blobSizes(repo.git, ids);
  const small = await readBlobs(
    repo.git,
    ids.filter((_, index) => (sizes[index] ?? 0) < LARGEST_POINTER),
  );
  const sources = (await Promise.all([...small.values()].map((blob) => lfsContentPath(repo, blob)))).flatMap(
    (path) => path ?? [],
  );
  for (const source of sources) {
    const target = join(lfsStore(folder), relative(lfsStore(repo.commonDir), source));
    await mkdir(dirname(target), { recursive: true });
    await copyFile(source, target);
  }
  return sources.length > 0;
}
