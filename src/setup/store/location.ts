import { chmod, mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { UsageError } from "../../contract/errors.js";
import type { Host } from "../../contract/host.js";
import { NO_CACHE_DIR, type Options } from "../../contract/options/options.js";
import { entryAt, isWithin, realPathOf, resolveUserPath } from "../../system/files.js";
import { refuseAgentLink, resolvesThrough } from "../../system/links.js";
import { STORE_FOLDER } from "./entries.js";

const WRITABLE_BY_GROUP = 0o020;
const WRITABLE_BY_OTHERS = 0o002;
const STICKY = 0o1000;
const ROOT_USER = 0;

/** Offshoot's own folder for stored results. The user either named its place with `cache-dir`, or got the default. */
export type CacheDir = { kind: "named"; path: string } | { kind: "default"; path: string; isInCheckout: boolean };

/** Finds where results are stored, or returns null if they are not. This creates nothing. */
export async function findCacheDir(
  { cacheDir }: Options,
  host: Host,
  checkouts: readonly string[],
): Promise<CacheDir | null> {
  if (cacheDir === NO_CACHE_DIR) return null;
  if (!cacheDir) return findDefaultCacheDir(host, checkouts);

  const given = resolveUserPath(cacheDir, host);
  refuseAgentLink(host, "cache-dir", given);

  const path = await realPathOf(given);
  if (checkouts.some((checkout) => isWithin(checkout, path))) {
    throw new UsageError(
      `\`cache-dir\`: ${path} is in a checkout, where a commit could change what the cache holds. Choose a folder outside the checkout.`,
    );
  }
  return { kind: "named", path: join(path, STORE_FOLDER) };
}

/** Returns null in the Action, which has no default, and if the user may not even look at the folder. */
export async function findDefaultCacheDir(host: Host, checkouts: readonly string[]): Promise<CacheDir | null> {
  const { defaultCacheDir, agentFolders } = host;
  if (!defaultCacheDir) return null;

  const path = await realPathOf(defaultCacheDir).catch(() => null);
  if (!path) return null;
  return { kind: "default", path, isInCheckout: resolvesThrough([...checkouts, ...agentFolders], defaultCacheDir) };
}

/** Creates a folder that only this user can open. Throws if somebody else could have put files there. */
export async function makePrivateFolder(path: string): Promise<void> {
  await requireOwnParents(path);
  await mkdir(path, { recursive: true, mode: 0o700 });

  const entry = await entryAt(path);
  if (!entry || entry.uid !== process.getuid?.()) throw new Error(`${path} belongs to another user.`);
  if (entry.mode & (WRITABLE_BY_GROUP | WRITABLE_BY_OTHERS)) throw new Error(`other users can write to ${path}.`);
  await chmod(path, 0o700);
}

/**
 * Checks the folders that are usually ~/.cache/offshoot, ~/.cache and ~, since whoever can write to one of them can
 * replace `path`. A group may write to them, because many systems give each user a group of their own.
 */
async function requireOwnParents(path: string): Promise<void> {
  for (const parent of [dirname(path), join(path, "../.."), join(path, "../../..")]) {
    const entry = await entryAt(parent);
    if (!entry) continue;

    if (entry.uid !== ROOT_USER && entry.uid !== process.getuid?.()) {
      throw new Error(`${parent} belongs to another user.`);
    }
    // In a sticky folder, such as /tmp, nobody can replace another user's files.
    if (entry.mode & WRITABLE_BY_OTHERS && !(entry.mode & STICKY)) {
      throw new Error(`other users can write to ${parent}.`);
    }
  }
}
