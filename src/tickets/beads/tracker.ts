import { basename, join } from "node:path";
import { UsageError } from "../../contract/errors.js";
import type { ReadTicket } from "../../contract/ticket.js";
import {
  type FileInputs,
  folderName,
  kindOf,
  readSharedText,
  ticketsOfFile,
  withoutRepeats,
} from "../shared-file/read.js";
import type { Tracker } from "../tracker.js";

/** Some versions of beads used the second. */
const FILE_NAMES = ["issues.jsonl", "beads.jsonl"];

/** The file of issues that beads exports, or the `.beads` folder. */
export function beadsTracker({ cwd }: FileInputs): Tracker {
  return {
    owns: async (name) => {
      const kind = await kindOf(name, cwd);
      if (kind === "folder") return folderName(name, cwd, 0) === ".beads";
      return kind === "file" && /\.jsonl$/i.test(name) && isBeadsFile(name, cwd);
    },
    read: async (names) => {
      const lists: ReadTicket[][] = [];
      for (const name of names) {
        const source = await fileOf(name, cwd);
        const { beadsFormat } = await import("./issues.js");
        const read = async () => beadsFormat.tickets(await readSharedText(source, name, cwd), source);
        lists.push(await ticketsOfFile(source, cwd, read));
      }
      return withoutRepeats(lists);
    },
  };
}

async function fileOf(name: string, cwd: string): Promise<string> {
  for (const path of [name, ...FILE_NAMES.map((each) => join(name, each))])
    if ((await kindOf(path, cwd)) === "file") return path;
  throw new UsageError(
    `${name} has no issues.jsonl, and Offshoot does not read beads' database. Run \`bd export -o ${join(name, "issues.jsonl")}\`.`,
  );
}

async function isBeadsFile(source: string, cwd: string): Promise<boolean> {
  const hasItsName = FILE_NAMES.includes(basename(source));
  if (hasItsName && folderName(source, cwd, 1) === ".beads") return true;
  const { looksLikeBeads } = await import("./issues.js");
  try {
    return looksLikeBeads(await readSharedText(source, source, cwd), source, hasItsName);
  } catch (error) {
    // A broken issues.jsonl must be reported, and not handed to an agent as a task.
    if (error instanceof UsageError) return hasItsName;
    throw error;
  }
}
