import { z } from "zod";
import { UsageError } from "../../contract/errors.js";
import { LIMITS } from "../../contract/limits.js";
import { type BadTicket, blankTicket, type SharedFormatName, type Ticket } from "../../contract/ticket.js";
import { oneLine, truncateText } from "../../contract/wording.js";
import { MAX_TITLE_LENGTH, requireId } from "../files/ticket-file.js";

/** The schema of a text field that may be missing. A list of strings is accepted too, and becomes a Markdown list. */
export const optionalText = z
  .union([z.string(), z.array(z.string())], "expected text")
  .nullish()
  .transform((value) => {
    if (Array.isArray(value)) return value.map((line) => `- ${line}`).join("\n");
    return (value ?? "").trim();
  });

export function optionalList<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

/** Where a ticket's entry is, in a file that holds many tickets. */
export interface EntryLocation {
  id: string;
  source: string;
  line: number;
}

export function badEntry({ id, source, line }: EntryLocation, error: z.ZodError): BadTicket {
  const [issue] = error.issues;
  const path = issue?.path ?? [];
  const subject = path.length > 0 ? `\`${path.join(".")}\`` : "this entry";
  return { id, source, problem: `${source}:${line}: ${subject} cannot be read. ${issue?.message}. Correct the entry.` };
}

/** Makes a ticket from one entry of a Taskmaster or beads file. */
export function entryTicket(
  sharedFile: SharedFormatName,
  { id, source, line }: EntryLocation,
  fields: Pick<Ticket, "title" | "body" | "status" | "dependsOn" | "skip" | "context">,
): Ticket | BadTicket {
  const origin = `${source}:${line}`;
  const title = truncateText(oneLine(fields.title), MAX_TITLE_LENGTH);
  if (!title && !fields.body) return { id, source, problem: `${origin}: the ticket is empty. Write the task in it.` };

  if (Buffer.byteLength(fields.body) > LIMITS.ticket.bytes) {
    const problem = `${origin}: the ticket is over the limit of ${LIMITS.ticket.name}. Move most of the text to a file, and name that file in the ticket.`;
    return { id, source, problem };
  }

  try {
    return {
      ...blankTicket(requireId(id, origin), title, source),
      ...fields,
      title: title || id,
      // An entry may have nothing but a title. The title is then the task.
      body: fields.body || oneLine(fields.title),
      dependsOn: [...new Set(fields.dependsOn)],
      origins: { id: origin, dependsOn: origin },
      sharedFile,
      // A ticket whose own file the user names runs even if its status is not a ready one. Naming a file of many
      // tickets must not have that effect on all of them.
      isNamed: false,
    };
  } catch (error) {
    if (error instanceof UsageError) return { id: origin, source, problem: error.message };
    throw error;
  }
}

/** Joins sections into one Markdown text. A section with no text is left out, and a heading may be empty. */
export function joinSections(sections: ReadonlyArray<readonly [heading: string, text: string]>): string {
  const paragraphs: string[] = [];
  for (const [heading, text] of sections) {
    if (!text) continue;
    if (heading) paragraphs.push(heading);
    paragraphs.push(text);
  }
  return paragraphs.join("\n\n");
}
