import { readFile, readlink, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type Git, GitError, joinTerminated } from "../../git/git.js";
import { gitWithRemoteAccess } from "../../git/remote/online.js";
import { type Checkout, gitIn, type Repo } from "../../git/repository.js";
import { changedPaths, changesBetween, type FileChange, SUBMODULE_MODE } from "../../git/trees.js";
import { DiskFull } from "../../system/disk-full.js";
import { isDiskFull, removeEmptyFolders, symlinkFreeEntryAt } from "../../system/files.js";

const BLOCK_BYTES = 512;

/** An update of a checkout from one commit to another, which may have been interrupted at any point. */
interface InterruptedUpdate {
  checkout: Checkout;
  from: string;
  to: string;
  /** The changed paths that had no file before the update. */
  missing: readonly string[];
  /** When the update began, by the file system's clock. */
  since: number;
  isIndexUnchanged: boolean;
}

export interface Restored {
  /** The paths that are as they were before the update. */
  restored: string[];
  /** The paths that a person has edited since the update, which are left alone. */
  edited: string[];
}

/** Undoes what an interrupted update wrote. Only content that git has is deleted, so a person's later edit stays. */
export async function restoreCheckout(repo: Repo, update: InterruptedUpdate): Promise<Restored> {
  const { checkout, from, to } = update;
  const git = gitWithRemoteAccess(repo, gitIn(repo, checkout));

  // Paths that HEAD has changed are skipped: the branch may have moved after all, or the person may have committed.
  const committed = new Set(await changedPaths(git, from, "HEAD"));
  const allChanges = await changesBetween(git, from, to);
  const changes = allChanges.filter(({ path }) => !committed.has(path));

  // Files are deleted before any is written, since the disk may be full.
  const { deleted, edited } = await deleteWrittenFiles(git, update, changes);
  if (!update.isIndexUnchanged) await unstage(git, changes, to);
  const rewritten = await checkOutDeletedFiles(git, update, changes);

  return { restored: [...new Set([...deleted, ...rewritten])], edited };
}

async function deleteWrittenFiles(
  git: Git,
  { checkout, since }: InterruptedUpdate,
  changes: readonly FileChange[],
): Promise<{ deleted: string[]; edited: string[] }> {
  const deleted: string[] = [];
  const edited: string[] = [];

  for (const change of changes) {
    const path = join(checkout.path, change.path);
    const entry = await symlinkFreeEntryAt(path);

    if (entry && !entry.isDirectory() && entry.ctimeMs >= since) {
      const content = await readFileOrLink(path, entry.isSymbolicLink());
      if (await isContentFromGit(git, change, content)) {
        await rm(path);
        deleted.push(change.path);
      } else {
        edited.push(change.path);
      }
    }

    if (!change.before) {
      const folder = entry?.isDirectory() ? path : dirname(path);
      await removeEmptyFolders(folder, checkout.path);
    }
  }
  return { deleted, edited };
}

function readFileOrLink(path: string, isLink: boolean): Promise<Buffer> {
  if (isLink) return readlink(path, "buffer");
  return readFile(path);
}

/** Whether `content` is the file's old or new content, either whole or as far as an interrupted write got. */
async function isContentFromGit(git: Git, { path, before, after }: FileChange, content: Buffer): Promise<boolean> {
  // A write that was interrupted leaves a whole number of disk blocks, so only a file of such a size may be a partial
  // copy. This tells it from a file that a person shortened, which hardly ever has such a size.
  const mayBeTruncated = content.length % BLOCK_BYTES === 0;

  for (const entry of [after, before]) {
    if (!entry || entry.mode === SUBMODULE_MODE) continue;

    const { stdout } = await git.tryRun(["cat-file", "--filters", `--path=${path}`, entry.id]);
    const expected = mayBeTruncated ? stdout.subarray(0, content.length) : stdout;
    if (expected.equals(content)) return true;
  }
  return false;
}

/** Unstages the files that are staged with the content that the update wrote. Other staged changes stay. */
async function unstage(git: Git, changes: readonly FileChange[], to: string): Promise<void> {
  const diffIndex = ["diff-index", "--cached", "--name-only", "-z", "--no-renames", to, "--"];
  const differsFromUpdate = new Set(await git.fields(diffIndex));
  const staged = changes.map(({ path }) => path).filter((path) => !differsFromUpdate.has(path));
  if (staged.length === 0) return;

  const flags = ["--quiet", "--no-refresh", "--pathspec-from-file=-", "--pathspec-file-nul"];
  await git.run(["reset", ...flags, "HEAD"], { input: joinTerminated(staged, "\0") });
}

/** Writes back each file that existed before the update and is gone now, and returns their paths. */
async function checkOutDeletedFiles(
  git: Git,
  update: InterruptedUpdate,
  changes: readonly FileChange[],
): Promise<string[]> {
  const { checkout } = update;
  const missingBefore = new Set(update.missing);

  const gone: string[] = [];
  for (const { path, before } of changes) {
    if (!before || missingBefore.has(path)) continue;
    if (!(await symlinkFreeEntryAt(join(checkout.path, path)))) gone.push(path);
  }

  const args = ["checkout-index", "-z", "--stdin"];
  const written = await git.tryRun(args, { input: joinTerminated(gone, "\0") });
  if (written.code === 0) return gone;

  // Only a full disk is worth another try later. Any other failure would recur, and `git status` shows what it left.
  if (await isDiskFull(checkout.path)) {
    throw new DiskFull(
      `No space left on device to put ${checkout.path} back as it was. Free some space, and the next run or \`sweep\` will restore it: ${new GitError(args, written).message}`,
    );
  }
  return gone;
}
