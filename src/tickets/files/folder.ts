import { realpath, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { UsageError, type Warn } from "../../contract/errors.js";
import { LIMITS } from "../../contract/limits.js";
import type { ReadTicket } from "../../contract/ticket.js";
import { ifPresent, isWithin, namesIn } from "../../system/files.js";
import { readTextFile } from "../../system/text-file.js";
import type { Tracker } from "../tracker.js";
import { idFromFileName, idLineIn, parseTicket } from "./ticket-file.js";

const MARKDOWN = /\.(md|markdown)$/i;
const OPEN_AT_ONCE = 32;

/** "T-2" before "T-10". */
const naturally = new Intl.Collator("en", { numeric: true }).compare;

interface Found {
  ticket: ReadTicket;
  /** Null if the file could not be read far enough to tell. */
  hasOwnId: boolean | null;
}

/** Markdown files, and folders of them. */
export function fileTracker({ cwd, warn }: { cwd: string; warn?: Warn }): Tracker {
  return { owns: () => true, read: (paths) => readTicketPaths(paths, cwd, warn) };
}

/** The tickets in these files and folders, in order. A file that is reached twice counts once. */
async function readTicketPaths(paths: readonly string[], cwd: string, warn: Warn = () => {}): Promise<ReadTicket[]> {
  const byFile = new Map<string, ReadTicket>();
  for (const path of paths) {
    const found = await ifPresent(stat(resolve(cwd, path)));
    if (!found) throw new UsageError(`The ticket ${path} does not exist. Check the path, or give text with --prompt.`);
    const remaining = LIMITS.tickets.count - byFile.size;
    const tickets = found.isDirectory()
      ? await readTracker(path, cwd, remaining, warn)
      : [(await readOne(path, cwd, true)).ticket];
    for (const ticket of tickets) {
      const key = ticket.file ?? ticket.source;
      if (!found.isDirectory() || !byFile.has(key)) byFile.set(key, ticket);
    }
  }
  return [...byFile.values()];
}

/** The top folder of a Backlog.md tracker has its tickets in two folders below it. */
async function readTracker(folder: string, cwd: string, remaining: number, warn: Warn): Promise<ReadTicket[]> {
  const names = await namesIn(resolve(cwd, folder));
  const isBacklogMd = names.includes("tasks") && names.some((name) => /^config\.ya?ml$/.test(name));
  if (!isBacklogMd) return readFolder(folder, cwd, remaining, warn);
  const open = await readFolder(join(folder, "tasks"), cwd, remaining, warn);
  return [...open, ...(await readFolder(join(folder, "completed"), cwd, remaining - open.length, warn))];
}

async function readFolder(folder: string, cwd: string, remaining: number, warn: Warn): Promise<ReadTicket[]> {
  const names = (await namesIn(resolve(cwd, folder))).filter(
    (name) => MARKDOWN.test(name) && !/^(\.|readme\.)/i.test(name),
  );
  if (names.length > remaining) {
    throw new UsageError(
      `${folder} takes the run over the limit of ${LIMITS.tickets.name}. Split it into several runs.`,
    );
  }
  const files = names.sort(naturally).map((name) => join(folder, name));
  const found: Found[] = [];
  for (let start = 0; start < files.length; start += OPEN_AT_ONCE) {
    const some = await Promise.all(files.slice(start, start + OPEN_AT_ONCE).map((file) => readListed(file, cwd)));
    found.push(...some.flat());
  }
  // Where tickets carry ids, a file without one is a note.
  const carriesIds = found.some(({ hasOwnId }) => hasOwnId);
  const isNote = ({ hasOwnId }: Found): boolean => hasOwnId === false && carriesIds;
  for (const { ticket } of found.filter(isNote)) {
    if ("status" in ticket && ticket.status)
      warn(`${ticket.source} has a status but no id, so it is treated as a note, not a ticket.`);
  }
  return found.filter((each) => !isNote(each)).map(({ ticket }) => ticket);
}

async function readListed(file: string, cwd: string): Promise<Found[]> {
  const real = await realpath(resolve(cwd, file)).catch(() => null);
  if (real && !(await stat(real)).isFile()) return [];
  // A cloned repository's link must not send a file of this machine to the model.
  if (real && !isWithin(await realpath(resolve(cwd, file, "..")), real)) {
    const problem = `${file}:1: this file is a link out of its folder. Put the ticket in the folder, or name it directly.`;
    return [{ ticket: { id: idFromFileName(file), source: file, problem }, hasOwnId: null }];
  }
  return [await readOne(file, cwd, false)];
}

async function readOne(source: string, cwd: string, isNamed: boolean): Promise<Found> {
  const file = await realpath(resolve(cwd, source)).catch(() => undefined);
  let text: string | null = null;
  try {
    text = await readTextFile(source, cwd);
    const { hasOwnId, ...ticket } = parseTicket(text, source);
    return { ticket: { ...ticket, file, isNamed }, hasOwnId };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    // Its dependents should name the real cause, so the id is worth finding even in broken front matter.
    const id = text === null ? undefined : idLineIn(text);
    const ticket = { id: id ?? idFromFileName(source), source, file, problem: error.message };
    return { ticket, hasOwnId: text === null ? null : id !== undefined };
  }
}
