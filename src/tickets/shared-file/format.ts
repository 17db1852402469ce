import type { SharedFormatName, TicketOrBadTicket } from "../../contract/ticket.js";

/** The range of characters that one ticket takes up in a file of many tickets. */
export interface Entry {
  id: string;
  start: number;
  end: number;
}

/** The format of a file that holds many tickets. Its methods throw a `UsageError` if the whole file is unreadable. */
export interface SharedFormat {
  entries(text: string, source: string): Entry[];
  tickets(text: string, source: string): TicketOrBadTicket[];
  /**
   * Sets the status in one entry's text, or throws a `CannotMarkError`. The same input always gives the same result.
   */
  withStatus(entry: string, status: string): string;
}

/** Loads a format on demand, because most runs need neither the format nor the JSON parser that it imports. */
export async function loadSharedFormat(name: SharedFormatName): Promise<SharedFormat> {
  if (name === "beads") {
    const { beadsFormat } = await import("../beads/issues.js");
    return beadsFormat;
  }

  const { taskmasterFormat } = await import("../taskmaster/tasks-json.js");
  return taskmasterFormat;
}
