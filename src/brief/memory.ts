import { lstat, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { UsageError } from "../contract/errors.js";
import type { Secrets } from "../contract/secrets.js";
import { listed } from "../contract/wording.js";
import { readIfPresent, walk, writeAtomically } from "../system/files.js";
import { lock } from "../system/lock.js";

const FORMAT_FILE = "format.json";
const FORMAT = JSON.stringify({ version: 1 });
const INDEX = "MEMORY.md";

// claude shows the model 200 lines of the index.
export const MEMORY_LIMITS = { notes: 200, indexLines: 200, noteBytes: 32 * 1024, allBytes: 512 * 1024 };

interface Note {
  text: string;
  writtenAt: number;
}

/** Only plain Markdown files count: the folder may be an agent's, with links and anything else in it. */
async function notesIn(folder: string, onTooLarge?: (name: string) => void): Promise<Map<string, Note>> {
  const notes = new Map<string, Note>();
  for await (const { path, entry } of walk(folder)) {
    if (!entry.isFile() || !path.endsWith(".md")) continue;
    // Another process may be tidying the store.
    const found = await lstat(join(folder, path)).catch(() => null);
    if (found && onTooLarge && (found.size > MEMORY_LIMITS.noteBytes || notes.size > 2 * MEMORY_LIMITS.notes))
      onTooLarge(path);
    else if (found)
      notes.set(path, { text: await readFile(join(folder, path), "utf8").catch(() => ""), writtenAt: found.mtimeMs });
  }
  return notes;
}

export async function requireKnownFormat(store: string): Promise<void> {
  const format = await readIfPresent(join(store, FORMAT_FILE));
  if (format === null ? (await notesIn(store)).size === 0 : format.trim() === FORMAT) return;
  throw new UsageError(
    format === null
      ? `\`memory-dir\`: ${store} has Markdown files that are not Offshoot's notes. Choose an empty folder.`
      : `${store} is from a newer Offshoot. Upgrade Offshoot, or choose another \`memory-dir\`.`,
  );
}

/** One agent's copy of a project's notes. What it changes there counts only once it is kept. */
export class Memory {
  private constructor(
    private readonly store: string,
    readonly folder: string,
    private readonly given: ReadonlyMap<string, Note>,
  ) {}

  static async copy(store: string, folder: string): Promise<Memory> {
    const given = await notesIn(store);
    await mkdir(folder);
    for (const [name, { text }] of given) {
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await writeFile(join(folder, name), text);
    }
    return new Memory(store, folder, given);
  }

  /** Merges the agent's changes with those that others have made meanwhile, and gives warnings. */
  async keep(secrets: Secrets): Promise<string[]> {
    const tooLarge: string[] = [];
    const left = await notesIn(this.folder, (name) => tooLarge.push(name));
    const changed = [...new Set([...this.given.keys(), ...left.keys()])].filter(
      (name) =>
        !tooLarge.includes(name) && secrets.mask(name) === name && this.given.get(name)?.text !== left.get(name)?.text,
    );
    if (changed.length > 0) {
      await using _held = await lock(join(this.store, ".writing"));
      await writeAtomically(join(this.store, FORMAT_FILE), `${FORMAT}\n`);
      for (const name of changed) {
        const [path, ours] = [join(this.store, name), left.get(name)?.text];
        const theirs = (await readIfPresent(path)) ?? undefined;
        const text = merged(name, this.given.get(name)?.text, ours && secrets.maskValues(ours), theirs);
        await (text ? writeAtomically(path, text) : rm(path, { force: true }));
      }
      await forgetOldest(this.store);
    }
    return tooLarge.length > 0 ? [`These notes are too large or too many to be kept: ${listed(tooLarge)}.`] : [];
  }
}

function merged(name: string, given?: string, ours?: string, theirs?: string): string | undefined {
  if (theirs === given || theirs === ours) return ours;
  if (!ours || !theirs) return ours || theirs;
  // Two notes that happen to have one name.
  if (given === undefined && name !== INDEX) return `${theirs.trimEnd()}\n\n${ours}`;
  const [before, mine, current] = [given ?? "", ours, theirs].map((text) => text.trimEnd().split("\n")) as [
    string[],
    string[],
    string[],
  ];
  const kept = current.filter((line) => mine.includes(line) || !before.includes(line));
  return `${[...kept, ...mine.filter((line) => !before.includes(line) && !current.includes(line))].join("\n")}\n`;
}

async function forgetOldest(store: string): Promise<void> {
  const notes = await notesIn(store);
  const lines = (notes.get(INDEX)?.text ?? "").trimEnd().split("\n");
  notes.delete(INDEX);
  let bytes = 0;
  const forgotten = [...notes]
    .sort(([, a], [, b]) => b.writtenAt - a.writtenAt)
    .filter(([, { text }], rank) => {
      bytes += Buffer.byteLength(text);
      return (
        rank >= MEMORY_LIMITS.notes ||
        bytes > MEMORY_LIMITS.allBytes ||
        Buffer.byteLength(text) > MEMORY_LIMITS.noteBytes * 2
      );
    })
    .map(([name]) => name);
  for (const name of forgotten) await rm(join(store, name));

  const index = lines
    .filter((line) => !forgotten.some((name) => line.includes(`(${name})`)))
    .slice(-MEMORY_LIMITS.indexLines);
  while (Buffer.byteLength(index.join("\n")) >= MEMORY_LIMITS.noteBytes * 0.75) index.shift();
  if (index.length < lines.length) await writeAtomically(join(store, INDEX), `${index.join("\n")}\n`);
}
