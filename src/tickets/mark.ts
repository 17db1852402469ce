import { UsageError } from "../contract/errors.js";
import type { Ticket } from "../contract/ticket.js";
import { editable, linesOf } from "./files/editable.js";
import { withStatus } from "./files/mark.js";
import { tomlBlockOf } from "./files/toml-block.js";
import { sharedFormat } from "./shared-file/format.js";
import { cutAround } from "./shared-file/own-entry.js";
import { CannotMark } from "./status.js";
import { isTaskText, taskTextWithStatus } from "./taskmaster/text-file.js";

type Target = Pick<Ticket, "id" | "sharedFile">;

/** A ticket's file, of any format, with its status set and every other byte as it was; or why that cannot be done. */
export async function markedFile(bytes: Buffer, ticket: Target, status: string): Promise<Buffer | string> {
  try {
    return (await edit(bytes, ticket, status)) ?? "its status cannot be set without changing more";
  } catch (error) {
    if (error instanceof CannotMark) return error.message;
    if (error instanceof UsageError) return "the committed file cannot be read";
    throw error;
  }
}

async function edit(bytes: Buffer, { id, sharedFile }: Target, status: string): Promise<Buffer | null> {
  if (sharedFile) {
    const format = await sharedFormat(sharedFile);
    const cut = cutAround(format, bytes, id);
    if (!cut) throw new CannotMark(`the committed file does not have exactly one entry for ${id}`);
    return cut.withEntry(format.withStatus(cut.entry, status));
  }
  const file = editable(bytes);
  if (!file) return null;
  if (isTaskText(file.text)) return file.encode(taskTextWithStatus(file.text, status));
  const block = tomlBlockOf(linesOf(file.text).bare);
  if (!block) return withStatus(bytes, status);
  const edited = (await import("./files/toml.js")).tomlWithStatus(file.text, block, status);
  return edited === null ? null : file.encode(edited);
}
