import { basename, dirname, join } from "node:path";
import type { Ticket } from "../../contract/ticket.js";
import { type FileInputs, pathKind } from "../shared-file/read.js";
import { isTaskText } from "../taskmaster/text-file.js";
import { isAllTicked } from "./checklist.js";

const DATA_FILE_NAME =
  /\.(jsonc?|json5|jsonl|ndjson|csv|tsv|ya?ml|toml|xml|opml|org|taskpaper|ics)$|^(todo|done)\.txt$/i;
const JSON_XML_OR_CALENDAR = /^\s*(\[\s*)?\{\s*"|^\s*<\?xml\s|^BEGIN:VCALENDAR/;

/** Any file that the user names is read as one open ticket. This warns if the file looks like something else. */
export async function warnIfMisread(text: string, ticket: Ticket, { cwd, warn }: FileInputs): Promise<void> {
  const { source, status, skip, body } = ticket;

  if (isTaskText(text)) {
    const tasksJson = join(dirname(source), "tasks.json");
    if (await pathKind(tasksJson, cwd)) {
      warn(
        `${source} is Taskmaster's copy of a task, and may be out of date. Run ${tasksJson} instead, and pick the task with \`only\`.`,
      );
    }
    return;
  }

  if (DATA_FILE_NAME.test(basename(source)) || JSON_XML_OR_CALENDAR.test(text)) {
    warn(
      `${source} looks like the data of a tracker that Offshoot does not read. The whole file is taken as one ticket, whatever statuses it holds. Write each task as a Markdown file.`,
    );
    return;
  }

  if (!status && !skip && isAllTicked(body)) {
    warn(`${source} has every box ticked, but no status. If the ticket is finished, give it \`status: done\`.`);
  }
}
