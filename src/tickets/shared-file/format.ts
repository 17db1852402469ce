import type { ReadTicket, SharedFormatName } from "../../contract/ticket.js";

/** One ticket's part of a file. */
export interface Entry {
  id: string;
  start: number;
  end: number;
}

/** The format of a file that many tickets share. If the file as a whole is broken, a `UsageError` says where. */
export interface SharedFormat {
  entries(text: string, source: string): Entry[];
  tickets(text: string, source: string): ReadTicket[];
  /** An entry's text with its status set. The same text always gives the same result. Throws `CannotMark`. */
  withStatus(entry: string, status: string): string;
}

/** Most runs have no use for these, or for the JSON parser that they load. */
export async function sharedFormat(name: SharedFormatName): Promise<SharedFormat> {
  return name === "beads"
    ? (await import("../beads/issues.js")).beadsFormat
    : (await import("../taskmaster/tasks-json.js")).taskmasterFormat;
}
