// A lock at PATH is two things on disk: the folder PATH.lock, which proper-lockfile creates and touches as a heartbeat,
// and the file PATH.holder, which has the identity of the process that holds the lock.
//
// proper-lockfile frees a dead holder's lock only once the heartbeat is overdue. The holder file lets a process on the
// same machine take over at once, and stops it from taking the lock from a holder that is merely slow.

import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import lockfile from "proper-lockfile";
import { hasErrorCode } from "../contract/errors.js";
import { formatDuration } from "../contract/wording.js";
import { waitUnlessAborted } from "./abort.js";
import { stopwatch } from "./deadline.js";
import { entryAt, namesIn, readIfPresent } from "./files.js";
import { livenessOf, ownIdentity } from "./identity.js";
import { waitLimit } from "./shutdown.js";

// A holder regularly updates its lock's timestamp. If the holder's process cannot be checked, as on another machine, a
// lock that has not been updated for this long counts as abandoned.
const STALE_MS = 10_000;
// Some locks are held during a fetch or an install, so the wait for a lock must be longer than those take.
const MAX_WAIT_MS = 20 * 60_000;
const RETRY_MS = 10;
const POLLING = { firstMs: 4, growth: 1.5, maxMs: 100 };

type Release = () => Promise<void>;

/**
 * Callers in this process queue for a lock in memory. This maps each lock's path to a promise that resolves when the
 * last caller in its queue has released the lock.
 */
const queueTails = new Map<string, Promise<void>>();

/**
 * Waits for the lock and takes it. Callers in this process queue in memory, so only the first of them polls the disk.
 */
export async function lock(path: string, signal?: AbortSignal): Promise<AsyncDisposable> {
  const message = `Offshoot waited ${formatDuration(MAX_WAIT_MS)} for the lock ${path}, but it was never released. The file ${holderFile(path)} names the process that holds the lock, as MACHINE-PID-STARTTIME. Stop that process if it is stuck.`;
  using limit = waitLimit(MAX_WAIT_MS, message, signal);
  const { earlierCallers, leaveQueue } = joinQueue(path);

  try {
    await waitUnlessAborted(earlierCallers, limit.signal);
    const held = await pollForLock(path, limit.signal);
    return { [Symbol.asyncDispose]: () => Promise.resolve(held[Symbol.asyncDispose]()).finally(leaveQueue) };
  } catch (error) {
    leaveQueue();
    throw error;
  }
}

function joinQueue(path: string): { earlierCallers: Promise<void>; leaveQueue: () => void } {
  const earlierCallers = queueTails.get(path) ?? Promise.resolve();

  let leaveQueue = (): void => {};
  const hasLeft = new Promise<void>((resolve) => {
    leaveQueue = resolve;
  });

  const tail = earlierCallers.then(() => hasLeft);
  queueTails.set(path, tail);
  return { earlierCallers, leaveQueue };
}

async function pollForLock(path: string, signal: AbortSignal): Promise<AsyncDisposable> {
  let waitMs = POLLING.firstMs;

  while (true) {
    const held = await tryLock(path);
    if (held) return held;

    const jitter = 0.5 + Math.random();
    await waitUnlessAborted(sleep(waitMs * jitter), signal);
    waitMs = Math.min(waitMs * POLLING.growth, POLLING.maxMs);
  }
}

/** Takes the lock, or returns null if a running process holds it. */
export async function tryLock(path: string): Promise<AsyncDisposable | null> {
  await mkdir(dirname(path), { recursive: true });

  // The loop needs a limit: if the system's clock was set back, an abandoned lock may not look stale for hours.
  const elapsed = stopwatch();
  while (elapsed() < 2 * STALE_MS) {
    const holder = await readIfPresent(holderFile(path));
    const liveness = livenessOf(holder ?? "");
    if (liveness === "alive") return null;
    if (liveness === "dead") {
      await evictDeadHolder(path, holder);
      continue;
    }

    const release = await acquireLockFolder(path);
    if (release) return recordHolder(path, release);
    if (holder) return null;

    // The lock is taken, but the file that names its holder is missing. Either the holder is about to write that file,
    // or it has died and the lock will soon expire. Both are worth waiting for.
    await sleep(RETRY_MS);
  }
  return null;
}

