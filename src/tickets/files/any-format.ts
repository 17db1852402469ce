import type { Ticket } from "../../contract/ticket.js";
import { isTaskText, parseTaskText } from "../taskmaster/text-file.js";
import { parseTicket, ticketFromDocument } from "./ticket-file.js";
import { findTomlBlock } from "./toml-block.js";

/**
 * Parses a file that holds one ticket, in any format. `hasOwnId` says whether the front matter sets an id. It is null
 * for a Taskmaster file, which has no front matter.
 */
export async function parseTicketFile(text: string, file: string): Promise<Ticket & { hasOwnId: boolean | null }> {
  if (isTaskText(text)) return { ...parseTaskText(text, file), hasOwnId: null };

  const lines = text.split("\n");
  const tomlBlock = findTomlBlock(lines);
  if (!tomlBlock) return parseTicket(text, file);

  const { readTomlDocument } = await import("./toml.js");
  return ticketFromDocument(readTomlDocument(lines, tomlBlock, file), file);
}
