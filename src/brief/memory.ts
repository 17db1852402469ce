// A project's memory is a folder of Markdown notes that agents write for later agents. Each agent works on its own
// copy, and its changes are merged back into the shared folder, called the store, if it succeeds.

import { lstat, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { UsageError } from "../contract/errors.js";
import type { Secrets } from "../contract/secrets.js";
import { formatList } from "../contract/wording.js";
import { readIfPresent, walk, writeAtomically } from "../system/files.js";
import { lock } from "../system/lock.js";

const FORMAT_FILE = "format.json";
const FORMAT = JSON.stringify({ version: 1 });
const INDEX = "MEMORY.md";

// MEMORY.md, the index of the notes, is limited to 200 lines because claude shows the model no more than that.
export const MEMORY_LIMITS = { notes: 200, indexLines: 200, noteBytes: 32 * 1024, allBytes: 512 * 1024 };

/** A saved note may be two agents' notes merged into one, so it may be twice as large as one agent may write. */
const MAX_MERGED_NOTE_BYTES = 2 * MEMORY_LIMITS.noteBytes;
/**
 * The index, MEMORY.md, is trimmed to well below the size limit of a note. Otherwise, an agent that added a line could
 * push it over that limit, and the change would not be saved.
 */
const MAX_INDEX_BYTES = 0.75 * MEMORY_LIMITS.noteBytes;
const MAX_NOTES_FROM_AGENT = 2 * MEMORY_LIMITS.notes;

interface Note {
  text: string;
  writtenAt: number;
}

/** Throws a `UsageError` unless the folder is a memory store in the current format, or has no notes yet. */
export async function requireMemoryStore(store: string): Promise<void> {
  const format = await readIfPresent(join(store, FORMAT_FILE));
  if (format !== null) {
    if (format.trim() === FORMAT) return;
    throw new UsageError(`${store} is from a newer Offshoot. Upgrade Offshoot, or choose another \`memory-dir\`.`);
  }

  const notes = await readNotes(store);
  if (notes.size > 0) {
    throw new UsageError(
      `\`memory-dir\`: ${store} has Markdown files that are not Offshoot's notes. Choose an empty folder.`,
    );
  }
}

/** One agent's private copy of a project's notes. Other agents see its changes only after `save` is called. */
export class Memory {
  private constructor(
    private readonly store: string,
    readonly folder: string,
    /** The notes as they were when the copy was made. */
    private readonly original: ReadonlyMap<string, Note>,
  ) {}

  static async copy(store: string, folder: string): Promise<Memory> {
    const notes = await readNotes(store);

    await mkdir(folder);
    for (const [name, { text }] of notes) {
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await writeFile(join(folder, name), text);
    }
    return new Memory(store, folder, notes);
  }

  /**
   * Saves the agent's changed notes to the shared memory folder, merged with the changes that other agents have made
   * meanwhile. Returns warnings.
   */
  async save(secrets: Secrets): Promise<string[]> {
    const overLimit: string[] = [];
    const current = await readNotes(this.folder, (name) => overLimit.push(name));

    const names = new Set([...this.original.keys(), ...current.keys()]);
    const changed = [...names].filter((name) => {
      const hasSecretInName = secrets.mask(name) !== name;
      if (overLimit.includes(name) || hasSecretInName) return false;
      return this.original.get(name)?.text !== current.get(name)?.text;
    });
    if (changed.length > 0) await this.writeToStore(changed, current, secrets);

    if (overLimit.length === 0) return [];
    return [
      `The agent wrote notes for later agents that exceed the limit on size or number. These were not saved: ${formatList(overLimit)}.`,
    ];
  }

  private async writeToStore(names: string[], current: ReadonlyMap<string, Note>, secrets: Secrets): Promise<void> {
    await using _lock = await lock(join(this.store, ".writing"));
    await writeAtomically(join(this.store, FORMAT_FILE), `${FORMAT}\n`);

    for (const name of names) {
      const path = join(this.store, name);
      const theirs = (await readIfPresent(path)) ?? undefined;
      const unmasked = current.get(name)?.text;
      const ours = unmasked && secrets.maskValues(unmasked);

      const text = mergeNote(name, this.original.get(name)?.text, ours, theirs);
      if (text) await writeAtomically(path, text);
      else await rm(path, { force: true });
    }
    await pruneStore(this.store);
  }
}

/**
 * Reads the regular Markdown files in a folder. An agent may have put links or other things there, which are ignored.
 * If `onOverLimit` is given, it gets the name of each note that exceeds the limit on size or number, and that note is
 * not read.
 */
async function readNotes(folder: string, onOverLimit?: (name: string) => void): Promise<Map<string, Note>> {
  const notes = new Map<string, Note>();

  for await (const { path, entry } of walk(folder)) {
    if (!entry.isFile() || !path.endsWith(".md")) continue;

    // Another Offshoot process may be deleting old notes from this folder, so the file can disappear at any moment.
    const stats = await lstat(join(folder, path)).catch(() => null);
    if (!stats) continue;

    const isOverLimit = stats.size > MEMORY_LIMITS.noteBytes || notes.size > MAX_NOTES_FROM_AGENT;
    if (onOverLimit && isOverLimit) {
      onOverLimit(path);
      continue;
    }

    const text = await readFile(join(folder, path), "utf8").catch(() => "");
    notes.set(path, { text, writtenAt: stats.mtimeMs });
  }
  return notes;
}

/**
 * Merges two versions of a note: `ours` from this agent, and `theirs` from the shared folder, where another agent may
 * have changed it. `base` is the version that this agent started from.
 */
function mergeNote(name: string, base?: string, ours?: string, theirs?: string): string | undefined {
  if (theirs === base || theirs === ours) return ours;

  // If one agent deleted the note and another changed it, the changed note stays.
  if (!ours || !theirs) return ours || theirs;

  // Two agents have each created a note with the same name, so both texts are kept whole.
  if (base === undefined && name !== INDEX) return `${theirs.trimEnd()}\n\n${ours}`;

  const baseLines = linesOf(base ?? "");
  const ourLines = linesOf(ours);
  const theirLines = linesOf(theirs);
  const notDeletedByUs = theirLines.filter((line) => ourLines.includes(line) || !baseLines.includes(line));
  const addedByUs = ourLines.filter((line) => !baseLines.includes(line) && !theirLines.includes(line));
  return `${[...notDeletedByUs, ...addedByUs].join("\n")}\n`;
}

/** Deletes the oldest notes, and the oldest lines of the index, until the store is within its limits. */
async function pruneStore(store: string): Promise<void> {
  const notes = await readNotes(store);
  const oldIndex = linesOf(notes.get(INDEX)?.text ?? "");
  notes.delete(INDEX);

  const deleted = findNotesOverLimit(notes);
  for (const name of deleted) await rm(join(store, name));

  const linksToDeletedNote = (line: string): boolean => deleted.some((name) => line.includes(`(${name})`));
  const index = oldIndex.filter((line) => !linksToDeletedNote(line)).slice(-MEMORY_LIMITS.indexLines);
  while (Buffer.byteLength(index.join("\n")) >= MAX_INDEX_BYTES) index.shift();

  if (index.length < oldIndex.length) await writeAtomically(join(store, INDEX), `${index.join("\n")}\n`);
}

function findNotesOverLimit(notes: ReadonlyMap<string, Note>): string[] {
  const newestFirst = [...notes].sort(([, a], [, b]) => b.writtenAt - a.writtenAt);
  const overLimit: string[] = [];
  let totalBytes = 0;

  for (const [rank, [name, { text }]] of newestFirst.entries()) {
    const bytes = Buffer.byteLength(text);
    totalBytes += bytes;

    const isStoreFull = rank >= MEMORY_LIMITS.notes || totalBytes > MEMORY_LIMITS.allBytes;
    if (isStoreFull || bytes > MAX_MERGED_NOTE_BYTES) overLimit.push(name);
  }
  return overLimit;
}

function linesOf(text: string): string[] {
  return text.trimEnd().split("\n");
}
