import { chmodSync, lstatSync, readdirSync, renameSync, rmdirSync, unlinkSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { type Checkout, gitIn, type Repo } from "../git/repository.js";
import { changedPaths } from "../git/trees.js";
import { entryAt } from "../system/files.js";
import { removeTree } from "../system/remove-tree.js";
import { type TempFolder, tempFolder } from "../system/scratch.js";
import { checkOut } from "./checkout.js";
import { copyIndex } from "./private-git/git-folder.js";
import { type Touched, timeAfterWrites, touchedSince } from "./touched.js";

interface PooledCheckout {
  /** The temporary folder that holds the used checkout: git's `index` file, and the working files in `files/`. */
  temp: TempFolder;
  commit: string;
  /** Lists all that has changed since the files were checked out. Returns null if that cannot be told. */
  touched(): Promise<Touched[] | null>;
}

interface Taking {
  /** Whether this checkout is made for the pool, and so takes none from it. */
  isPrefill?: boolean;
  /** Is called at the moment that a used checkout leaves the pool, before anybody else can find the pool empty. */
  onTaken?(): void;
}

// This is the size of an index of about 100 files. Checking out fewer files is faster than cleaning them for reuse.
const MIN_INDEX_BYTES = 8000;
// In a checkout of about 1,000 files, starting a program to search them saves more than it costs.
const LARGE_INDEX_BYTES = 80_000;
// Making a new checkout and deleting it later costs about this many times as much as checking it out.
const LIFETIME_COST_FACTOR = 4;
const PERMISSION_BITS = 0o7777;
const GIT_ATTRIBUTES = /(^|\/)\.gitattributes$/;
const DOT_GIT = /(^|\/)\.git$/;

/**
 * A pool of used checkouts, reused to avoid a full checkout and a deletion for each ticket and each `verify`.
 * Twelve tickets on 50,000 files take three times as long without it.
 */
export class CheckoutPool implements AsyncDisposable {
  private readonly ready: PooledCheckout[] = [];
  /**
   * Maps a checkout's path to the time at which git finished writing its files. Any later write is somebody's change.
   */
  private readonly pristineAt = new Map<string, number | null>();
  private readonly deletions = new Set<Promise<void>>();
  /** Each function wakes a caller that is waiting for a checkout to be put into the pool. */
  private readonly waiting: (() => void)[] = [];
  private prefilling: Promise<void> | undefined;
  /** How many more checkouts this run will need. The pool stores no more than this, and deletes the others. */
  private demand = Number.POSITIVE_INFINITY;
  /** How many checkouts are about to be put into the pool. */
  private expected = 0;
  /** How long git last took to write all files from scratch. It limits how long a caller waits for a used checkout. */
  private checkoutMs = 0;

  constructor(private readonly scratch: string) {}

  /** Fills an empty checkout with the files of a commit, starting from a pooled checkout if there is one. */
  async checkOut(repo: Repo, checkout: Checkout, commit: string, { isPrefill, onTaken }: Taking = {}): Promise<void> {
    let isReused = false;
    if (!isPrefill) isReused = await this.takeInto(repo, checkout, commit, onTaken);

    const started = performance.now();
    await checkOut(repo, checkout, commit);
    if (!isReused) this.checkoutMs = performance.now() - started;

    await this.markPristine(checkout);
  }

  /** Returns true if the file times prove that a checkout is unchanged. False proves nothing, so ask git then. */
  async isUntouched(checkout: Checkout): Promise<boolean> {
    const pristineAt = this.pristineAt.get(checkout.path) ?? null;
    const touched = await touchedSince(checkout.path, pristineAt, await isLarge(checkout.gitDir));
    return touched?.length === 0;
  }

  /**
   * Runs `setTimes`, which must change only the timestamps of a checkout's files. The pool detects edits by timestamps,
   * so it would otherwise take all those files for edited.
   */
  async keepUntouched(checkout: Checkout, setTimes: () => Promise<void>): Promise<void> {
    const wasUntouched = await this.isUntouched(checkout);
    await setTimes();
    if (wasUntouched) await this.markPristine(checkout);
  }

  /**
   * Tells the pool how many more checkouts this run needs. A used checkout beyond that number is deleted as soon as it
   * is returned, so that the end of the run does not have to wait for its deletion.
   */
  limitDemand(count: number): void {
    this.demand = count;
  }

  /**
   * Tells the pool that a used checkout will soon be returned, so that a caller who needs one waits for it and does not
   * make a new one. Dispose of the result once the checkout has been returned, or will not be.
   */
  expectOne(): Disposable {
    this.expected += 1;
    return {
      [Symbol.dispose]: () => {
        this.expected -= 1;
        if (this.expected > 0) return;
        for (const wake of this.waiting.splice(0)) wake();
      },
    };
  }

  /**
   * Runs `make` in the background to put a first checkout into the pool. Does nothing if `example`, another checkout of
   * the same repository, is too small to be worth reusing or has submodules.
   */
  async prefill(example: Checkout, make: () => Promise<void>): Promise<void> {
    if (!(await isWorthPooling(example))) return;

    // Making a checkout ahead of time only saves time. If that fails, one is made later, when it is needed.
    this.prefilling ??= make().catch(() => {});
  }

  /**
   * Moves a checkout's folder into the pool. Returns false, and leaves the folder where it is, if it cannot be reused.
   */
  async put(checkout: Checkout, commit: string, isUntouched = false): Promise<boolean> {
    const pristineAt = this.pristineAt.get(checkout.path) ?? null;
    this.pristineAt.delete(checkout.path);
    if (pristineAt === null) return false;
    if (!(await isWorthPooling(checkout))) return false;

    const temp = await tempFolder(this.scratch);
    const files = join(temp.path, "files");
    try {
      await copyIndex(checkout.gitDir, temp.path);
      await rename(checkout.path, files);
    } catch {
      // The likely cause is that the checkout and the scratch folder are on different file systems.
      this.discard(temp.path);
      return false;
    }

    const touched = async (): Promise<Touched[] | null> => {
      if (isUntouched) return [];
      return touchedSince(files, pristineAt, await isLarge(temp.path));
    };
    if (this.ready.length < this.demand) this.ready.push({ temp, commit, touched });
    else this.discard(temp.path);

    const wake = this.waiting.shift();
    wake?.();
    return true;
  }

  /** Deletes a scratch folder in the background. A failure is ignored, since a later run deletes what is left. */
  discard(path: string): void {
    const deletion: Promise<void> = removeTree(path)
      .catch(() => {})
      .finally(() => this.deletions.delete(deletion));
    this.deletions.add(deletion);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.limitDemand(0);
    await this.prefilling;
    for (const { temp } of this.ready.splice(0)) this.discard(temp.path);
    await Promise.all(this.deletions);
  }

  private async markPristine({ path }: Checkout): Promise<void> {
    this.pristineAt.set(path, await timeAfterWrites(path));
  }

  /** Moves a pooled checkout's files and index into an empty checkout. Returns false if the pool has none that fits. */
  private async takeInto(repo: Repo, checkout: Checkout, commit: string, onTaken?: () => void): Promise<boolean> {
    await this.prefilling;
    const pooled = this.ready.pop() ?? (await this.waitForExpected());
    this.demand -= 1;
    if (!pooled) return false;
    onTaken?.();

    const files = join(pooled.temp.path, "files");
    const touched = await pooled.touched();
    try {
      if (!touched) return false;

      const changed = await changedPaths(repo.git, pooled.commit, commit);
      const paths = [...touched.map(({ path }) => path), ...changed];
      // A checkout cannot be reused if a `.gitattributes` file differs. That file can change the line endings or
      // filters of other files, and git would not write those files again.
      if (paths.some((path) => GIT_ATTRIBUTES.test(path))) return false;

      await deleteTouched(files, touched);
      replaceFolder(checkout.path, files);
    } catch {
      return false;
    } finally {
      const wereFilesMoved = !(await entryAt(files));
      if (wereFilesMoved) await copyIndex(pooled.temp.path, checkout.gitDir);
      this.discard(pooled.temp.path);
    }

    // Changed files were found by their timestamps and deleted. That misses the files in a folder that was moved, since
    // they keep their timestamps, so `git clean` removes those.
    if (touched.length > 0) await gitIn(repo, checkout).run(["clean", "-ffdxq"]);
    return true;
  }

  /**
   * Waits for a used checkout that is about to be returned to the pool, but for no longer than it would take to make
   * and delete a new one.
   */
  private async waitForExpected(): Promise<PooledCheckout | undefined> {
    if (this.expected === 0) return undefined;

    await new Promise<void>((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        const index = this.waiting.indexOf(wake);
        if (index !== -1) this.waiting.splice(index, 1);
        resolve();
      };
      const timer = setTimeout(wake, LIFETIME_COST_FACTOR * this.checkoutMs);
      this.waiting.push(wake);
    });
    return this.ready.pop();
  }
}

