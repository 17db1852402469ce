import { z } from "zod";
import { joinSections, optionalList, optionalText } from "../shared-file/entry-ticket.js";

const flag = z.boolean().nullish();

export const issueSchema = z.object({
  id: z.string().trim().min(1),
  title: optionalText,
  status: optionalText,
  issue_type: optionalText,
  priority: z.unknown().optional(),
  description: optionalText,
  design: optionalText,
  acceptance_criteria: optionalText,
  notes: optionalText,
  comments: optionalList(z.object({ author: optionalText, text: optionalText })),
  dependencies: optionalList(z.object({ depends_on_id: z.string(), type: optionalText })),
  defer_until: optionalText.refine((time) => !time || !Number.isNaN(Date.parse(time)), "expected a date and time"),
  pinned: flag,
  is_template: flag,
  ephemeral: flag,
  wisp: flag,
});

export type Issue = z.infer<typeof issueSchema>;

/**
 * Builds the ticket's body. Do not reword it: Offshoot compares a hash of the body with the one in earlier commits to
 * tell whether the ticket was edited.
 */
export function bodyOf({ description, design, acceptance_criteria, notes, comments }: Issue): string {
  const discussion = joinSections(comments.map(({ author, text }) => [author && `${author}:`, text]));
  return joinSections([
    ["", description],
    ["### Design", design],
    ["### Acceptance criteria", acceptance_criteria],
    ["### Notes", notes],
    ["### Comments", discussion],
  ]);
}
