import { fencedCodeBlock, truncateText } from "../contract/wording.js";
import type { SubjectStyle } from "./brief-facts.js";

const MAX_EXAMPLE_SUBJECT_LENGTH = 120;

/** Asks the agent for the commit's subject. */
export function subjectText({ template, recent }: SubjectStyle): string {
  const lines = [
    "Start your last message with a line `Subject: …`, which is the commit's subject. Keep it within 72 characters.",
  ];

  if (template !== "{proposed}") {
    lines.push("Your subject replaces {proposed} in this template, so give only that part:", fencedCodeBlock(template));
  }
  if (recent.length > 0) {
    const examples = recent.map((subject) => truncateText(subject, MAX_EXAMPLE_SUBJECT_LENGTH));
    lines.push("Follow the style of the project's recent subjects:", fencedCodeBlock(examples.join("\n")));
  }
  return lines.join("\n");
}
