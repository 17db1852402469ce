// A folder of spec-kit's or Kiro's: tasks.md is the ticket, and the documents beside it are its context.

import { realpath } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import type { ReadTicket } from "../../contract/ticket.js";
import { oneLine } from "../../contract/wording.js";
import { entryAt, namesIn, walk } from "../../system/files.js";
import { readTextFile } from "../../system/text-file.js";
import { folderName } from "../shared-file/read.js";
import { isTasksFile } from "./checklist.js";
import { idLineIn, isListedMarkdown, naturally } from "./ticket-file.js";

const MAIN_DOCUMENT = /^(spec|plan|requirements|design|bugfix)\.md$/i;
const OTHER_DOCUMENT = /^(research|data-model|quickstart)\.md$/i;
const DOCUMENT_FOLDERS = ["contracts", "checklists"];

const isDocument = (name: string): boolean => MAIN_DOCUMENT.test(name) || OTHER_DOCUMENT.test(name);

export interface SpecFolder {
  folder: string;
  /** Null until the tool has written it. */
  tasks: string | null;
}

export async function specFolderAt(folder: string, cwd: string): Promise<SpecFolder | null> {
  const names = (await namesIn(resolve(cwd, folder))).filter(isListedMarkdown);
  const tasks = names.find(isTasksFile);
  if (!names.some((name) => MAIN_DOCUMENT.test(name))) return null;
  // A folder of ordinary tickets may have a tasks.md and a design.md as well.
  for (const name of names.filter((each) => each !== tasks)) {
    if (!tasks && !isDocument(name)) return null;
    if (tasks && isDocument(name)) continue;
    if (idLineIn(await readTextFile(join(folder, name), cwd).catch(() => ""))) return null;
  }
  if (tasks) return { folder, tasks: join(folder, tasks) };
  return names.length > 1 || folderName(folder, cwd, 1) === "specs" ? { folder, tasks: null } : null;
}

/** The spec folders in a folder such as `specs`. One whose only document is tasks.md counts there too. */
export async function specFoldersIn(parent: string, cwd: string): Promise<SpecFolder[]> {
  const found: SpecFolder[] = [];
  const real = await realpath(resolve(cwd, parent));
  for (const name of (await namesIn(real)).filter((each) => !each.startsWith(".")).sort(naturally)) {
    const folder = join(parent, name);
    // A link could lead to any folder of this machine.
    if (!(await entryAt(join(real, name)))?.isDirectory()) continue;
    const tasks = basename(real) === "specs" && (await namesIn(join(real, name))).find(isTasksFile);
    const spec = (await specFolderAt(folder, cwd)) ?? (tasks && { folder, tasks: join(folder, tasks) });
    if (spec) found.push(spec);
  }
  return found;
}

/**
 * A spec's tasks.md with its context. Reached through a folder it has the folder's name as its id, since a run may have
 * many. Named as a file, it has the file's name like any other. `hasOwnId` overrides both.
 */
export async function asSpec(
  ticket: ReadTicket,
  hasOwnId: boolean,
  isNamed: boolean,
  cwd: string,
): Promise<ReadTicket> {
  const name = oneLine(folderName(ticket.source, cwd, 1));
  const [id, otherId] = hasOwnId ? [ticket.id] : isNamed ? [ticket.id, name] : [name, ticket.id];
  if ("problem" in ticket) return { ...ticket, id };
  const folder = await realpath(resolve(cwd, dirname(ticket.source)));
  const names = (await namesIn(folder)).sort(naturally);
  // A tasks.md that was named may lie among files that have nothing to do with it.
  const isContext = isNamed ? isDocument : (each: string) => isListedMarkdown(each) && !isTasksFile(each);
  const contextFiles = names.filter(isContext).map((each) => join(folder, each));
  for (const inner of names.filter((each) => DOCUMENT_FOLDERS.includes(each)).map((each) => join(folder, each))) {
    if (!(await entryAt(inner))?.isDirectory()) continue;
    const paths: string[] = [];
    for await (const { path, entry } of walk(inner))
      if (!entry.isDirectory() && !/(^|\/)\./.test(path)) paths.push(join(inner, path));
    contextFiles.push(...paths.sort(naturally));
  }
  return { ...ticket, id, otherId, contextFiles };
}
