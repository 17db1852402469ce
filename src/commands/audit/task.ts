import * as z from "zod";
import { SEVERITIES } from "../../contract/audit.js";
import { blankTicket, type Ticket } from "../../contract/ticket.js";
import { clipped, fenced, listed, oneLine } from "../../contract/wording.js";
import type { Known } from "./known.js";
import type { Share } from "./shares.js";

export const answerSchema = z.looseObject({
  findings: z.array(
    z.looseObject({
      title: z.string().describe("One line that says what is wrong"),
      severity: z.enum(SEVERITIES),
      path: z.string().describe("From the top of the repository"),
      line: z.number(),
      quote: z.string().describe("The line or lines at fault, copied exactly, without line numbers"),
      detail: z.string().describe("Why it is wrong, how you know, and what would fix it"),
      security: z
        .boolean()
        .optional()
        .describe("Whether publishing this could help an attacker. If you are unsure, true"),
    }),
  ),
  fixed: z
    .array(z.looseObject({ fingerprint: z.string(), path: z.string(), quote: z.string() }))
    .optional()
    .describe("Known findings that are fixed, each with a quote of the code that shows it"),
});

export type Answer = z.infer<typeof answerSchema>;

const MOST_LISTED = 2000;
const MOST_KNOWN = 300;

const RULES = `You are one agent of an audit. Return what you find with the StructuredOutput tool; an empty list is a good answer.

- Report only what you have seen in the files, and would stand by. Each \`quote\` is looked up in its file, and a finding whose quote is not there is dropped.
- Give one finding for each place, and quote the few lines at fault.
- Set \`security\` on every finding: true if publishing it could help an attacker, whatever you were asked to look for, or if you are unsure. The others may become public issues.
- Read any file that you need, and report on your share. To build or run something, copy it to $TMPDIR.`;

export function shareTicket(id: string, share: Share, prompt: string, known: readonly Known[]): Ticket {
  const relevant = known.slice(0, MOST_KNOWN);
  const item = ({ fingerprint, location, title }: Known): string =>
    `- ${fingerprint} ${location?.path}:${location?.line} ${oneLine(title)}`;
  const list = (some: readonly Known[]): string => some.map(item).join("\n");
  const [open, dismissed] = [false, true].map((wanted) =>
    list(relevant.filter(({ isDismissed }) => isDismissed === wanted)),
  );
  const more =
    share.files.length > MOST_LISTED
      ? `\n\nAnd ${share.files.length - MOST_LISTED} more that match ${share.title}.`
      : "";
  const parts = [
    RULES,
    prompt && `### What to look for\n\n${prompt}`,
    `### Your share\n\n${fenced(share.files.slice(0, MOST_LISTED).join("\n"))}${more}`,
    open &&
      `### Already known\n\nReport each of these again if it still holds. If it has been fixed, list it under \`fixed\`.\n\n${open}`,
    dismissed && `### Dismissed by a maintainer\n\nLeave these out.\n\n${dismissed}`,
  ];
  return {
    ...blankTicket(id, clipped(oneLine(share.title), 200), "audit"),
    body: parts.filter(Boolean).join("\n\n"),
    hasLastingId: false,
  };
}

export function sendBack(problems: readonly string[]): string {
  return `These findings do not match the code: ${listed(problems, 50)}.\n\nThe others stand. Look again, and call StructuredOutput once more with those of these that you can quote exactly. Leave out any that you cannot.`;
}
