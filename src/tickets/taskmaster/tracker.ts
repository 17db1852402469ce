import { basename, join, resolve } from "node:path";
import { UsageError } from "../../contract/errors.js";
import type { ReadTicket } from "../../contract/ticket.js";
import { namesIn } from "../../system/files.js";
import { isListedMarkdown } from "../files/ticket-file.js";
import {
  type FileInputs,
  folderName,
  kindOf,
  readSharedText,
  ticketsOfFile,
  withoutRepeats,
} from "../shared-file/read.js";
import type { Tracker } from "../tracker.js";

interface Located {
  source: string;
  /** The file or folder that the user gave, and the tag after it. */
  named: string;
  tag: string | null;
}

/** Taskmaster's tasks.json, or a folder of Taskmaster's that holds one. `#TAG` after either picks a tag. */
export function taskmasterTracker(inputs: FileInputs): Tracker {
  const { cwd } = inputs;
  const readOne = async (name: string): Promise<ReadTicket[]> => {
    const found = await locate(name, cwd);
    if (!found) throw new UsageError(`The ticket ${name} does not exist. Check the path.`);
    const { source, named, tag } = found;
    const { readTag } = await import("./tags.js");
    return ticketsOfFile(source, cwd, async () =>
      readTag(await readSharedText(source, named, cwd), source, tag, inputs),
    );
  };
  return {
    owns: async (name) => {
      const found = await locate(name, cwd);
      return found !== null && isTaskmasters(found, cwd);
    },
    read: async (names) => {
      const lists: ReadTicket[][] = [];
      for (const name of names) lists.push(await readOne(name));
      return withoutRepeats(lists);
    },
  };
}

async function locate(name: string, cwd: string): Promise<Located | null> {
  const [, named = name, tag = null] = (await kindOf(name, cwd)) ? [] : (/^(.+)#([^#/]+)$/.exec(name) ?? []);
  const kind = await kindOf(named, cwd);
  if (kind !== "folder") return kind && /\.json$/i.test(named) ? { source: named, named, tag } : null;
  const isTop = folderName(named, cwd, 0) === ".taskmaster";
  const source = join(named, isTop ? "tasks" : "", "tasks.json");
  if ((await kindOf(source, cwd)) !== "file") return null;
  if (folderName(source, cwd, 2) === ".taskmaster") return { source, named, tag };
  const hasOtherTickets = (await namesIn(resolve(cwd, named))).some(
    (each) => isListedMarkdown(each) && !/^task_\d/i.test(each),
  );
  return hasOtherTickets ? null : { source, named, tag };
}

async function isTaskmasters({ source, named }: Located, cwd: string): Promise<boolean> {
  const hasItsName = basename(source) === "tasks.json";
  if (hasItsName && folderName(source, cwd, 2) === ".taskmaster") return true;
  const { looksLikeTaskmaster, tagsIn } = await import("./tasks-json.js");
  try {
    return looksLikeTaskmaster(tagsIn(await readSharedText(source, named, cwd), source));
  } catch (error) {
    // A broken tasks.json must be reported, and not handed to an agent as a task.
    if (error instanceof UsageError) return hasItsName;
    throw error;
  }
}
