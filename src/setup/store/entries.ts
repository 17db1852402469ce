// An entry of `cache-dir` is a folder with an archive and a description. It appears whole, by a rename.

import { createHash, type Hash } from "node:crypto";
import { mkdir, readFile, rename, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { hasCode } from "../../contract/errors.js";
import type { Secrets } from "../../contract/secrets.js";
import { entryAt, namesIn } from "../../system/files.js";
import { removeTree } from "../../system/remove-tree.js";
import { reapScratch, tempFolder } from "../../system/scratch.js";
import { digestOf, pack, unpack } from "./archive.js";

const FORMAT = 1;
/** Nothing else in `cache-dir` is touched. */
export const STORE_FOLDER = `offshoot-v${FORMAT}`;
const [ARCHIVE, DESCRIPTION] = ["files.tar", "entry.json"];

export interface StoreLimits {
  bytes: number;
  /** A dependency that no lock file pins would otherwise never be fetched again. */
  ageMs: number;
}

// Half of what GitHub keeps for a repository.
const LIMITS: StoreLimits = { bytes: 5 * 2 ** 30, ageMs: 7 * 24 * 3_600_000 };

const descriptionSchema = z.object({
  version: z.literal(FORMAT),
  storedAt: z.number(),
  facts: z.unknown(),
  sha256: z.string(),
});

export interface Stored<Facts> {
  facts: Facts;
  /** Throws if the entry is damaged. */
  unpackInto(folder: string, signal: AbortSignal): Promise<void>;
}

export interface Storing {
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

  /** Null if there is none that is young enough. Throws if it is damaged. */
  async find<Facts>(key: string, schema: z.ZodType<Facts>): Promise<Stored<Facts> | null> {
    // What a killed run was storing.
    await reapScratch(join(this.root, "tmp"));
    const entry = join(this.root, "entries", key);
    if (!(await entryAt(entry))) return null;
    const text = await readFile(join(entry, DESCRIPTION), "utf8");
    const { storedAt, facts, sha256 } = descriptionSchema.parse(JSON.parse(text));
    // Outputs from a clock that was ahead would seem newer than any change.
    if (storedAt > Date.now() || storedAt < Date.now() - this.limits.ageMs) return null;
    const unpackInto = async (folder: string, signal: AbortSignal): Promise<void> => {
      if ((await digestOf(join(entry, ARCHIVE), hashOf(storedAt, facts), signal)) !== sha256)
        throw new Error("its checksum is wrong.");
      await unpack(join(entry, ARCHIVE), folder, signal);
      // The folder may be read-only. Its time only decides which entry goes first.
      await utimes(entry, new Date(), new Date()).catch(() => {});
    };
    return { facts: schema.parse(facts), unpackInto };
  }

  async put(key: string, { folder, paths, facts, secrets, signal }: Storing): Promise<void> {
    await using draft = await tempFolder(join(this.root, "tmp"));
    await pack(folder, paths, join(draft.path, ARCHIVE), { mostBytes: this.limits.bytes, secrets, signal });
    const storedAt = Date.now();
    const sha256 = await digestOf(join(draft.path, ARCHIVE), hashOf(storedAt, facts), signal);
    await writeFile(join(draft.path, DESCRIPTION), JSON.stringify({ version: FORMAT, storedAt, facts, sha256 }));
    const entry = join(this.root, "entries", key);
    await mkdir(join(entry, ".."), { recursive: true });
    await removeTree(entry);
    await rename(draft.path, entry).catch((error: unknown) => {
      // Another run has stored the same result meanwhile.
      if (!hasCode(error, "ENOTEMPTY", "EEXIST")) throw error;
    });
    await this.evict();
  }

  /** Keeps the entries that were used last. */
  private async evict(): Promise<void> {
    const entries = [];
    for (const name of await namesIn(join(this.root, "entries"))) {
      const path = join(this.root, "entries", name);
      const [folder, archive] = await Promise.all([entryAt(path), entryAt(join(path, ARCHIVE))]);
      entries.push({ path, usedAt: folder?.mtimeMs ?? 0, storedAt: archive?.mtimeMs ?? 0, size: archive?.size ?? 0 });
    }
    let kept = 0;
    for (const { path, storedAt, size } of entries.sort((a, b) => b.usedAt - a.usedAt)) {
      if (kept + size > this.limits.bytes || storedAt < Date.now() - this.limits.ageMs) await removeTree(path);
      else kept += size;
    }
  }
}

function hashOf(storedAt: number, facts: unknown): Hash {
  return createHash("sha256").update(JSON.stringify([storedAt, facts]));
}
