import { basename, join, resolve } from "node:path";
import { UsageError } from "../../contract/errors.js";
import type { TicketOrBadTicket } from "../../contract/ticket.js";
import { namesIn } from "../../system/files.js";
import { isTicketFileName } from "../files/ticket-file.js";
import {
  ancestorName,
  type FileInputs,
  pathKind,
  readSharedText,
  ticketsOfFile,
  withoutRepeats,
} from "../shared-file/read.js";
import type { Tracker } from "../tracker.js";

const PATH_WITH_TAG = /^(.+)#([^#/]+)$/;

/** A ticket argument such as `tasks.json#api`, split into the path and the Taskmaster tag that follows the `#`. */
interface TaggedPath {
  namedPath: string;
  tag: string | null;
}

interface TasksFile extends TaggedPath {
  source: string;
}

/**
 * The tracker for Taskmaster. The user names a tasks.json or a folder that holds one, and may add `#TAG` to pick a tag.
 */
export function taskmasterTracker(inputs: FileInputs): Tracker {
  return {
    owns: async (name) => {
      const file = await findTasksFile(name, inputs.cwd);
      return file !== null && isTaskmasterFile(file, inputs.cwd);
    },
    read: async (names) => {
      const lists: TicketOrBadTicket[][] = [];
      for (const name of names) lists.push(await readTasks(name, inputs));
      return withoutRepeats(lists);
    },
  };
}

async function readTasks(name: string, inputs: FileInputs): Promise<TicketOrBadTicket[]> {
  const { cwd } = inputs;
  const file = await findTasksFile(name, cwd);
  if (!file) throw new UsageError(`The ticket ${name} does not exist. Check the path.`);

  const { readTag } = await import("./tags.js");
  return ticketsOfFile(file.source, cwd, async () => {
    const text = await readSharedText(file.source, file.namedPath, cwd);
    return readTag(text, file.source, file.tag, inputs);
  });
}

async function findTasksFile(name: string, cwd: string): Promise<TasksFile | null> {
  const { namedPath, tag } = await splitTag(name, cwd);
  const kind = await pathKind(namedPath, cwd);
  if (kind === "file" && /\.json$/i.test(namedPath)) return { source: namedPath, namedPath, tag };
  if (kind !== "folder") return null;

  const subfolder = ancestorName(namedPath, cwd, 0) === ".taskmaster" ? "tasks" : "";
  const source = join(namedPath, subfolder, "tasks.json");
  if ((await pathKind(source, cwd)) !== "file") return null;
  if (ancestorName(source, cwd, 2) === ".taskmaster") return { source, namedPath, tag };

  // If the folder also holds ordinary Markdown tickets, it is read as a folder of ticket files, and not as
  // Taskmaster's.
  const fileNames = await namesIn(resolve(cwd, namedPath));
  const hasOtherTickets = fileNames.some((fileName) => isTicketFileName(fileName) && !/^task_\d/i.test(fileName));
  if (hasOtherTickets) return null;
  return { source, namedPath, tag };
}

async function splitTag(name: string, cwd: string): Promise<TaggedPath> {
  // If a file has exactly this name, a `#` in it is part of the name, and does not start a tag.
  if (await pathKind(name, cwd)) return { namedPath: name, tag: null };

  const [, namedPath = name, tag = null] = PATH_WITH_TAG.exec(name) ?? [];
  return { namedPath, tag };
}

async function isTaskmasterFile({ source, namedPath }: TasksFile, cwd: string): Promise<boolean> {
  const hasTaskmasterName = basename(source) === "tasks.json";
  if (hasTaskmasterName && ancestorName(source, cwd, 2) === ".taskmaster") return true;

  const { looksLikeTaskmaster, tasksByTag } = await import("./tasks-json.js");
  try {
    const text = await readSharedText(source, namedPath, cwd);
    return looksLikeTaskmaster(tasksByTag(text, source));
  } catch (error) {
    // A broken tasks.json still counts as Taskmaster's, so that it is reported and not given to an agent as a task.
    if (error instanceof UsageError) return hasTaskmasterName;
    throw error;
  }
}
