// Git leaves a checkout half written if the disk fills up or it is killed. So a journal comes first, by which this
// process or the next can undo the update. All here needs the repository's lock.

import { copyFile, link, mkdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { hasCode } from "../../contract/errors.js";
import { listed } from "../../contract/wording.js";
import { filtersAt, filtersOf } from "../../git/filters.js";
import type { Git } from "../../git/git.js";
import { online } from "../../git/remote/online.js";
import { type Checkout, gitIn, type Repo, recordsPath } from "../../git/repository.js";
import { isSparse, SPARSE } from "../../git/sparse.js";
import { changedPaths } from "../../git/trees.js";
import { folderMark, killTree, newMark } from "../../sandbox/process-tree.js";
import { INSIDE_VARIABLE } from "../../sandbox/sandbox.js";
import { DiskFull } from "../../system/disk-full.js";
import { entryAt, ifPresent, isDiskFull, plainEntryAt, readIfPresent, writeAtomically } from "../../system/files.js";
import { removeTree } from "../../system/remove-tree.js";
import { readStored } from "../../system/stored.js";
import { copyIndex } from "../../worktree/private-git/git-folder.js";
import { restoreCheckout } from "./restore-checkout.js";

const journalSchema = z.object({
  version: z.literal(1),
  checkout: z.object({ path: z.string(), gitDir: z.string(), commonDir: z.string() }),
  from: z.string(),
  to: z.string(),
  /** The changed paths that had no file beforehand. Null while no file can have been written. */
  missing: z.array(z.string()).nullable(),
});

// Git's own index.lock is empty, or an index.
const OWN_LOCK = "Offshoot is updating this checkout. If it was killed, `offshoot sweep` puts the checkout right.\n";
const LOCK_TRIES = 100;
const REFUSAL =
  /^(Your local changes to|The following untracked|Updating the following directories|(Untracked working tree file|Entry) '.*' would be|you need to resolve your current index|Merging is not possible)/m;

const folderOf = (repo: Repo): string => recordsPath(repo, "checkout-update");
const journalOf = (repo: Repo): string => join(folderOf(repo), "journal.json");

/** Takes a person's checkout from one commit to a later one. Unless it is kept, disposing of it undoes it. */
export class CheckoutUpdate implements AsyncDisposable {
  private isKept = false;

  constructor(
    private readonly repo: Repo,
    private readonly checkout: Checkout,
    private readonly from: string,
    private readonly to: string,
  ) {}

  /** Keeps the person's git out, by git's own means. Gives why it could not. */
  async lockIndex(): Promise<string | null> {
    await this.writeJournal(null);
    const path = join(this.checkout.gitDir, "index.lock");
    for (let tries = 0; tries < LOCK_TRIES; tries++) {
      try {
        // Linked into place, so that neither a kill nor a full disk leaves a lock that does not say whose it is.
        await writeFile(join(folderOf(this.repo), "lock"), OWN_LOCK);
        await link(join(folderOf(this.repo), "lock"), path).catch((error: unknown) =>
          hasCode(error, "EEXIST") ? Promise.reject(error) : writeFile(path, OWN_LOCK, { flag: "wx" }),
        );
        return null;
      } catch (error) {
        if (!hasCode(error, "EEXIST")) throw error;
        await sleep(20);
      }
    }
    return `another git is at work in ${this.checkout.path}.\nWait for it, or delete ${path} if there is none`;
  }

  /** Updates the files and the index round the person's uncommitted work. Gives why it could not. */
  async writeFiles(): Promise<string | null> {
    const { repo, checkout, from, to } = this;
    const gitDir = join(folderOf(repo), "git");
    const [git, paths] = await Promise.all([this.detachedGit(gitDir), changedPaths(repo.git, from, to)]);
    const runs = filtersOf(repo);
    const filtered =
      runs.length > 0 ? [...(await filtersAt(repo, to, paths))].filter(([, name]) => runs.includes(name)) : [];
    if (filtered.length > 0)
      return `it is checked out at ${checkout.path}, where Offshoot cannot run the git filter of ${listed(filtered.map(([path]) => path))}.\nSwitch that checkout to another branch or update it yourself`;
    const entries = await Promise.all(paths.map((path) => plainEntryAt(join(checkout.path, path))));
    await this.writeJournal(paths.filter((_, index) => !entries[index]));

    // Git refuses, and changes nothing, if an edited, untracked or ignored file is in the way.
    const flags = ["--ff-only", "--quiet", "--no-autostash", "--no-overwrite-ignore", "--no-verify-signatures"];
    const env = { [INSIDE_VARIABLE]: newMark(folderOf(repo)) };
    const { code, stderr } = await git.attempt(["merge", ...flags, to], {
      config: (await isSparse(repo, checkout)) ? SPARSE : [],
      env,
    });
    if (code === 0) {
      await rename(join(gitDir, "index"), join(checkout.gitDir, "index"));
      return null;
    }
    const said = stderr.replace(/^(error|fatal): |^(hint:|Please |Aborting).*/gm, "").trim();
    if (REFUSAL.test(said)) {
      await this.writeJournal(null);
      return `it is checked out at ${checkout.path}, where git says: ${said}\nCommit or stash that`;
    }
    if (await isDiskFull(checkout.path)) throw new DiskFull(`No space left on device for ${checkout.path}: ${said}`);
    return `its checkout at ${checkout.path} could not be written: ${said}\nPut that right`;
  }

  keep(): void {
    this.isKept = true;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    if (!this.isKept) return void (await undoUpdate(this.repo));
    await unlockIndex(this.checkout);
    await removeTree(folderOf(this.repo));
  }

  private writeJournal(missing: string[] | null): Promise<void> {
    const { from, to } = this;
    const { path, gitDir, commonDir } = this.checkout;
    const journal: z.infer<typeof journalSchema> = {
      version: 1,
      checkout: { path, gitDir, commonDir },
      from,
      to,
      missing,
    };
    return writeAtomically(journalOf(this.repo), JSON.stringify(journal));
  }

  /** Git for the person's files, with a copy of their index and a HEAD of its own, so that it can move no branch. */
  private async detachedGit(gitDir: string): Promise<Git> {
    const { repo, checkout, from } = this;
    await mkdir(join(gitDir, "info"), { recursive: true });
    await writeFile(join(gitDir, "commondir"), `${repo.commonDir}\n`);
    await copyIndex(checkout.gitDir, gitDir);
    for (const name of ["config.worktree", "info/sparse-checkout"])
      await ifPresent(copyFile(join(checkout.gitDir, name), join(gitDir, name)));
    const git = online(repo, gitIn(repo, { path: checkout.path, gitDir }));
    if (await entryAt(join(repo.commonDir, "reftable"))) {
      await writeFile(join(gitDir, "HEAD"), "ref: refs/heads/.invalid\n");
      await mkdir(join(gitDir, "reftable"));
      await git.run(["update-ref", "--no-deref", "HEAD", from]);
    } else await writeFile(join(gitDir, "HEAD"), `${from}\n`);
    return git;
  }
}

export async function hasUnfinishedUpdate(repo: Repo): Promise<boolean> {
  return (await entryAt(folderOf(repo))) !== null;
}

/** Undoes an update that did not reach its end, if there is one. Gives what its owner should know. */
export async function undoUpdate(repo: Repo): Promise<string | null> {
  const journal = await readStored(journalOf(repo), journalSchema);
  let warning: string | null = null;
  if (journal && (await entryAt(journal.checkout.gitDir))) {
    const { checkout, missing } = journal;
    // Git may have outlived the Offshoot that started it.
    killTree({ mark: folderMark(folderOf(repo)) });
    // The copy is moved into place last. Without the lock, a person may have staged the half-written files.
    const isIndexAsItWas = (await unlockIndex(checkout)) && (await entryAt(join(folderOf(repo), "git/index"))) !== null;
    const since = (await entryAt(journalOf(repo)))?.mtimeMs ?? 0;
    const isThere = missing && (await entryAt(checkout.path));
    const { restored = [], edited = [] } = isThere
      ? await restoreCheckout(repo, { ...journal, missing, since, isIndexAsItWas })
      : {};
    const sentences = [
      restored.length > 0 && `These files are as they were before: ${listed(restored)}.`,
      edited.length > 0 && `These have been edited since, and are left as they are: ${listed(edited)}.`,
    ].filter(Boolean);
    if (sentences.length > 0) warning = `An earlier run left ${checkout.path} half updated. ${sentences.join(" ")}`;
  }
  await removeTree(folderOf(repo));
  return warning;
}

/** Says whether the lock was still Offshoot's. */
async function unlockIndex({ gitDir }: Checkout): Promise<boolean> {
  const isOwn = (await readIfPresent(join(gitDir, "index.lock"))) === OWN_LOCK;
  if (isOwn) await rm(join(gitDir, "index.lock"));
  return isOwn;
}
