import { dirname, join } from "node:path";
import { z } from "zod";
import { messageOf, UsageError } from "../../contract/errors.js";
import type { TicketOrBadTicket } from "../../contract/ticket.js";
import { formatList } from "../../contract/wording.js";
import { readTextFile } from "../../system/text-file.js";
import { ancestorName, type FileInputs, pathKind } from "../shared-file/read.js";
import { isDone } from "../status.js";
import { DEFAULT_TAG } from "./names.js";
import { tasksByTag, ticketsOfTag } from "./tasks-json.js";

const SETTINGS_FILES = ["state.json", "config.json"];

const settingsSchema = z.object({
  currentTag: z.string().nullish(),
  global: z.object({ defaultTag: z.string().nullish() }).nullish(),
});

/**
 * Taskmaster's tasks.json can hold several lists of tasks, called tags. This reads the tag that the user named, or else
 * Taskmaster's current one. Only one is read, because tags are often copies of each other.
 */
export async function readTag(
  text: string,
  source: string,
  namedTag: string | null,
  inputs: FileInputs,
): Promise<TicketOrBadTicket[]> {
  const tags = tasksByTag(text, source);
  const names = [...tags.keys()];
  const [firstTag] = names;
  if (firstTag === undefined) {
    throw new UsageError(`${source}:1: expected a list of \`tasks\`, at the top or under a tag. Check the path.`);
  }

  let tag = namedTag;
  if (tag === null) {
    const currentTag = await readCurrentTag(source, inputs);
    tag = names.length === 1 ? firstTag : currentTag;
  }

  const tasks = tags.get(tag);
  if (!tasks) {
    throw new UsageError(
      `${source}:1: there is no tag ${tag}. Name one of ${formatList(names)}, as ${source}#${firstTag}.`,
    );
  }

  const hasOpenTasks = (name: string): boolean => {
    const tickets = ticketsOfTag(text, source, name, tags.get(name) ?? []);
    return tickets.some((ticket) => "problem" in ticket || !isDone(ticket));
  };
  if (namedTag === null) {
    const unread = names.filter((name) => name !== tag && hasOpenTasks(name));
    if (unread.length > 0) {
      inputs.warn(
        `Only the tag ${tag} of ${source} is read. There are also open tasks in ${formatList(unread)}. To run another tag, add it to the path, as in ${source}#${unread[0]}.`,
      );
    }
  }
  return ticketsOfTag(text, source, tag, tasks);
}

async function readCurrentTag(source: string, inputs: FileInputs): Promise<string> {
  if (ancestorName(source, inputs.cwd, 2) !== ".taskmaster") return DEFAULT_TAG;

  for (const name of SETTINGS_FILES) {
    const tag = await readTagSetting(join(dirname(source), "..", name), source, inputs);
    if (tag) return tag;
  }
  return DEFAULT_TAG;
}

async function readTagSetting(path: string, source: string, { cwd, warn }: FileInputs): Promise<string | null> {
  if (!(await pathKind(path, cwd))) return null;

  try {
    const text = await readTextFile(path, cwd);
    const settings = settingsSchema.parse(JSON.parse(text));
    return settings.currentTag || settings.global?.defaultTag || null;
  } catch (error) {
    const cause = error instanceof UsageError ? messageOf(error) : `${path} is not in Taskmaster's format.`;
    warn(
      `${cause} Offshoot cannot take Taskmaster's current tag from that file. To choose a tag, add it to the path, as in ${source}#${DEFAULT_TAG}.`,
    );
    return null;
  }
}
