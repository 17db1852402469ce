import type { ReadTicket, Ticket } from "../contract/ticket.js";
import { parseTicketFile } from "./files/any-format.js";
import { sharedFormat } from "./shared-file/format.js";

/** A known ticket, as one version of its file has it. */
export async function ticketIn(
  text: string,
  path: string,
  { id, sharedFile }: Pick<Ticket, "id" | "sharedFile">,
): Promise<ReadTicket | undefined> {
  if (!sharedFile) return parseTicketFile(text, path);
  return (await sharedFormat(sharedFile)).tickets(text, path).find((each) => each.id === id);
}
