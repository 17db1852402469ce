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
  temp: TempFolder;
  commit: string;
  /** All that has changed in it since it held nothing but a commit's files. Null if that cannot be told. */
  touched(): Promise<Touched[] | null>;
}

// An index of about 100 files. Fewer are checked out faster than they are cleaned.
const SMALLEST_INDEX = 8000;

const isAttributes = (path: string): boolean => /(^|\/)\.gitattributes$/.test(path);

async function isWorthKeeping({ path, gitDir }: Checkout): Promise<boolean> {
  const [index, submodules] = await Promise.all([entryAt(join(gitDir, "index")), entryAt(join(path, ".gitmodules"))]);
  return !submodules && (index?.size ?? 0) >= SMALLEST_INDEX;
}

/**
 * A pool of used checkouts, reused to avoid a full checkout and a deletion for each ticket and each verify.
 * Twelve tickets on 50,000 files take three times as long without it.
 */
export class CheckoutPool implements AsyncDisposable {
  private readonly ready: PooledCheckout[] = [];
  /** By a checkout's path: when it held nothing but a commit's files. */
  private readonly pristineAt = new Map<string, number | null>();
  private readonly deletions = new Set<Promise<void>>();
  private readonly waiting: (() => void)[] = [];
  private prefilling: Promise<void> | undefined;
  private demand = Number.POSITIVE_INFINITY;
  private expected = 0;
  /** How long the last full checkout took. */
  private checkoutMs = 0;

  constructor(private readonly scratch: string) {}

  /** Gives a checkout that has no files yet those of a commit, from a pooled one if there is any. */
  async checkOut(repo: Repo, checkout: Checkout, commit: string, { isPrefill = false } = {}): Promise<void> {
    const isReused = !isPrefill && (await this.takeInto(repo, checkout, commit));
    const started = performance.now();
    await checkOut(repo, checkout, commit);
    if (!isReused) this.checkoutMs = performance.now() - started;
    this.pristineAt.set(checkout.path, await timeAfterWrites(checkout.path));
  }

  /** This can only prove that a checkout is unchanged. Otherwise git decides. */
  async isUntouched({ path }: Checkout): Promise<boolean> {
    return (await touchedSince(path, this.pristineAt.get(path) ?? null))?.length === 0;
  }

  /** Runs something that changes only the times of a checkout's files, which is not to count as touching them. */
  async keepUntouched(checkout: Checkout, setTimes: () => Promise<void>): Promise<void> {
    const wasUntouched = await this.isUntouched(checkout);
    await setTimes();
    if (wasUntouched) this.pristineAt.set(checkout.path, await timeAfterWrites(checkout.path));
  }

  /** A checkout that nobody is left to take is deleted at once, while the last tickets work. */
  limitDemand(count: number): void {
    this.demand = count;
  }

  /** Says that a checkout will be put in soon, unless the result is disposed of first. */
  expectOne(): Disposable {
    this.expected += 1;
    return {
      [Symbol.dispose]: () => {
        this.expected -= 1;
        if (this.expected === 0) for (const wake of this.waiting.splice(0)) wake();
      },
    };
  }

  /** Has `make` put a first checkout in, in the background, if one like this is worth keeping. */
  async prefill(like: Checkout, make: () => Promise<void>): Promise<void> {
    // If that fails, a checkout is made when one is needed.
    if (await isWorthKeeping(like)) this.prefilling ??= make().catch(() => {});
  }

  /** Takes the checkout's folder away. False if it is of no use, and then it is left as it is. */
  async put(checkout: Checkout, commit: string, isUntouched = false): Promise<boolean> {
    const pristineAt = this.pristineAt.get(checkout.path) ?? null;
    this.pristineAt.delete(checkout.path);
    if (pristineAt === null || !(await isWorthKeeping(checkout))) return false;
    const temp = await tempFolder(this.scratch);
    try {
      await copyIndex(checkout.gitDir, temp.path);
      await rename(checkout.path, join(temp.path, "files"));
    } catch {
      // Most likely the two are on different file systems.
      this.discard(temp.path);
      return false;
    }
    const touched = async (): Promise<Touched[] | null> =>
      isUntouched ? [] : touchedSince(join(temp.path, "files"), pristineAt);
    if (this.demand <= this.ready.length) this.discard(temp.path);
    else this.ready.push({ temp, commit, touched });
    this.waiting.shift()?.();
    return true;
  }

  /** What a deletion leaves is in a scratch folder, which a later run reaps. */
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

  /** Moves a pooled checkout's files and index into one that has none yet. */
  private async takeInto(repo: Repo, checkout: Checkout, commit: string): Promise<boolean> {
    await this.prefilling;
    const pooled = this.ready.pop() ?? (await this.next());
    this.demand -= 1;
    if (!pooled) return false;
    const files = join(pooled.temp.path, "files");
    const touched = await pooled.touched();
    try {
      if (!touched) return false;
      // Git would not write the files again whose line endings or filters have changed.
      const paths = [...touched.map(({ path }) => path), ...(await changedPaths(repo.git, pooled.commit, commit))];
      if (paths.some(isAttributes)) return false;
      await deleteTouched(files, touched);
      swapIn(files, checkout.path);
    } catch {
      return false;
    } finally {
      if (!(await entryAt(files))) await copyIndex(pooled.temp.path, checkout.gitDir);
      this.discard(pooled.temp.path);
    }
    // The files in a folder that was moved have not been touched themselves.
    if (touched.length > 0) await gitIn(repo, checkout).run(["clean", "-ffdxq"]);
    return true;
  }

  /** Waits for one that is expected, but no longer than a new checkout would cost. Deleting one is the larger part. */
  private async next(): Promise<PooledCheckout | undefined> {
    if (this.expected === 0) return undefined;
    await new Promise<void>((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        if (this.waiting.includes(wake)) this.waiting.splice(this.waiting.indexOf(wake), 1);
        resolve();
      };
      const timer = setTimeout(wake, 4 * this.checkoutMs);
      this.waiting.push(wake);
    });
    return this.ready.pop();
  }
}

/** Without a pause, since `git worktree prune` drops a worktree that has no `.git`. */
function swapIn(files: string, path: string): void {
  renameSync(join(path, ".git"), join(files, ".git"));
  try {
    renameSync(files, path);
  } catch (error) {
    renameSync(join(files, ".git"), join(path, ".git"));
    throw error;
  }
}

/** Deletes all that anybody has touched, so that nothing of one ticket's reaches the next. Git then restores what it tracks. */
async function deleteTouched(top: string, touched: readonly Touched[]): Promise<void> {
  // A new folder has the mode that git would give one.
  await mkdir(`${top}.mode`);
  const { mode } = lstatSync(`${top}.mode`);
  for (const { path } of touched.filter(({ isFolder }) => isFolder)) chmodSync(join(top, path), mode & 0o7777);
  for (const { path, isFolder } of touched.toReversed()) {
    if (!isFolder) unlinkSync(join(top, path));
    else if (/(^|\/)\.git$/.test(path)) await removeTree(join(top, path));
    else if (path && readdirSync(join(top, path)).length === 0) rmdirSync(join(top, path));
  }
  await rm(join(top, ".git"), { recursive: true, force: true });
}