async function isLarge(folderOfIndex: string): Promise<boolean> {
  const index = await entryAt(join(folderOfIndex, "index"));
  return (index?.size ?? 0) >= LARGE_INDEX_BYTES;
}

async function isWorthPooling({ path, gitDir }: Checkout): Promise<boolean> {
  const [index, submodules] = await Promise.all([entryAt(join(gitDir, "index")), entryAt(join(path, ".gitmodules"))]);
  return !submodules && (index?.size ?? 0) >= MIN_INDEX_BYTES;
}

/**
 * Replaces an empty checkout's folder with `files`, and keeps its `.git`. The renames are synchronous so that the
 * checkout lacks its `.git` only for an instant, since `git worktree prune` removes a worktree that has none.
 */
function replaceFolder(checkoutPath: string, files: string): void {
  renameSync(join(checkoutPath, ".git"), join(files, ".git"));
  try {
    renameSync(files, checkoutPath);
  } catch (error) {
    renameSync(join(files, ".git"), join(checkoutPath, ".git"));
    throw error;
  }
}

/**
 * Deletes every file that has changed in a used checkout, so that nothing from one ticket reaches the next ticket that
 * reuses it. Git later restores the tracked files.
 */
async function deleteTouched(root: string, touched: readonly Touched[]): Promise<void> {
  // A folder's permissions may have been changed too. They are reset to the default for a new folder, which is found by
  // creating one.
  const probe = `${root}.mode`;
  await mkdir(probe);
  const defaultMode = lstatSync(probe).mode & PERMISSION_BITS;
  for (const { path, isFolder } of touched) {
    if (isFolder) chmodSync(join(root, path), defaultMode);
  }

  // The list is reversed so that a folder's contents are deleted before the folder.
  for (const { path, isFolder } of touched.toReversed()) {
    const location = join(root, path);
    if (!isFolder) unlinkSync(location);
    else if (DOT_GIT.test(path)) await removeTree(location);
    else if (path !== "" && readdirSync(location).length === 0) rmdirSync(location);
  }
  await rm(join(root, ".git"), { recursive: true, force: true });
}
