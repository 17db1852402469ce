import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { copyFile, mkdir, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { entryAt, isSymlinkFreePath, walk } from "../system/files.js";
import { gitWithRemoteAccess } from "./remote/online.js";
import { ACCEPTED, type PushAnswer, remoteCallLimits, remoteName } from "./remote/remote.js";
import type { Repo } from "./repository.js";

// Git LFS commits a short pointer in place of a file. The pointer names the file's content by its SHA-256, the "oid".
const POINTER = /^version https:\/\/git-lfs\S+\noid sha256:([\da-f]{64})\n/;
const POINTER_HEADER_BYTES = 200;
const OID = /^[\da-f]{64}$/;

export function hasLfs(repo: Repo): boolean {
  return repo.config.has("filter.lfs.clean");
}

/** Returns the folder in which Git LFS stores the content of files. */
export function lfsStore(gitDir: string): string {
  return join(gitDir, "lfs", "objects");
}

function lfsObjectPath(gitDir: string, oid: string): string {
  return join(lfsStore(gitDir), oid.slice(0, 2), oid.slice(2, 4), oid);
}

/**
 * Returns the path of the content that a Git LFS pointer names. Null if `blob` is no pointer or the content is missing.
 */
export async function lfsContentPath(repo: Repo, blob: Buffer): Promise<string | null> {
  const oid = POINTER.exec(blob.toString("latin1", 0, POINTER_HEADER_BYTES))?.[1];
  if (!oid) return null;

  const path = lfsObjectPath(repo.commonDir, oid);
  if (!(await entryAt(path))) return null;
  return path;
}

/**
 * Copies Git LFS content out of an untrusted git folder. Only regular files whose name matches their hash are copied.
 */
export async function importLfsObjects(fromGitDir: string, toGitDir: string): Promise<void> {
  const store = lfsStore(fromGitDir);
  if (!(await isSymlinkFreePath(store))) return;

  for await (const { path, entry } of walk(store)) {
    const oid = entry.name;
    if (!entry.isFile() || !OID.test(oid)) continue;

    const source = join(store, path);
    const target = lfsObjectPath(toGitDir, oid);
    if (await entryAt(target)) continue;

    if ((await sha256OfFile(source)) === oid) await copyAtomically(source, target);
  }
}

async function sha256OfFile(path: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
}

async function copyAtomically(source: string, target: string): Promise<void> {
  const tempPath = `${target}.${process.pid}.tmp`;
  await mkdir(dirname(target), { recursive: true });
  await copyFile(source, tempPath);
  await rename(tempPath, target);
}

/**
 * Uploads the Git LFS content of a commit. Git's pre-push hook normally does this, but Offshoot runs no hooks.
 */
export async function pushLfsObjects(repo: Repo, commit: string, signal?: AbortSignal): Promise<PushAnswer> {
  if (!hasLfs(repo)) return ACCEPTED;
  if (!(await entryAt(lfsStore(repo.commonDir)))) return ACCEPTED;

  const { code, stderr } = await gitWithRemoteAccess(repo).tryRun(["lfs", "push", remoteName(repo), commit], {
    // If lfs.locksverify is not set, git-lfs writes what it learns about the server into the repository's config.
    config: [["lfs.locksverify", "false"]],
    ...remoteCallLimits(signal),
  });
  if (code !== 0) return { kind: "refused", cause: `Git LFS could not upload: ${stderr}` };
  return ACCEPTED;
}
