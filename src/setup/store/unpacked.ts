// The default `cache-dir` never leaves this machine, so its entries are plain folders that sandboxes mount where they
// are. Unpacking a large `node_modules`, and deleting it again, would take seconds in every command.
//
// An entry never changes, and is not deleted while a command uses it. So one key can have several entries.

import { createHash, randomBytes } from "node:crypto";
import { mkdir, rename, rm, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { entryAt, namesIn, readIfPresent } from "../../system/files.js";
import { tryOrNull } from "../../system/identity.js";
import { lock } from "../../system/lock.js";
import { capture, launchOnHost, ProgramFailed, SYSTEM_TOOLS } from "../../system/processes/process.js";
import { deleteAbandonedTempFolders, type TempFolder, tempFolder } from "../../system/scratch.js";
import { linkInto } from "../copy.js";
import { CHECKOUT, HOME } from "../result-folder.js";
import { checkContents } from "./archive.js";
import { DESCRIPTION, isFresh, LIMITS, type NewEntry, overLimits } from "./entries.js";

const FILES = "files";
/** Each command that uses an entry has a temporary folder in this subfolder of it. */
const USERS = "users";

const descriptionSchema = z.object({
  version: z.literal(1),
  storedAt: z.number(),
  bytes: z.number(),
  facts: z.unknown(),
  sha256: z.string(),
});

type Description = z.infer<typeof descriptionSchema>;

export interface UnpackedEntry<Facts> {
  facts: Facts;
  /** Returns the entry's own files, which must not be changed. Throws if the entry is damaged. */
  borrow(signal: AbortSignal): Promise<TempFolder>;
}

export class UnpackedEntries {
  private readonly entries: string;
  private readonly tmp: string;

  constructor(
    private readonly root: string,
    private readonly limits = LIMITS,
  ) {
    this.entries = join(root, "entries");
    this.tmp = join(root, "tmp");
  }

  /** Lists the entries for a key that have not expired, newest first. */
  async find<Facts>(key: string, schema: z.ZodType<Facts>): Promise<UnpackedEntry<Facts>[]> {
    const found = [];
    for (const name of await namesIn(this.entries)) {
      if (!name.startsWith(`${key}.`)) continue;

      const path = join(this.entries, name);
      const description = await readDescription(path);
      if (!description || !isFresh(description.storedAt, this.limits)) continue;

      const facts = schema.safeParse(description.facts);
      if (facts.success) found.push({ path, description, facts: facts.data });
    }

    found.sort((a, b) => b.description.storedAt - a.description.storedAt);
    return found.map(({ path, description, facts }) => ({
      facts,
      borrow: (signal) => this.borrow(path, description, signal),
    }));
  }

  async put(key: string, { folder, paths, facts, secrets, signal }: NewEntry): Promise<void> {
    // Old entries must go even if this one cannot be stored, since they may be what fills the disk.
    await this.evict(signal);
    const bytes = await checkContents(folder, paths, { mostBytes: this.limits.bytes, secrets, signal });

    await using draft = await tempFolder(this.tmp);
    const files = join(draft.path, FILES);
    for (const name of [CHECKOUT, HOME]) await mkdir(join(files, name), { recursive: true });
    await linkInto(folder, files, paths, signal);
    signal.throwIfAborted();

    const storedAt = Date.now();
    const sha256 = await checksumOf(files, { storedAt, facts }, signal);
    await writeFile(join(draft.path, DESCRIPTION), JSON.stringify({ version: 1, storedAt, bytes, facts, sha256 }));

    await mkdir(this.entries, { recursive: true });
    await rename(draft.path, join(this.entries, `${key}.${randomBytes(4).toString("hex")}`));
    await this.evict(signal);
  }

  private async borrow(entry: string, description: Description, signal: AbortSignal): Promise<TempFolder> {
    const use = await this.markInUse(entry, signal);
    try {
      const files = join(entry, FILES);
      if ((await checksumOf(files, description, signal)) !== description.sha256) {
        // Without its description, the entry is never found again, and is deleted when the next one is stored.
        await rm(join(entry, DESCRIPTION), { force: true });
        throw new Error("some of the stored files have been changed or deleted.");
      }
      return { path: files, [Symbol.asyncDispose]: use[Symbol.asyncDispose] };
    } catch (error) {
      await use[Symbol.asyncDispose]();
      throw error;
    }
  }

  private async markInUse(entry: string, signal: AbortSignal): Promise<TempFolder> {
    await using _lock = await lock(join(this.root, "entries"), signal);
    // This marks the entry as recently used, and throws if another command has just deleted it.
    await utimes(entry, new Date(), new Date());
    return await tempFolder(join(entry, USERS));
  }

  /** Deletes the entries that are damaged, expired or over the size limit, unless a command is using them. */
  private async evict(signal: AbortSignal): Promise<void> {
    await deleteAbandonedTempFolders(this.tmp);
    // Entries are only moved while the lock is held. The slow deletion comes after it is released.
    await using trash = await tempFolder(this.tmp);
    await using _lock = await lock(join(this.root, "entries"), signal);

    const entries = [];
    for (const name of await namesIn(this.entries)) {
      const path = join(this.entries, name);
      const [folder, description] = await Promise.all([entryAt(path), readDescription(path)]);
      const { storedAt = 0, bytes = 0 } = description ?? {};
      entries.push({ name, path, usedAt: folder?.mtimeMs ?? 0, storedAt, bytes });
    }

    for (const { name, path } of overLimits(entries, this.limits)) {
      await deleteAbandonedTempFolders(join(path, USERS));
      const users = await namesIn(join(path, USERS));
      if (users.length === 0) await rename(path, join(trash.path, name));
    }
  }
}

async function readDescription(entry: string): Promise<Description | null> {
  const text = await readIfPresent(join(entry, DESCRIPTION));
  return tryOrNull(() => descriptionSchema.parse(JSON.parse(text ?? "")));
}

/**
 * Hashes the name, mode, size and time of every file, since programs that free disk space delete single files from
 * ~/.cache. Reading the contents would take too long, and `find` is several times as fast at this as Node.
 */
async function checksumOf(
  folder: string,
  { storedAt, facts }: Pick<Description, "storedAt" | "facts">,
  signal: AbortSignal,
): Promise<string> {
  const args = [".", "-type", "d", "-printf", String.raw`%P %m\0`, "-o", "-printf", String.raw`%P %m %s %T@ %l\0`];
  const launch = launchOnHost(folder, SYSTEM_TOOLS);
  const { code, stdout, stderr } = await capture(await launch({ file: "find", args }), { signal });
  if (code !== 0) throw new ProgramFailed(stderr);

  const listing = stdout.toString("latin1").split("\0").sort().join("\0");
  return createHash("sha256")
    .update(JSON.stringify([storedAt, facts]))
    .update(listing)
    .digest("hex");
}
