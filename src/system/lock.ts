import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import lockfile from "proper-lockfile";
import { hasCode } from "../contract/errors.js";
import { duration } from "../contract/wording.js";
import { unlessAborted } from "./abort.js";
import { stopwatch } from "./deadline.js";
import { entryAt, namesIn, readIfPresent } from "./files.js";
import { livenessOf, ownIdentity } from "./identity.js";
import { waitLimit } from "./shutdown.js";

// proper-lockfile frees a dead holder's lock only when its heartbeat is overdue. A note of who holds the lock lets
// a process on the same machine take over at once, and keeps it from evicting a holder that is merely slow.
const STALE_MS = 10_000;
// Longer than a fetch or an install, which some locks are held for.
const LONGEST_WAIT_MS = 20 * 60_000;

/** Takes the lock, or gives null if a living process holds it. */
export async function tryLock(path: string): Promise<AsyncDisposable | null> {
  await mkdir(dirname(path), { recursive: true });
  // After a step back of the clock, a lock with no note would not look stale for hours.
  for (const elapsed = stopwatch(); elapsed() < 2 * STALE_MS; ) {
    const holder = await readIfPresent(`${path}.holder`);
    const liveness = holder ? livenessOf(holder) : "unknown";
    if (liveness === "alive") return null;
    if (liveness === "dead") {
      await evict(path, holder);
      continue;
    }
    const release = await acquire(path);
    if (release) return hold(path, release);
    if (holder) return null;
    // No note yet: its writer is about to write it, or died just before and the lock will go stale.
    await sleep(10);
  }
  return null;
}

const lastInLine = new Map<string, Promise<void>>();

/** Waits for the lock. Callers in this process take turns without asking the disk. */
export async function lock(path: string, signal?: AbortSignal): Promise<AsyncDisposable> {
  const message = `The lock ${path} was not free within ${duration(LONGEST_WAIT_MS)}. ${path}.holder names the process that has it.`;
  using limit = waitLimit(LONGEST_WAIT_MS, message, signal);
  const before = lastInLine.get(path) ?? Promise.resolve();
  let leave = (): void => {};
  const left = new Promise<void>((resolve) => {
    leave = resolve;
  });
  lastInLine.set(
    path,
    before.then(() => left),
  );
  try {
    await unlessAborted(before, limit.signal);
    const held = await poll(path, limit.signal);
    return { [Symbol.asyncDispose]: () => Promise.resolve(held[Symbol.asyncDispose]()).finally(leave) };
  } catch (error) {
    leave();
    throw error;
  }
}

async function poll(path: string, signal: AbortSignal): Promise<AsyncDisposable> {
  for (let waitMs = 4; ; waitMs = Math.min(waitMs * 1.5, 100)) {
    const held = await tryLock(path);
    if (held) return held;
    await unlessAborted(sleep(waitMs * (0.5 + Math.random())), signal);
  }
}

async function hold(path: string, release: () => Promise<void>): Promise<AsyncDisposable> {
  const unlock = async (): Promise<void> => {
    await rm(`${path}.holder`, { force: true });
    await release();
  };
  try {
    await writeFile(`${path}.holder`, ownIdentity());
  } catch (error) {
    await unlock();
    throw error;
  }
  return { [Symbol.asyncDispose]: unlock };
}

async function acquire(path: string): Promise<(() => Promise<void>) | null> {
  try {
    // A heartbeat missed while the machine slept is no reason to crash: the note still keeps others out.
    let isCompromised = false;
    const onCompromised = (): void => {
      isCompromised = true;
    };
    const release = await lockfile.lock(path, { realpath: false, stale: STALE_MS, onCompromised });
    return () => (isCompromised ? rm(`${path}.lock`, { recursive: true, force: true }) : release());
  } catch (error) {
    if (hasCode(error, "ELOCKED")) return null;
    throw error;
  }
}

/** Two processes may find the same dead holder; the second must not evict the first. */
async function evict(path: string, deadHolder: string | null): Promise<void> {
  const release = await acquire(`${path}.evict`);
  if (!release) return sleep(10);
  try {
    if ((await readIfPresent(`${path}.holder`)) !== deadHolder) return;
    await rm(`${path}.lock`, { recursive: true, force: true });
    await rm(`${path}.holder`, { force: true });
  } finally {
    await release();
  }
}

/** The locks in a folder, whether held or left behind. */
export async function locksIn(folder: string): Promise<string[]> {
  const names = (await namesIn(folder)).map((name) => name.replace(/\.(lock|holder)$/, ""));
  return [...new Set(names)].map((name) => join(folder, name));
}

/** When a lock that nobody holds any more was taken, and by when its holder had died. Null for any other lock. */
export async function lifeOfDeadHolder(path: string): Promise<{ fromMs: number; toMs: number } | null> {
  const [holder, note, beat] = await Promise.all([
    readIfPresent(`${path}.holder`),
    entryAt(`${path}.holder`),
    entryAt(`${path}.lock`),
  ]);
  if (!holder || !note) return null;
  const [liveness, toMs] = [livenessOf(holder), (beat ?? note).mtimeMs + STALE_MS];
  return liveness === "dead" || (liveness === "unknown" && toMs < Date.now()) ? { fromMs: note.mtimeMs, toMs } : null;
}

export async function isHeld(path: string): Promise<boolean> {
  return (await entryAt(`${path}.holder`)) !== null && (await lifeOfDeadHolder(path)) === null;
}

/** Deletes what is left of a lock, unless somebody holds it. Says whether it was free. */
export async function clearIfFree(path: string): Promise<boolean> {
  await using held = await tryLock(path);
  return held !== null;
}
