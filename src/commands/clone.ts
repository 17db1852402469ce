import { basename, join } from "node:path";
import { messageOf, type Warn } from "../contract/errors.js";
import { hasUnfinishedUpdate, undoUpdate } from "../deliver/queue/checkout-update.js";
import { ownersOfPins, releasePins } from "../git/refs/pins.js";
import { removeStaleLocks } from "../git/refs/stale-locks.js";
import { exclusively, type Repo, recordsPath } from "../git/repository.js";
import { setAsideDamagedDiscarded } from "../state/store/discarded.js";
import { allRecords, setAsideDamagedRecords } from "../state/store/record.js";
import { namesIn } from "../system/files.js";
import { ownIdentity } from "../system/identity.js";
import { clearIfFree, lifeOfDeadHolder, locksIn, tryLock } from "../system/lock.js";
import { reapScratch } from "../system/scratch.js";
import { emptyTrash, repairWorktrees } from "../worktree/cleanup/repair.js";
import { listCheckouts } from "../worktree/registry.js";

const PROCESS = "process-";

/**
 * Every command that changes a clone begins here. It removes what killed commands left, and holds a lock of its own
 * until it is disposed of, by which a later command can tell that this one was killed, and when.
 */
export async function enterClone(repo: Repo, warn: Warn): Promise<AsyncDisposable> {
  const own = await tryLock(lockOf(repo, ownIdentity())).catch(() => null);
  const processes = repo.git.keepProcesses();
  // None of these is worth the command's failure, and on a full disk `reapFolders` makes room for the rest.
  for (const step of [checkRecords, reapFolders, removeLocks, repairWorktrees, repairCheckout, removePins]) {
    await step(repo, warn).catch((error: unknown) =>
      warn(`What an earlier run left could not be tidied: ${messageOf(error)}`),
    );
  }
  return {
    [Symbol.asyncDispose]: async () => {
      await using _own = own;
      await using _processes = processes;
      // If this fails, the next command does it.
      await releasePins(repo, ownIdentity()).catch(() => {});
    },
  };
}

/** Warns of the records that cannot be read, and sets the damaged ones aside unless `dryRun` is set. */
export async function checkRecords(repo: Repo, warn: Warn, { dryRun = false } = {}): Promise<void> {
  for (const warning of await setAsideDamagedRecords(repo, dryRun)) warn(warning);
  for (const warning of await setAsideDamagedDiscarded(repo, dryRun)) warn(warning);
}

function lockOf(repo: Repo, identity: string): string {
  return recordsPath(repo, "locks", PROCESS + identity);
}

async function reapFolders(repo: Repo): Promise<void> {
  await emptyTrash(repo);
  await reapScratch(recordsPath(repo, "tmp"));
}

async function removeLocks(repo: Repo): Promise<void> {
  const locks = await locksIn(recordsPath(repo, "locks"));
  const ofProcesses = locks.filter((path) => basename(path).startsWith(PROCESS));
  const lives = (await Promise.all(ofProcesses.map(lifeOfDeadHolder))).filter((life) => life !== null);
  if (lives.length > 0) await removeStaleLocks(repo, lives, await suspectFiles(repo));
  for (const path of locks) await clearIfFree(path);
}

/** A person's own index may be locked for as long as their editor is open, so only those of Offshoot's worktrees count. */
async function suspectFiles(repo: Repo): Promise<string[]> {
  const ownPaths = (await allRecords(repo)).map(({ path }) => path);
  const locks = (await listCheckouts(repo)).flatMap(({ path, gitDir }) =>
    ["HEAD.lock", "reftable/tables.list.lock", ...(ownPaths.includes(path) ? ["index.lock"] : [])].map((name) =>
      join(gitDir, name),
    ),
  );
  const drafts = (await namesIn(recordsPath(repo, "worktrees"))).filter((name) => name.endsWith(".tmp"));
  return [...locks, ...drafts.map((name) => recordsPath(repo, "worktrees", name))];
}

async function repairCheckout(repo: Repo, warn: Warn): Promise<void> {
  if (!(await hasUnfinishedUpdate(repo))) return;
  const done = await exclusively(repo, () => undoUpdate(repo));
  if (done) warn(done);
}

async function removePins(repo: Repo): Promise<void> {
  for (const owner of await ownersOfPins(repo))
    if (await clearIfFree(lockOf(repo, owner))) await releasePins(repo, owner);
}