async function recordHolder(path: string, release: Release): Promise<AsyncDisposable> {
  const unlock = async (): Promise<void> => {
    await rm(holderFile(path), { force: true });
    await release();
  };

  try {
    await writeFile(holderFile(path), ownIdentity());
  } catch (error) {
    await unlock();
    throw error;
  }
  return { [Symbol.asyncDispose]: unlock };
}

/**
 * Takes the lock with proper-lockfile, and returns the function that releases it. Returns null if the lock is taken.
 */
async function acquireLockFolder(path: string): Promise<Release | null> {
  // By default proper-lockfile crashes the process if it could not refresh the lock in time, as when the machine has
  // slept. That is not needed here, because the file PATH.holder still keeps other processes out.
  let isCompromised = false;
  const onCompromised = (): void => {
    isCompromised = true;
  };

  try {
    const release = await lockfile.lock(path, { realpath: false, stale: STALE_MS, onCompromised });
    return () => {
      if (isCompromised) return removeLockFolder(path);
      return release();
    };
  } catch (error) {
    if (hasErrorCode(error, "ELOCKED")) return null;
    throw error;
  }
}

async function evictDeadHolder(path: string, deadHolder: string | null): Promise<void> {
  // Two processes may both find that the lock's holder has died. Without this second lock, the slower one could delete
  // the lock just after the faster one has taken it.
  const release = await acquireLockFolder(`${path}.evict`);
  if (!release) {
    await sleep(RETRY_MS);
    return;
  }

  try {
    const currentHolder = await readIfPresent(holderFile(path));
    if (currentHolder !== deadHolder) return;

    await removeLockFolder(path);
    await rm(holderFile(path), { force: true });
  } finally {
    await release();
  }
}

function holderFile(path: string): string {
  return `${path}.holder`;
}

function lockFolder(path: string): string {
  return `${path}.lock`;
}

function removeLockFolder(path: string): Promise<void> {
  return rm(lockFolder(path), { recursive: true, force: true });
}

/** Lists the paths of the locks in a folder, both those that are held and those that a dead process left behind. */
export async function locksIn(folder: string): Promise<string[]> {
  const fileNames = await namesIn(folder);
  const lockNames = new Set(fileNames.map((name) => name.replace(/\.(lock|holder)$/, "")));
  return [...lockNames].map((name) => join(folder, name));
}

/**
 * For a lock that a dead process left behind, returns when that process took the lock and by when it must have died.
 * Returns null if the lock is free, or if its holder may still be running.
 */
export async function findDeadHolderPeriod(path: string): Promise<{ fromMs: number; toMs: number } | null> {
  const [holder, holderStats, heartbeatStats] = await Promise.all([
    readIfPresent(holderFile(path)),
    entryAt(holderFile(path)),
    entryAt(lockFolder(path)),
  ]);
  if (!holder || !holderStats) return null;

  const liveness = livenessOf(holder);
  const staleAtMs = (heartbeatStats ?? holderStats).mtimeMs + STALE_MS;
  const isDead = liveness === "dead" || (liveness === "unknown" && staleAtMs < Date.now());
  if (!isDead) return null;

  return { fromMs: holderStats.mtimeMs, toMs: staleAtMs };
}

/** Says whether a process that may still be running holds the lock. */
export async function isLockHeld(path: string): Promise<boolean> {
  if (!(await entryAt(holderFile(path)))) return false;
  return (await findDeadHolderPeriod(path)) === null;
}

/** Deletes the files of a lock that no running process holds. Returns false if the lock is held. */
export async function clearLockIfFree(path: string): Promise<boolean> {
  await using held = await tryLock(path);
  return held !== null;
}
