import { basename, join } from "node:path";
import { UsageError } from "../../contract/errors.js";
import type { TicketOrBadTicket } from "../../contract/ticket.js";
import {
  ancestorName,
  type FileInputs,
  pathKind,
  readSharedText,
  ticketsOfFile,
  withoutRepeats,
} from "../shared-file/read.js";
import type { Tracker } from "../tracker.js";

/** beads exports its issues to issues.jsonl. Some versions called the file beads.jsonl. */
const FILE_NAMES = ["issues.jsonl", "beads.jsonl"];

/** The tracker for beads. The user names either the exported file of issues or the `.beads` folder. */
export function beadsTracker({ cwd }: FileInputs): Tracker {
  return {
    owns: async (name) => {
      const kind = await pathKind(name, cwd);
      if (kind === "folder") return ancestorName(name, cwd, 0) === ".beads";
      return kind === "file" && /\.jsonl$/i.test(name) && isBeadsFile(name, cwd);
    },
    read: async (names) => {
      const lists: TicketOrBadTicket[][] = [];
      for (const name of names) lists.push(await readExport(name, cwd));
      return withoutRepeats(lists);
    },
  };
}

async function readExport(name: string, cwd: string): Promise<TicketOrBadTicket[]> {
  const source = await findExport(name, cwd);
  const { beadsFormat } = await import("./issues.js");

  return ticketsOfFile(source, cwd, async () => {
    const text = await readSharedText(source, name, cwd);
    return beadsFormat.tickets(text, source);
  });
}

async function findExport(name: string, cwd: string): Promise<string> {
  const candidates = [name, ...FILE_NAMES.map((fileName) => join(name, fileName))];
  for (const path of candidates) {
    if ((await pathKind(path, cwd)) === "file") return path;
  }

  throw new UsageError(
    `${name} has no issues.jsonl, and Offshoot does not read beads' database. Run \`bd export -o ${join(name, "issues.jsonl")}\`.`,
  );
}

async function isBeadsFile(source: string, cwd: string): Promise<boolean> {
  const hasBeadsName = FILE_NAMES.includes(basename(source));
  if (hasBeadsName && ancestorName(source, cwd, 1) === ".beads") return true;

  const { looksLikeBeads } = await import("./issues.js");
  try {
    const text = await readSharedText(source, source, cwd);
    return looksLikeBeads(text, source, hasBeadsName);
  } catch (error) {
    // A broken issues.jsonl still counts as a beads file, so that it is reported and not given to an agent as a task.
    if (error instanceof UsageError) return hasBeadsName;
    throw error;
  }
}
