import type { Ticket, TicketOrBadTicket } from "../contract/ticket.js";
import { parseTicketFile } from "./files/any-format.js";
import { loadSharedFormat } from "./shared-file/format.js";

/** Reads a known ticket from the text of another version of its file, such as the one in an earlier commit. */
export async function readTicketFromText(
  text: string,
  path: string,
  { id, sharedFile }: Pick<Ticket, "id" | "sharedFile">,
): Promise<TicketOrBadTicket | undefined> {
  if (!sharedFile) return parseTicketFile(text, path);

  const format = await loadSharedFormat(sharedFile);
  return format.tickets(text, path).find((ticket) => ticket.id === id);
}
