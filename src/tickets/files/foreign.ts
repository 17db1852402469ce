import { basename, dirname, join } from "node:path";
import type { Ticket } from "../../contract/ticket.js";
import { type FileInputs, kindOf } from "../shared-file/read.js";
import { isTaskText } from "../taskmaster/text-file.js";
import { isAllTicked } from "./checklist.js";

const DATA_FILE = /\.(jsonc?|json5|jsonl|ndjson|csv|tsv|ya?ml|toml|xml|opml|org|taskpaper|ics)$|^(todo|done)\.txt$/i;
const DATA_TEXT = /^\s*(\[\s*)?\{\s*"|^\s*<\?xml\s|^BEGIN:VCALENDAR/;

/** Warns if a file that the user named is probably not the one open ticket that it is read as. */
export async function warnOfMisreading(text: string, ticket: Ticket, { cwd, warn }: FileInputs): Promise<void> {
  const { source, status, skip, body } = ticket;
  const tasksJson = join(dirname(source), "tasks.json");
  if (isTaskText(text)) {
    if (await kindOf(tasksJson, cwd))
      warn(`${source} is Taskmaster's copy of a task, and may be out of date. Name ${tasksJson}, with \`only\`.`);
  } else if (DATA_FILE.test(basename(source)) || DATA_TEXT.test(text)) {
    warn(
      `${source} looks like the data of a tracker that Offshoot does not read. All of it is taken as one ticket, whatever statuses it holds. Write each task as a Markdown file.`,
    );
  } else if (!status && !skip && isAllTicked(body)) {
    warn(`${source} has every box ticked, but no status. If it is finished, give it \`status: done\`.`);
  }
}
