import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import lockfile from "proper-lockfile";
import { hasCode } from "../contract/errors.js";
import { readIfPresent } from "./files.js";
import { livenessOf, ownIdentity } from "./identity.js";

// proper-lockfile frees a dead holder's lock only when its heartbeat is overdue. A note of who holds the lock lets
// a process on the same machine take over at once, and keeps it from evicting a holder that is merely slow.
const STALE_MS = 10_000;

/** Takes the lock, or gives null if a living process holds it. */
export async function tryLock(path: string): Promise<AsyncDisposable | null> {
  await mkdir(dirname(path), { recursive: true });
  for (;;) {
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
}

const lastInLine = new Map<string, Promise<void>>();

/** Waits for the lock. Callers in this process take turns without asking the disk. */
export async function lock(path: string): Promise<AsyncDisposable> {
  const before = lastInLine.get(path);
  let leave = (): void => {};
  lastInLine.set(
    path,
    new Promise((resolve) => {
      leave = resolve;
    }),
  );
  try {
    await before;
    const held = await poll(path);
    return { [Symbol.asyncDispose]: () => Promise.resolve(held[Symbol.asyncDispose]()).finally(leave) };
  } catch (error) {
    leave();
    throw error;
  }
}

async function poll(path: string): Promise<AsyncDisposable> {
  for (let waitMs = 4; ; waitMs = Math.min(waitMs * 1.5, 100)) {
    const held = await tryLock(path);
    if (held) return held;
    await sleep(waitMs * (0.5 + Math.random()));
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
