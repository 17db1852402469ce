// Updates a person's checkout when work lands on its branch. Git leaves a checkout half written if the disk fills up
// or git is killed, so a journal is written first, from which this process or the next can undo the update.
// Callers must hold the repository's lock.

import { copyFile, link, mkdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { hasErrorCode } from "../../contract/errors.js";
import { formatList } from "../../contract/wording.js";
import { configuredFilters, filtersAt } from "../../git/filters.js";
import type { Git } from "../../git/git.js";
import { gitWithRemoteAccess } from "../../git/remote/online.js";
import { type Checkout, gitIn, type Repo, recordsPath } from "../../git/repository.js";
import { isSparse, SPARSE_CHECKOUT_CONFIG } from "../../git/sparse.js";
import { changedPaths } from "../../git/trees.js";
import { folderMark, killTree, newMark } from "../../sandbox/process-tree.js";
import { INSIDE_VARIABLE } from "../../sandbox/sandbox.js";
import { DiskFull } from "../../system/disk-full.js";
import {
  entryAt,
  ifPresent,
  isDiskFull,
  readIfPresent,
  symlinkFreeEntryAt,
  writeAtomically,
} from "../../system/files.js";
import { removeTree } from "../../system/remove-tree.js";
import { readStored } from "../../system/stored.js";
import { copyIndex } from "../../worktree/private-git/git-folder.js";
import type { Restored } from "./restore-checkout.js";
import { restoreCheckout } from "./restore-checkout.js";

/** Something in a checkout that keeps its branch from being moved. `advice` tells the user what to do about it. */
export interface Obstacle {
  kind: "in-use";
  cause: string;
  advice: string;
}

const journalSchema = z.object({
  version: z.literal(1),
  checkout: z.object({ path: z.string(), gitDir: z.string(), commonDir: z.string() }),
  from: z.string(),
  to: z.string(),
  /**
   * Of the paths that the update changes, those that did not exist before it. Null until the update is about to write
   * files, which means that there is nothing to undo.
   */
  missing: z.array(z.string()).nullable(),
});

type Journal = z.infer<typeof journalSchema>;

// Offshoot writes this text into index.lock, and recognises its own lock file by it, so the text must never change. A
// lock file that git made is empty, or holds an index.
const OWN_LOCK = "Offshoot is updating this checkout. If it was killed, `offshoot sweep` puts the checkout right.\n";
const LOCK_TRIES = 100;
const LOCK_RETRY_MS = 20;

/** The errors with which git refuses a merge, before it changes anything, because of uncommitted work. */
const UNCOMMITTED_WORK_ERROR =
  /^(Your local changes to|The following untracked|Updating the following directories|(Untracked working tree file|Entry) '.*' would be|you need to resolve your current index|Merging is not possible)/m;
/** Matches the parts of git's error output that are not shown to the user, such as "error: " and lines of hints. */
const GIT_BOILERPLATE = /^(error|fatal): |^(hint:|Please |Aborting).*/gm;

const updateFolder = (repo: Repo): string => recordsPath(repo, "checkout-update");
const journalPath = (repo: Repo): string => join(updateFolder(repo), "journal.json");

/** Takes a person's checkout from one commit to a later one. Disposal undoes the update unless `keep` was called. */
export class CheckoutUpdate implements AsyncDisposable {
  private isKept = false;

  constructor(
    private readonly repo: Repo,
    private readonly checkout: Checkout,
    private readonly from: string,
    private readonly to: string,
  ) {}

  /** Takes git's own index.lock, so that the person's git commands cannot change the checkout during the update. */
  async lockIndex(): Promise<{ kind: "locked" } | Obstacle> {
    await this.writeJournal(null);

    const lockPath = join(this.checkout.gitDir, "index.lock");
    for (let tries = 0; tries < LOCK_TRIES; tries++) {
      try {
        await this.createLockFile(lockPath);
        return { kind: "locked" };
      } catch (error) {
        if (!hasErrorCode(error, "EEXIST")) throw error;
        await sleep(LOCK_RETRY_MS);
      }
    }

    return {
      kind: "in-use",
      cause: `another git is at work in ${this.checkout.path}.`,
      advice: `Wait for that git command to end, or delete ${lockPath} if none is running`,
    };
  }

  /** Updates the files and the index, and leaves the person's uncommitted work as it is. */
  async writeFiles(): Promise<{ kind: "written" } | Obstacle> {
    const { repo, checkout, from, to } = this;
    const gitDir = join(updateFolder(repo), "git");
    const [git, paths] = await Promise.all([this.createDetachedGit(gitDir), changedPaths(repo.git, from, to)]);

    const filtered = await this.pathsWithFilters(paths);
    if (filtered.length > 0) {
      return {
        kind: "in-use",
        cause: `that branch is checked out at ${checkout.path}, where Offshoot cannot run the git filter of ${formatList(filtered)}.`,
        advice: "Switch that checkout to another branch, or update it yourself",
      };
    }

    const entries = await Promise.all(paths.map((path) => symlinkFreeEntryAt(join(checkout.path, path))));
    await this.writeJournal(paths.filter((_, index) => !entries[index]));

    // With these flags, git refuses and changes nothing if it would overwrite an edited, untracked or ignored file.
    const flags = ["--ff-only", "--quiet", "--no-autostash", "--no-overwrite-ignore", "--no-verify-signatures"];
    const env = { [INSIDE_VARIABLE]: newMark(updateFolder(repo)) };
    const config = (await isSparse(repo, checkout)) ? SPARSE_CHECKOUT_CONFIG : [];
    const { code, stderr } = await git.tryRun(["merge", ...flags, to], { config, env });
    if (code !== 0) return this.handleFailedMerge(stderr);

    await rename(join(gitDir, "index"), join(checkout.gitDir, "index"));
    return { kind: "written" };
  }

  keep(): void {
    this.isKept = true;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    if (this.isKept) {
      await unlockIndex(this.checkout);
      await removeTree(updateFolder(this.repo));
    } else {
      await undoCheckoutUpdate(this.repo);
    }
  }

  /**
   * Writes the lock file under another name and then hard-links it into place. A kill or a full disk thus cannot leave
   * an empty index.lock, which Offshoot would not recognise as its own and so never remove.
   */
  private async createLockFile(lockPath: string): Promise<void> {
    const source = join(updateFolder(this.repo), "lock");
    await writeFile(source, OWN_LOCK);

    try {
      await link(source, lockPath);
    } catch (error) {
      if (hasErrorCode(error, "EEXIST")) throw error;
      // Some file systems have no hard links.
      await writeFile(lockPath, OWN_LOCK, { flag: "wx" });
    }
  }

  /** Returns those of the paths that git would pass through a filter program, which Offshoot does not run. */
  private async pathsWithFilters(paths: string[]): Promise<string[]> {
    const configured = configuredFilters(this.repo);
    if (configured.length === 0) return [];

    const filterByPath = await filtersAt(this.repo, this.to, paths);
    return [...filterByPath].filter(([, filter]) => configured.includes(filter)).map(([path]) => path);
  }

  private async handleFailedMerge(stderr: string): Promise<Obstacle> {
    const { path } = this.checkout;
    const gitError = stderr.replace(GIT_BOILERPLATE, "").trim();

    if (UNCOMMITTED_WORK_ERROR.test(gitError)) {
      await this.writeJournal(null);
      const cause = `that branch is checked out at ${path}, where git says: ${gitError}`;
      return { kind: "in-use", cause, advice: "Commit or stash those changes" };
    }

    if (await isDiskFull(path)) throw new DiskFull(`No space left on device for ${path}: ${gitError}`);

    const cause = `that branch's checkout at ${path} could not be written: ${gitError}`;
    return { kind: "in-use", cause, advice: "Fix what git reports" };
  }

  private writeJournal(missing: string[] | null): Promise<void> {
    const { from, to } = this;
    const { path, gitDir, commonDir } = this.checkout;
    const journal: Journal = { version: 1, checkout: { path, gitDir, commonDir }, from, to, missing };
    return writeAtomically(journalPath(this.repo), JSON.stringify(journal));
  }

  /**
   * Sets up a git that works on the person's files with a copy of their index. Its HEAD is detached, so it cannot move
   * any branch.
   */
  private async createDetachedGit(gitDir: string): Promise<Git> {
    const { repo, checkout, from } = this;
    await mkdir(join(gitDir, "info"), { recursive: true });
    await writeFile(join(gitDir, "commondir"), `${repo.commonDir}\n`);
    await copyIndex(checkout.gitDir, gitDir);
    for (const name of ["config.worktree", "info/sparse-checkout"]) {
      await ifPresent(copyFile(join(checkout.gitDir, name), join(gitDir, name)));
    }

    const git = gitWithRemoteAccess(repo, gitIn(repo, { path: checkout.path, gitDir }));
    const usesReftable = await entryAt(join(repo.commonDir, "reftable"));
    if (usesReftable) {
      await writeFile(join(gitDir, "HEAD"), "ref: refs/heads/.invalid\n");
      await mkdir(join(gitDir, "reftable"));
      await git.run(["update-ref", "--no-deref", "HEAD", from]);
    } else {
      await writeFile(join(gitDir, "HEAD"), `${from}\n`);
    }
    return git;
  }
}

export async function hasUnfinishedCheckoutUpdate(repo: Repo): Promise<boolean> {
  return (await entryAt(updateFolder(repo))) !== null;
}

/**
 * Undoes an interrupted update of a checkout, if there is one. Returns a warning for the user if files were affected.
 */
export async function undoCheckoutUpdate(repo: Repo): Promise<string | null> {
  const journal = await readStored(journalPath(repo), journalSchema);

  let warning: string | null = null;
  if (journal) {
    const files = await restoreFromJournal(repo, journal);
    if (files) warning = describeRestore(journal.checkout.path, files);
  }

  await removeTree(updateFolder(repo));
  return warning;
}

/** Returns null if the checkout is gone, or if the update had not begun to write files. */
async function restoreFromJournal(repo: Repo, journal: Journal): Promise<Restored | null> {
  const { checkout, missing } = journal;
  if (!(await entryAt(checkout.gitDir))) return null;

  // The git that wrote the files may have outlived the Offshoot that started it.
  killTree({ mark: folderMark(updateFolder(repo)) });

  // The index is known to be untouched only if Offshoot's index.lock was still there. If somebody deleted that lock,
  // they may also have staged the half-written files.
  let isIndexUnchanged = await unlockIndex(checkout);
  if (isIndexUnchanged) {
    // The update works on a copy of the index, and replaces the real index with it as its last step. So if the copy is
    // still here, the real index has not changed.
    isIndexUnchanged = (await entryAt(join(updateFolder(repo), "git/index"))) !== null;
  }

  const journalFile = await entryAt(journalPath(repo));
  const since = journalFile?.mtimeMs ?? 0;
  if (!missing) return null;
  if (!(await entryAt(checkout.path))) return null;
  return restoreCheckout(repo, { ...journal, missing, since, isIndexUnchanged });
}

function describeRestore(checkoutPath: string, { restored, edited }: Restored): string | null {
  if (restored.length === 0 && edited.length === 0) return null;

  const sentences = [`An earlier run left ${checkoutPath} half updated.`];
  if (restored.length > 0) {
    sentences.push(`Offshoot has put these files back as they were before: ${formatList(restored)}.`);
  }
  if (edited.length > 0) {
    sentences.push(`These files have been edited since, and are left as they are: ${formatList(edited)}.`);
  }
  return sentences.join(" ");
}

/** Removes the checkout's index.lock if it is Offshoot's, and returns whether it was. */
async function unlockIndex({ gitDir }: Checkout): Promise<boolean> {
  const lockPath = join(gitDir, "index.lock");
  const isOwn = (await readIfPresent(lockPath)) === OWN_LOCK;
  if (isOwn) await rm(lockPath);
  return isOwn;
}
