import { z } from "zod";
import { UsageError } from "../../contract/errors.js";
import { LIMITS } from "../../contract/limits.js";
import { type BadTicket, blankTicket, type SharedFormatName, type Ticket } from "../../contract/ticket.js";
import { clipped, oneLine } from "../../contract/wording.js";
import { LONGEST_TITLE, requireId } from "../files/ticket-file.js";

/** Text that may be left out. People and models also write a list of lines. */
export const optionalText = z
  .union([z.string(), z.array(z.string())], "expected text")
  .nullish()
  .transform((value) => (Array.isArray(value) ? value.map((line) => `- ${line}`).join("\n") : (value ?? "").trim()));

export function optionalList<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

/** Where an entry is. */
export interface EntryLocation {
  id: string;
  source: string;
  line: number;
}

export function badEntry({ id, source, line }: EntryLocation, { issues: [issue] }: z.ZodError): BadTicket {
  const what = issue?.path.length ? `\`${issue.path.join(".")}\`` : "this entry";
  return { id, source, problem: `${source}:${line}: ${what} cannot be read. ${issue?.message}. Correct the entry.` };
}

export function entryTicket(
  sharedFile: SharedFormatName,
  { id, source, line }: EntryLocation,
  fields: Pick<Ticket, "title" | "body" | "status" | "dependsOn" | "skip" | "context">,
): Ticket | BadTicket {
  const origin = `${source}:${line}`;
  const title = clipped(oneLine(fields.title), LONGEST_TITLE);
  const bad = (problem: string): BadTicket => ({ id, source, problem });
  if (!title && !fields.body) return bad(`${origin}: the ticket is empty. Write the task in it.`);
  if (Buffer.byteLength(fields.body) > LIMITS.ticket.bytes)
    return bad(
      `${origin}: the ticket is over the limit of ${LIMITS.ticket.name}. Move the bulk to a file that it names.`,
    );
  try {
    return {
      ...blankTicket(requireId(id, origin), title, source),
      ...fields,
      title: title || id,
      // The title may be all that the entry says.
      body: fields.body || oneLine(fields.title),
      dependsOn: [...new Set(fields.dependsOn)],
      origins: { id: origin, dependsOn: origin },
      sharedFile,
      // Naming the file says nothing about any one of its tickets.
      isNamed: false,
    };
  } catch (error) {
    if (error instanceof UsageError) return { ...bad(error.message), id: origin };
    throw error;
  }
}

/** Markdown of the sections that have text. One with an empty heading gets none. */
export function sections(parts: ReadonlyArray<readonly [heading: string, text: string]>): string {
  return parts.flatMap(([heading, text]) => (text ? [heading ? `${heading}\n\n${text}` : text] : [])).join("\n\n");
}
