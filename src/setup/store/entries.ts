// An entry of `cache-dir` is a folder with an archive and a description. It is written elsewhere and then renamed into
// place, so that nobody sees half an entry.

import { createHash, type Hash } from "node:crypto";
import { mkdir, readFile, rename, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { hasErrorCode } from "../../contract/errors.js";
import type { Secrets } from "../../contract/secrets.js";
import { entryAt, namesIn } from "../../system/files.js";
import { removeTree } from "../../system/remove-tree.js";
import { deleteAbandonedTempFolders, tempFolder } from "../../system/scratch.js";
import { digestOf, pack, unpack } from "./archive.js";

const FORMAT = 1;
/** Offshoot keeps its entries in this subfolder, and touches nothing else in `cache-dir`. */
export const STORE_FOLDER = `offshoot-v${FORMAT}`;
const ARCHIVE = "files.tar";
export const DESCRIPTION = "entry.json";
const DAY_MS = 24 * 3_600_000;

interface StoreLimits {
  bytes: number;
  /** Entries expire at this age. Otherwise a dependency that no lock file pins would never be fetched again. */
  ageMs: number;
}

// The size limit is half of the cache space that GitHub gives a repository.
export const LIMITS: StoreLimits = { bytes: 5 * 2 ** 30, ageMs: 7 * DAY_MS };

const descriptionSchema = z.object({
  version: z.literal(FORMAT),
  storedAt: z.number(),
  facts: z.unknown(),
  sha256: z.string(),
});

interface StoredEntry<Facts> {
  facts: Facts;
  /** Extracts the entry's files into a folder. Throws if the entry is damaged. */
  unpackInto(folder: string, signal: AbortSignal): Promise<void>;
}

export interface NewEntry {
  folder: string;
  paths: readonly string[];
  facts: unknown;
  secrets: Secrets;
  signal: AbortSignal;
}

export class Entries {
  constructor(
    private readonly root: string,
    private readonly limits = LIMITS,
  ) {}

  /** Finds the entry for a key. Returns null if there is none or it has expired, and throws if it is damaged. */
  async find<Facts>(key: string, schema: z.ZodType<Facts>): Promise<StoredEntry<Facts> | null> {
    // A killed run may have left a half-written entry in the temporary folder.
    await deleteAbandonedTempFolders(join(this.root, "tmp"));

    const entry = join(this.root, "entries", key);
    if (!(await entryAt(entry))) return null;

    const text = await readFile(join(entry, DESCRIPTION), "utf8");
    const { storedAt, facts, sha256 } = descriptionSchema.parse(JSON.parse(text));
    if (!isFresh(storedAt, this.limits)) return null;

    const unpackInto = async (folder: string, signal: AbortSignal): Promise<void> => {
      const archive = join(entry, ARCHIVE);
      const checksum = await digestOf(archive, startChecksum(storedAt, facts), signal);
      if (checksum !== sha256) throw new Error("the stored archive is damaged, and does not match its checksum.");

      await unpack(archive, folder, signal);
      // This marks the cache entry as recently used, so that it is deleted last when space runs out. A failure is
      // harmless, and is expected if `cache-dir` is read-only.
      await utimes(entry, new Date(), new Date()).catch(() => {});
    };
    return { facts: schema.parse(facts), unpackInto };
  }

  async put(key: string, { folder, paths, facts, secrets, signal }: NewEntry): Promise<void> {
    await using draft = await tempFolder(join(this.root, "tmp"));
    const archive = join(draft.path, ARCHIVE);
    await pack(folder, paths, archive, { mostBytes: this.limits.bytes, secrets, signal });

    const storedAt = Date.now();
    const sha256 = await digestOf(archive, startChecksum(storedAt, facts), signal);
    await writeFile(join(draft.path, DESCRIPTION), JSON.stringify({ version: FORMAT, storedAt, facts, sha256 }));

    const entry = join(this.root, "entries", key);
    await mkdir(join(entry, ".."), { recursive: true });
    await removeTree(entry);
    try {
      await rename(draft.path, entry);
    } catch (error) {
      // If the entry exists again, another run has just stored the same result, which is as good.
      if (!hasErrorCode(error, "ENOTEMPTY", "EEXIST")) throw error;
    }

    await this.evict();
  }

  private async evict(): Promise<void> {
    const entries = [];
    for (const name of await namesIn(join(this.root, "entries"))) {
      const path = join(this.root, "entries", name);
      const [folder, archive] = await Promise.all([entryAt(path), entryAt(join(path, ARCHIVE))]);
      entries.push({ path, usedAt: folder?.mtimeMs ?? 0, storedAt: archive?.mtimeMs ?? 0, bytes: archive?.size ?? 0 });
    }

    for (const { path } of overLimits(entries, this.limits)) await removeTree(path);
  }
}

/** An entry that is dated in the future is not fresh, since its build output would look newer than any edit. */
export function isFresh(storedAt: number, { ageMs }: StoreLimits): boolean {
  return storedAt <= Date.now() && storedAt >= Date.now() - ageMs;
}

/** Picks the expired entries, and the least recently used ones that do not fit within the size limit. */
export function overLimits<Entry extends { usedAt: number; storedAt: number; bytes: number }>(
  entries: readonly Entry[],
  limits: StoreLimits,
): Entry[] {
  const unwanted: Entry[] = [];
  let keptBytes = 0;
  for (const entry of entries.toSorted((a, b) => b.usedAt - a.usedAt)) {
    const fits = keptBytes + entry.bytes <= limits.bytes;
    const hasExpired = entry.storedAt < Date.now() - limits.ageMs;
    if (fits && !hasExpired) keptBytes += entry.bytes;
    else unwanted.push(entry);
  }
  return unwanted;
}

/** Starts a cache entry's checksum with its metadata, so that damage to the metadata is detected as well. */
function startChecksum(storedAt: number, facts: unknown): Hash {
  return createHash("sha256").update(JSON.stringify([storedAt, facts]));
}
