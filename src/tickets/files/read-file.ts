import { realpath, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { UsageError } from "../../contract/errors.js";
import type { TicketOrBadTicket } from "../../contract/ticket.js";
import { isWithin } from "../../system/files.js";
import { readTextFile } from "../../system/text-file.js";
import { isTaskText } from "../taskmaster/text-file.js";
import { parseTicketFile } from "./any-format.js";
import { findIdLine, idFromFileName } from "./ticket-file.js";

export interface TicketFile {
  ticket: TicketOrBadTicket;
  /**
   * Says whether the front matter sets an id. It is null if the file is unreadable or its format has no front matter.
   */
  hasOwnId: boolean | null;
  /** This is null if the file could not be read. */
  text: string | null;
}

/** Reads a file that was found in a folder of tickets. Returns null if the file turns out not to be a ticket. */
export async function readFileInFolder(file: string, cwd: string): Promise<TicketFile | null> {
  const realPath = await realpath(resolve(cwd, file)).catch(() => null);
  if (realPath) {
    const stats = await stat(realPath);
    if (!stats.isFile()) return null;

    // A symbolic link in a cloned repository must not be able to send another file of this machine to the model.
    const realFolder = await realpath(resolve(cwd, file, ".."));
    if (!isWithin(realFolder, realPath)) {
      const problem = `${file}:1: this file is a link out of its folder. Put the ticket in the folder, or add the file's own path to the command.`;
      return { ticket: { id: idFromFileName(file), source: file, problem }, hasOwnId: null, text: null };
    }
  }

  const found = await readTicketFile(file, cwd, { isNamed: false });
  // A .txt file in a folder is a ticket only if Taskmaster wrote it.
  if (/\.txt$/i.test(file) && found.text !== null && !isTaskText(found.text)) return null;
  return found;
}

export async function readTicketFile(
  source: string,
  cwd: string,
  { isNamed }: { isNamed: boolean },
): Promise<TicketFile> {
  const file = await realpath(resolve(cwd, source)).catch(() => undefined);
  let text: string | null = null;
  try {
    text = await readTextFile(source, cwd);
    const { hasOwnId, ...ticket } = await parseTicketFile(text, source);
    return { ticket: { ...ticket, file, isNamed }, hasOwnId, text };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;

    const badTicket = { id: idFromFileName(source), source, file, problem: error.message };
    if (text === null) return { ticket: badTicket, hasOwnId: null, text };

    // The id is taken from the front matter even though that is broken. A ticket that depends on this one can then
    // report that its dependency is invalid, and not that it is missing.
    const ownId = findIdLine(text);
    return { ticket: { ...badTicket, id: ownId ?? badTicket.id }, hasOwnId: ownId !== undefined, text };
  }
}
