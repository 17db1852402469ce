import { readFile, realpath, stat } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { messageOf, UsageError, type Warn } from "../../contract/errors.js";
import { LIMITS } from "../../contract/limits.js";
import type { ReadTicket } from "../../contract/ticket.js";
import { isWithin } from "../../system/files.js";
import { decodeText } from "../../system/text-file.js";

export interface FileInputs {
  cwd: string;
  warn: Warn;
}

export async function kindOf(path: string, cwd: string): Promise<"file" | "folder" | null> {
  const found = await stat(resolve(cwd, path)).catch(() => null);
  return found?.isFile() ? "file" : found?.isDirectory() ? "folder" : null;
}

/** The text of a file of many tickets. `named` is what the user gave: the file itself, or a folder above it. */
export async function readSharedText(source: string, named: string, cwd: string): Promise<string> {
  const file = await realpath(resolve(cwd, source));
  // A cloned repository's link must not send a file of this machine to the model.
  if (!isWithin(await realpath(resolve(cwd, named)), file))
    throw new UsageError(
      `${source}:1: this file is a link out of ${named}. Put it in the folder, or name it directly.`,
    );
  if ((await stat(file)).size > LIMITS.sharedFile.bytes)
    throw new UsageError(`${source} is over the limit of ${LIMITS.sharedFile.name}. Move finished tickets out of it.`);
  const bytes = await readFile(file).catch((cause: unknown) => {
    throw new UsageError(`${source} cannot be read: ${messageOf(cause)}`, { cause });
  });
  return decodeText(bytes, source);
}

/** The tickets that `read` finds in a file, or one bad ticket if the file as a whole cannot be read. */
export async function ticketsOfFile(
  source: string,
  cwd: string,
  read: () => Promise<ReadTicket[]>,
): Promise<ReadTicket[]> {
  const file = await realpath(resolve(cwd, source));
  try {
    return (await read()).map((ticket) => ({ ...ticket, file }));
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return [{ id: basename(source), source, file, problem: error.message }];
  }
}

/** A file that is reached twice counts once. Two entries of one list with the same id both stay, to be refused. */
export function withoutRepeats(lists: readonly ReadTicket[][]): ReadTicket[] {
  const seen = new Set<string>();
  const keyOf = ({ file, id }: ReadTicket): string => `${file}\0${id}`;
  return lists.flatMap((list) => {
    const unseen = list.filter((ticket) => !seen.has(keyOf(ticket)));
    for (const ticket of unseen) seen.add(keyOf(ticket));
    return unseen;
  });
}

/** The name of the folder that is this many levels above a path. */
export function folderName(path: string, cwd: string, levels: number): string {
  let folder = resolve(cwd, path);
  for (let level = 0; level < levels; level += 1) folder = dirname(folder);
  return basename(folder);
}
