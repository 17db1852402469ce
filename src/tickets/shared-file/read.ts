import { readFile, realpath, stat } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { messageOf, UsageError, type Warn } from "../../contract/errors.js";
import { LIMITS } from "../../contract/limits.js";
import type { TicketOrBadTicket } from "../../contract/ticket.js";
import { isWithin } from "../../system/files.js";
import { decodeText } from "../../system/text-file.js";

export interface FileInputs {
  cwd: string;
  warn: Warn;
}

export async function pathKind(path: string, cwd: string): Promise<"file" | "folder" | null> {
  const stats = await stat(resolve(cwd, path)).catch(() => null);
  if (stats?.isFile()) return "file";
  if (stats?.isDirectory()) return "folder";
  return null;
}

/** Reads a file that holds many tickets. `namedPath` is the path that the user gave: the file, or a folder above it. */
export async function readSharedText(source: string, namedPath: string, cwd: string): Promise<string> {
  const file = await realpath(resolve(cwd, source));
  const realNamedPath = await realpath(resolve(cwd, namedPath));

  // A symbolic link in a cloned repository must not be able to send another file of this machine to the model.
  if (!isWithin(realNamedPath, file)) {
    throw new UsageError(
      `${source}:1: this file is a link out of ${namedPath}. Put the file in the folder, or add the file's own path to the command.`,
    );
  }

  const { size } = await stat(file);
  if (size > LIMITS.sharedFile.bytes) {
    throw new UsageError(`${source} is over the limit of ${LIMITS.sharedFile.name}. Move finished tickets out of it.`);
  }

  const bytes = await readFile(file).catch((cause: unknown) => {
    throw new UsageError(`${source} cannot be read: ${messageOf(cause)}`, { cause });
  });
  return decodeText(bytes, source);
}

/**
 * Returns the tickets that `read` finds in a file. If the whole file is unreadable, this returns one invalid ticket
 * that carries the error, so that the plan reports it and other files' tickets still run.
 */
export async function ticketsOfFile(
  source: string,
  cwd: string,
  read: () => Promise<TicketOrBadTicket[]>,
): Promise<TicketOrBadTicket[]> {
  const file = await realpath(resolve(cwd, source));
  try {
    const tickets = await read();
    return tickets.map((ticket) => ({ ...ticket, file }));
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return [{ id: basename(source), source, file, problem: error.message }];
  }
}

/**
 * Joins lists of tickets, leaving out the repeats that come from naming one file twice. Duplicate ids within one list
 * are not removed, so that the plan can report them.
 */
export function withoutRepeats(lists: readonly TicketOrBadTicket[][]): TicketOrBadTicket[] {
  const seen = new Set<string>();
  const keyOf = ({ file, id }: TicketOrBadTicket): string => `${file}\0${id}`;
  return lists.flatMap((list) => {
    const unseen = list.filter((ticket) => !seen.has(keyOf(ticket)));
    for (const ticket of unseen) seen.add(keyOf(ticket));
    return unseen;
  });
}

/** Returns the name of the folder that is `levels` above a path. With 0 levels, that is the path's own name. */
export function ancestorName(path: string, cwd: string, levels: number): string {
  let folder = resolve(cwd, path);
  for (let level = 0; level < levels; level += 1) folder = dirname(folder);
  return basename(folder);
}
