import { realpath, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { UsageError } from "../../contract/errors.js";
import { LIMITS } from "../../contract/limits.js";
import type { ReadTicket } from "../../contract/ticket.js";
import { listed } from "../../contract/wording.js";
import { entryAt, ifPresent, isWithin, namesIn } from "../../system/files.js";
import { readTextFile } from "../../system/text-file.js";
import { type FileInputs, folderName } from "../shared-file/read.js";
import { TASK_FILE } from "../taskmaster/names.js";
import { isTaskText } from "../taskmaster/text-file.js";
import type { Tracker } from "../tracker.js";
import { parseTicketFile } from "./any-format.js";
import { isTasksFile } from "./checklist.js";
import { warnOfMisreading } from "./foreign.js";
import { asSpec, type SpecFolder, specFolderAt, specFoldersIn } from "./spec-folder.js";
import { idFromFileName, idLineIn, isListedMarkdown, naturally } from "./ticket-file.js";

const OPEN_AT_ONCE = 32;
/** The top folders of tools that keep their tickets one level down. */
const INNER_FOLDERS = new Map([
  [".taskmaster", "tasks"],
  [".kiro", "specs"],
]);

interface Found {
  ticket: ReadTicket;
  /** Null if the file could not be read far enough to tell, or if its format has no say in that. */
  hasOwnId: boolean | null;
}

/** Files that are one ticket each, and folders of them. */
export function fileTracker(inputs: FileInputs): Tracker {
  return { owns: () => true, read: (paths) => readTicketPaths(paths, inputs) };
}

/** The tickets in these files and folders, in order. A file that is reached twice counts once. */
async function readTicketPaths(paths: readonly string[], inputs: FileInputs): Promise<ReadTicket[]> {
  const byFile = new Map<string, ReadTicket>();
  for (const path of paths) {
    const found = await ifPresent(stat(resolve(inputs.cwd, path)));
    if (!found) throw new UsageError(`The ticket ${path} does not exist. Check the path, or give text with --prompt.`);
    const remaining = LIMITS.tickets.count - byFile.size;
    const tickets = found.isDirectory() ? await readTracker(path, inputs, remaining) : [await readNamed(path, inputs)];
    for (const ticket of tickets) {
      const key = ticket.file ?? ticket.source;
      if (!found.isDirectory() || !byFile.has(key)) byFile.set(key, ticket);
    }
  }
  return [...byFile.values()];
}

async function readNamed(path: string, inputs: FileInputs): Promise<ReadTicket> {
  const { ticket, hasOwnId, text } = await readOne(path, inputs.cwd, true);
  if (text !== null && !("problem" in ticket)) await warnOfMisreading(text, ticket, inputs);
  const isSpec = isTasksFile(path) && (await isSpecFolder(dirname(path), inputs.cwd));
  return isSpec ? asSpec(ticket, hasOwnId === true, true, inputs.cwd) : ticket;
}

async function isSpecFolder(folder: string, cwd: string): Promise<boolean> {
  return folderName(folder, cwd, 1) === "specs" || (await specFolderAt(folder, cwd)) !== null;
}

/** Finds out which tool's folder this is. */
async function readTracker(folder: string, inputs: FileInputs, remaining: number): Promise<ReadTicket[]> {
  const { cwd, warn } = inputs;
  const names = await namesIn(resolve(cwd, folder));
  const inner = INNER_FOLDERS.get(folderName(folder, cwd, 0));
  if (inner && (await entryAt(resolve(cwd, folder, inner)))?.isDirectory())
    return readTracker(join(folder, inner), inputs, remaining);
  // The top folder of a Backlog.md tracker has its tickets in two folders below it.
  if (names.includes("tasks") && names.some((name) => /^config\.ya?ml$/.test(name))) {
    const open = await readFolder(join(folder, "tasks"), inputs, remaining);
    return [...open, ...(await readFolder(join(folder, "completed"), inputs, remaining - open.length))];
  }
  const spec = await specFolderAt(folder, cwd);
  if (spec) return readSpecs([spec], inputs);

  const tickets = await readFolder(folder, inputs, remaining);
  for (const name of names.filter((each) => /^(tasks\.json|issues\.jsonl)$/.test(each)))
    warn(`${join(folder, name)} is not read as part of its folder. If it holds tickets, name it too.`);
  const specs = tickets.length === 0 || folderName(folder, cwd, 0) === "specs" ? await specFoldersIn(folder, cwd) : [];
  if (tickets.length === 0) return readSpecs(specs, inputs);
  if (specs.length > 0)
    warn(
      `${folder} has tickets of its own, so its specs are not read. Name them: ${listed(specs.map((each) => each.folder))}.`,
    );
  return tickets;
}

async function readSpecs(specs: readonly SpecFolder[], { cwd, warn }: FileInputs): Promise<ReadTicket[]> {
  const tickets: ReadTicket[] = [];
  for (const { folder, tasks } of specs) {
    if (!tasks)
      warn(`${folder} is a spec with no tasks.md, so it has no ticket. Write one, or name the file to work on.`);
    for (const { ticket, hasOwnId } of tasks ? await readListed(tasks, cwd) : [])
      tickets.push(await asSpec(ticket, hasOwnId === true, false, cwd));
  }
  return tickets;
}

async function readFolder(folder: string, { cwd, warn }: FileInputs, remaining: number): Promise<ReadTicket[]> {
  const names = (await namesIn(resolve(cwd, folder))).filter((name) => isListedMarkdown(name) || TASK_FILE.test(name));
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
  const { ticket, hasOwnId, text } = await readOne(file, cwd, false);
  // A .txt counts only if Taskmaster wrote it.
  return /\.txt$/i.test(file) && text !== null && !isTaskText(text) ? [] : [{ ticket, hasOwnId }];
}

async function readOne(source: string, cwd: string, isNamed: boolean): Promise<Found & { text: string | null }> {
  const file = await realpath(resolve(cwd, source)).catch(() => undefined);
  let text: string | null = null;
  try {
    text = await readTextFile(source, cwd);
    const { hasOwnId, ...ticket } = await parseTicketFile(text, source);
    return { ticket: { ...ticket, file, isNamed }, hasOwnId, text };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    // Its dependents should name the real cause, so the id is worth finding even in broken front matter.
    const id = text === null ? undefined : idLineIn(text);
    const ticket = { id: id ?? idFromFileName(source), source, file, problem: error.message };
    return { ticket, hasOwnId: text === null ? null : id !== undefined, text };
  }
}
