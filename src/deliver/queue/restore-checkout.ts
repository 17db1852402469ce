import { readFile, readlink, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type Git, GitError, terminated } from "../../git/git.js";
import { online } from "../../git/remote/online.js";
import { type Checkout, gitIn, type Repo } from "../../git/repository.js";
import { changedPaths, changesBetween, type FileChange, SUBMODULE_MODE } from "../../git/trees.js";
import { DiskFull } from "../../system/disk-full.js";
import { isDiskFull, plainEntryAt, removeEmptyFolders } from "../../system/files.js";

const BLOCK_BYTES = 512;

/** An update of a checkout that may have been cut short anywhere. */
export interface CutShort {
  checkout: Checkout;
  from: string;
  to: string;
  /** The changed paths that had no file beforehand. */
  missing: readonly string[];
  /** When it began, by the file system's clock. */
  since: number;
  isIndexAsItWas: boolean;
}

/** Takes back what the update wrote. It deletes only content that is in git, so a person's later edit stays. */
export async function restoreCheckout(repo: Repo, update: CutShort): Promise<{ restored: string[]; edited: string[] }> {
  const { checkout, from, to, since } = update;
  const git = online(repo, gitIn(repo, checkout));
  // The branch may have moved after all, or the person may have committed.
  const settled = new Set(await changedPaths(git, from, "HEAD"));
  const changes = (await changesBetween(git, from, to)).filter(({ path }) => !settled.has(path));
  const missing = new Set(update.missing);
  const restored = new Set<string>();
  const edited: string[] = [];

  // Deleting comes first, since it makes room.
  for (const change of changes) {
    const path = join(checkout.path, change.path);
    const entry = await plainEntryAt(path);
    if (entry && !entry.isDirectory() && entry.ctimeMs >= since) {
      const content = await (entry.isSymbolicLink() ? readlink(path, "buffer") : readFile(path));
      if (await isStartOfEither(git, change, content)) await rm(path).then(() => restored.add(change.path));
      else edited.push(change.path);
    }
    if (!change.before) await removeEmptyFolders(entry?.isDirectory() ? path : dirname(path), checkout.path);
  }

  if (!update.isIndexAsItWas) await unstage(git, changes, to);

  const gone: string[] = [];
  for (const { path, before } of changes)
    if (before && !missing.has(path) && !(await plainEntryAt(join(checkout.path, path)))) gone.push(path);
  const args = ["checkout-index", "-z", "--stdin"];
  const written = await git.attempt(args, { input: terminated(gone, "\0") });
  // Any other failure would be there at every later try too, and `git status` shows what it left.
  if (written.code !== 0 && (await isDiskFull(checkout.path)))
    throw new DiskFull(
      `No space left on device to put ${checkout.path} back as it was. The next run or \`sweep\` does that: ${new GitError(args, written).message}`,
    );
  return { restored: [...new Set([...restored, ...gone])], edited };
}

async function unstage(git: Git, changes: readonly FileChange[], to: string): Promise<void> {
  const unlikeNew = new Set(
    await git.fields(["diff-index", "--cached", "--name-only", "-z", "--no-renames", to, "--"]),
  );
  const staged = changes.map(({ path }) => path).filter((path) => !unlikeNew.has(path));
  const flags = ["--quiet", "--no-refresh", "--pathspec-from-file=-", "--pathspec-file-nul"];
  if (staged.length > 0) await git.run(["reset", ...flags, "HEAD"], { input: terminated(staged, "\0") });
}

/** Whether this is a file's old or new content, whole or as far as it was written. */
async function isStartOfEither(git: Git, { path, before, after }: FileChange, content: Buffer): Promise<boolean> {
  for (const entry of [after, before]) {
    if (!entry || entry.mode === SUBMODULE_MODE) continue;
    const { stdout } = await git.attempt(["cat-file", "--filters", `--path=${path}`, entry.id]);
    // A write is cut at the end of a block. A file that a person has shortened hardly ever ends there.
    const expected = content.length % BLOCK_BYTES === 0 ? stdout.subarray(0, content.length) : stdout;
    if (expected.equals(content)) return true;
  }
  return false;
}
