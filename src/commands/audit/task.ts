// Defines what an audit's agent is told, and the form of its answer.

import * as z from "zod";
import { SEVERITIES } from "../../contract/audit.js";
import { blankTicket, type Ticket } from "../../contract/ticket.js";
import { fencedCodeBlock, formatList, oneLine, truncateText } from "../../contract/wording.js";
import type { KnownFinding } from "./known.js";
import type { Part } from "./parts.js";

export const answerSchema = z.looseObject({
  findings: z.array(
    z.looseObject({
      title: z.string().describe("One line that says what is wrong"),
      severity: z.enum(SEVERITIES),
      path: z.string().describe("The file's path from the top of the repository"),
      line: z.number(),
      quote: z.string().describe("The line or lines at fault, copied exactly, without line numbers"),
      detail: z.string().describe("Why the code is wrong, how you know, and what would fix it"),
      security: z
        .boolean()
        .optional()
        .describe("Whether publishing this finding could help an attacker. Use true if you are unsure"),
    }),
  ),
  fixed: z
    .array(z.looseObject({ fingerprint: z.string(), path: z.string(), quote: z.string() }))
    .optional()
    .describe("Known findings that are now fixed, each with a quote of the code that shows the fix"),
});

export type Answer = z.infer<typeof answerSchema>;

const MAX_LISTED_FILES = 2000;
const MAX_LISTED_FINDINGS = 300;
const MAX_LISTED_PROBLEMS = 50;
const MAX_REASON_LENGTH = 500;
const MAX_TITLE_LENGTH = 200;

const RULES = `You are one agent of an audit, and you cover one part of the repository. Return what you find with the StructuredOutput tool. If you find nothing, an empty list is a good answer.

- Report only what you have seen in the files and are confident of. Offshoot looks for each \`quote\` in its file, and drops a finding whose quote is not there.
- Give one finding for each place, and quote the few lines at fault.
- Set \`security\` on every finding. Make it true if publishing the finding could help an attacker, whatever you were asked to look for, or if you are unsure. A finding with \`security: false\` may become a public issue.
- Read any file that you need, but report only on the files that are listed under "Your part". To build or run something, copy it to $TMPDIR.`;

/** Writes the task for one agent of an audit. `known` holds what earlier audits found in that agent's files. */
export function ticketForPart(id: string, part: Part, prompt: string, known: readonly KnownFinding[]): Ticket {
  const sections = [RULES];
  if (prompt) sections.push(`### What to look for\n\n${prompt}`);

  sections.push(`### Your part\n\n${fencedCodeBlock(part.files.slice(0, MAX_LISTED_FILES).join("\n"))}`);
  const unlistedCount = part.files.length - MAX_LISTED_FILES;
  if (unlistedCount > 0) sections.push(`Your part also has ${unlistedCount} more files that match ${part.title}.`);

  const open = known.filter(({ isDismissed }) => !isDismissed);
  if (open.length > 0) {
    sections.push(
      "### Already known",
      "An earlier audit reported these findings. Report each one again if it still holds. If it has been fixed, list it under `fixed`.",
      findingList(open),
    );
  }

  const dismissed = known.filter(({ isDismissed }) => isDismissed);
  if (dismissed.length > 0) {
    sections.push(
      "### Dismissed by a maintainer",
      "Do not report these findings again, even if their code was edited. Do report a different fault near them.",
      findingList(dismissed),
    );
  }

  const title = truncateText(oneLine(part.title), MAX_TITLE_LENGTH);
  return { ...blankTicket(id, title, "audit"), body: sections.join("\n\n"), hasLastingId: false };
}

function findingList(findings: readonly KnownFinding[]): string {
  const lines = findings.slice(0, MAX_LISTED_FINDINGS).map(({ fingerprint, location, title, isEdited, reason }) => {
    let line = `- ${fingerprint} ${location?.path}:${location?.line} ${oneLine(title)}`;
    if (isEdited) line += " (its code has been edited since)";
    if (!reason) return line;

    const shortReason = truncateText(oneLine(reason), MAX_REASON_LENGTH);
    return `${line}\n  The maintainer's reason: ${JSON.stringify(shortReason)}`;
  });
  return lines.join("\n");
}

/** Writes the message that asks an agent to correct the findings which did not match the code. */
export function retryPrompt(problems: readonly string[]): string {
  return [
    `These findings do not match the code: ${formatList(problems, MAX_LISTED_PROBLEMS)}.`,
    "Your other findings were accepted. Read the files again, and call StructuredOutput once more with each rejected finding that you can quote exactly. Leave out any that you cannot.",
  ].join("\n\n");
}
