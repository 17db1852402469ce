import { dirname, join } from "node:path";
import { z } from "zod";
import { messageOf, UsageError } from "../../contract/errors.js";
import type { ReadTicket } from "../../contract/ticket.js";
import { listed } from "../../contract/wording.js";
import { readTextFile } from "../../system/text-file.js";
import { type FileInputs, folderName, kindOf } from "../shared-file/read.js";
import { isDone } from "../status.js";
import { DEFAULT_TAG } from "./names.js";
import { tagsIn, ticketsOfTag } from "./tasks-json.js";

const settingsSchema = z.object({
  currentTag: z.string().nullish(),
  global: z.object({ defaultTag: z.string().nullish() }).nullish(),
});

/** The tickets of one tag: the given one, or Taskmaster's current one. Tags are often copies of each other. */
export async function readTag(
  text: string,
  source: string,
  given: string | null,
  inputs: FileInputs,
): Promise<ReadTicket[]> {
  const tags = tagsIn(text, source);
  const names = [...tags.keys()];
  if (tags.size === 0)
    throw new UsageError(`${source}:1: expected a list of \`tasks\`, at the top or under a tag. Check the path.`);
  const wanted = given ?? (await currentTag(source, inputs));
  const tag = given === null && tags.size === 1 ? (names[0] ?? wanted) : wanted;
  const tasks = tags.get(tag);
  if (!tasks)
    throw new UsageError(
      `${source}:1: there is no tag ${tag}. Name one of ${listed(names)}, as ${source}#${names[0]}.`,
    );

  const hasWork = (other: string): boolean =>
    ticketsOfTag(text, source, other, tags.get(other) ?? []).some((each) => "problem" in each || !isDone(each));
  const unread = given === null ? names.filter((other) => other !== tag && hasWork(other)) : [];
  if (unread.length > 0)
    inputs.warn(
      `Only the tag ${tag} of ${source} is read. There are also open tasks in ${listed(unread)}. Name a tag as ${source}#${unread[0]}.`,
    );
  return ticketsOfTag(text, source, tag, tasks);
}

async function currentTag(source: string, { cwd, warn }: FileInputs): Promise<string> {
  if (folderName(source, cwd, 2) !== ".taskmaster") return DEFAULT_TAG;
  for (const path of ["state.json", "config.json"].map((name) => join(dirname(source), "..", name))) {
    if (!(await kindOf(path, cwd))) continue;
    try {
      const settings = settingsSchema.parse(JSON.parse(await readTextFile(path, cwd)));
      const tag = settings.currentTag || settings.global?.defaultTag;
      if (tag) return tag;
    } catch (error) {
      const cause = error instanceof UsageError ? messageOf(error) : `${path} is not as Taskmaster writes it.`;
      warn(`${cause} It has no say in which tag is read. Name one as ${source}#${DEFAULT_TAG}.`);
    }
  }
  return DEFAULT_TAG;
}
