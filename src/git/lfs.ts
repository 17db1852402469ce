import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { copyFile, mkdir, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { entryAt, isPlainPath, walk } from "../system/files.js";
import { online } from "./remote/online.js";
import { callLimits } from "./remote/remote.js";
import type { Repo } from "./repository.js";

export function hasLfs(repo: Repo): boolean {
  return repo.config.has("filter.lfs.clean");
}

export function lfsStore(gitDir: string): string {
  return join(gitDir, "lfs", "objects");
}

function lfsObjectPath(gitDir: string, oid: string): string {
  return join(lfsStore(gitDir), oid.slice(0, 2), oid.slice(2, 4), oid);
}

/** The file that a blob points to, if the blob is a Git LFS pointer and the repository has that file. */
export async function lfsContentPath(repo: Repo, blob: Buffer): Promise<string | null> {
  const pointer = /^version https:\/\/git-lfs\S+\noid sha256:([\da-f]{64})\n/.exec(blob.toString("latin1", 0, 200));
  const path = pointer?.[1] && lfsObjectPath(repo.commonDir, pointer[1]);
  return path && (await entryAt(path)) ? path : null;
}

/** Copies LFS content out of a git folder that is not trusted: only plain files that match their hash. */
export async function importLfsObjects(fromGitDir: string, toGitDir: string): Promise<void> {
  const store = lfsStore(fromGitDir);
  if (!(await isPlainPath(store))) return;
  for await (const { path, entry } of walk(store)) {
    const target = lfsObjectPath(toGitDir, entry.name);
    if (!entry.isFile() || !/^[\da-f]{64}$/.test(entry.name) || (await entryAt(target))) continue;
    const hash = createHash("sha256");
    await pipeline(createReadStream(join(store, path)), hash);
    if (hash.digest("hex") !== entry.name) continue;
    await mkdir(dirname(target), { recursive: true });
    await copyFile(join(store, path), `${target}.${process.pid}.tmp`);
    await rename(`${target}.${process.pid}.tmp`, target);
  }
}

/** Uploads the LFS content of a commit, as the pre-push hook would if hooks ran. Gives the error, or null. */
export async function pushLfsObjects(repo: Repo, commit: string, signal?: AbortSignal): Promise<string | null> {
  if (!hasLfs(repo) || !(await entryAt(lfsStore(repo.commonDir)))) return null;
  const pushed = await online(repo).attempt(["lfs", "push", repo.remote ?? "origin", commit], {
    // With this unset, git-lfs writes what it learns about the server into the repository's config.
    config: [["lfs.locksverify", "false"]],
    ...callLimits(signal),
  });
  return pushed.code === 0 ? null : `Git LFS could not upload: ${pushed.stderr}`;
}
