import { markTicketFile } from "../../src/tickets/mark.js";

/** The marked file's bytes, or why it was not marked. */
export async function markedFile(...args) {
  const result = await markTicketFile(...args);
  return result.content ?? result.cause;
}
