import type { Ticket } from "../../contract/ticket.js";
import { isTaskText, parseTaskText } from "../taskmaster/text-file.js";
import { parseTicket, ticketOf } from "./ticket-file.js";
import { tomlBlockOf } from "./toml-block.js";

/** Reads a file that is one ticket. `hasOwnId` is null for a format in which the question does not arise. */
export async function parseTicketFile(text: string, file: string): Promise<Ticket & { hasOwnId: boolean | null }> {
  if (isTaskText(text)) return { ...parseTaskText(text, file), hasOwnId: null };
  const lines = text.split("\n");
  const block = tomlBlockOf(lines);
  if (!block) return parseTicket(text, file);
  return ticketOf((await import("./toml.js")).readTomlDocument(lines, block, file), file);
}
