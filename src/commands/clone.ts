import { basename, join } from "node:path";
import { messageOf, type Warn } from "../contract/errors.js";
import { hasUnfinishedCheckoutUpdate, undoCheckoutUpdate } from "../deliver/queue/checkout-update.js";
import { ownersOfPins, releasePins } from "../git/refs/pins.js";
import { removeStaleLocks } from "../git/refs/stale-locks.js";
import { type Repo, recordsPath, withRepositoryLock } from "../git/repository.js";
import { setAsideDamagedDiscarded } from "../state/store/discarded.js";
import { allRecords, setAsideDamagedRecords } from "../state/store/record.js";
import { namesIn } from "../system/files.js";
import { ownIdentity } from "../system/identity.js";
import { clearLockIfFree, findDeadHolderPeriod, locksIn, tryLock } from "../system/lock.js";
import { deleteAbandonedTempFolders } from "../system/scratch.js";
import { emptyTrash, repairWorktrees } from "../worktree/cleanup/repair.js";
import { listCheckouts } from "../worktree/registry.js";

const PROCESS_LOCK_PREFIX = "process-";

/**
 * Cleans up what killed commands left in the clone. Every command that changes a clone calls this first.
 * It also takes a lock for this process until the result is disposed of. If the process is killed, that lock tells a
 * later command that it died, and when.
 */
export async function enterClone(repo: Repo, warn: Warn): Promise<AsyncDisposable> {
  const processLock = await tryLock(processLockPath(repo, ownIdentity())).catch(() => null);
  const gitProcesses = repo.git.keepProcesses();

  // A failed cleanup step only gives a warning. Leftover folders are deleted early, because on a full disk the later
  // steps need the space.
  const steps = [checkRecords, removeLeftoverFolders, removeDeadLocks, repairWorktrees, repairCheckout, removeDeadPins];
  for (const step of steps) {
    try {
      await step(repo, warn);
    } catch (error) {
      warn(
        `Offshoot could not clean up after an earlier run, and will try again at the next command: ${messageOf(error)}`,
      );
    }
  }

  return {
    [Symbol.asyncDispose]: async () => {
      await using _processLock = processLock;
      await using _gitProcesses = gitProcesses;
      // Deletes the temporary refs that kept this process's commits from `git gc`. If that fails, the next command
      // deletes them.
      await releasePins(repo, ownIdentity()).catch(() => {});
    },
  };
}

/**
 * Warns of Offshoot's own files about worktrees and discarded tickets that cannot be read. Unless `dryRun` is set, it
 * moves the damaged ones out of the way.
 */
export async function checkRecords(repo: Repo, warn: Warn, { dryRun = false } = {}): Promise<void> {
  for (const warning of await setAsideDamagedRecords(repo, dryRun)) warn(warning);
  for (const warning of await setAsideDamagedDiscarded(repo, dryRun)) warn(warning);
}

function processLockPath(repo: Repo, identity: string): string {
  return recordsPath(repo, "locks", PROCESS_LOCK_PREFIX + identity);
}

async function removeLeftoverFolders(repo: Repo): Promise<void> {
  await emptyTrash(repo);
  await deleteAbandonedTempFolders(recordsPath(repo, "tmp"));
}

/** Removes the locks of dead Offshoot processes, and the git lock files that were made while those processes ran. */
async function removeDeadLocks(repo: Repo): Promise<void> {
  const locks = await locksIn(recordsPath(repo, "locks"));
  const processLocks = locks.filter((path) => basename(path).startsWith(PROCESS_LOCK_PREFIX));
  const lifetimes = await Promise.all(processLocks.map(findDeadHolderPeriod));

  const deadLifetimes = lifetimes.filter((lifetime) => lifetime !== null);
  if (deadLifetimes.length > 0) {
    const candidates = await possiblyStaleFiles(repo);
    await removeStaleLocks(repo, deadLifetimes, candidates);
  }

  for (const path of locks) await clearLockIfFree(path);
}

/** Lists the lock files and half-written records that a killed command may have left. */
async function possiblyStaleFiles(repo: Repo): Promise<string[]> {
  const records = await allRecords(repo);
  const offshootWorktrees = records.map(({ path }) => path);
  const files: string[] = [];

  for (const { path, gitDir } of await listCheckouts(repo)) {
    files.push(join(gitDir, "HEAD.lock"), join(gitDir, "reftable/tables.list.lock"));
    // In the user's own checkout, `git commit` holds index.lock for as long as their editor is open. So that file is
    // treated as a leftover only in Offshoot's worktrees.
    if (offshootWorktrees.includes(path)) files.push(join(gitDir, "index.lock"));
  }

  for (const name of await namesIn(recordsPath(repo, "worktrees"))) {
    if (name.endsWith(".tmp")) files.push(recordsPath(repo, "worktrees", name));
  }
  return files;
}

/** Undoes an update of the user's checkout that a killed command left half done. */
async function repairCheckout(repo: Repo, warn: Warn): Promise<void> {
  if (!(await hasUnfinishedCheckoutUpdate(repo))) return;

  const message = await withRepositoryLock(repo, () => undoCheckoutUpdate(repo));
  if (message) warn(message);
}

/** Deletes the temporary refs by which dead processes kept their commits from being pruned. */
async function removeDeadPins(repo: Repo): Promise<void> {
  for (const owner of await ownersOfPins(repo)) {
    const isOwnerDead = await clearLockIfFree(processLockPath(repo, owner));
    if (isOwnerDead) await releasePins(repo, owner);
  }
}
