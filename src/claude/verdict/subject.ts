import { hideCodeBlocks } from "./code-blocks.js";
import { joinParagraphs } from "./outcome.js";

/**
 * Matches a `Subject:` line. It captures the emphasis before the label, the emphasis after it, and the rest of the
 * line.
 */
const SUBJECT_LINE = /^[ \t]*(?:#+ |[-+*] )?([*_`]*)(?:commit )?subject([*_`]*)[:：][*_`]*[ \t]*(\S.*)$/gim;
const WRAPPED_IN_QUOTES_OR_BOLD = /^(`|\*\*|"|')((?:(?!\1).)+)\1$/;

/** Splits an agent's message into the commit subject on its last `Subject:` line, and the rest of the text. */
export function readSubject(message: string): { subject: string | null; summary: string } {
  const { text, prose } = hideCodeBlocks(message, (code) => code.match(SUBJECT_LINE)?.[0] === code);

  const match = [...prose.matchAll(SUBJECT_LINE)].at(-1);
  if (!match) return { subject: null, summary: message };

  const before = text.slice(0, match.index);
  const after = text.slice(match.index + match[0].length);
  return { subject: plainSubject(match) || null, summary: joinParagraphs([before, after]) };
}

/** Returns the subject on a `Subject:` line, without the Markdown emphasis or quotes around it. */
function plainSubject([line, emphasis = "", , rest = ""]: RegExpExecArray): string {
  let subject = rest.trim();

  // In `**Subject:** text` the emphasis closes within the label. In `**Subject: text**` it closes after the subject.
  const label = line.slice(0, -rest.length);
  const isEmphasisOpen = emphasis !== "" && label.split(emphasis).length === 2;
  if (isEmphasisOpen && subject.endsWith(emphasis)) subject = subject.slice(0, -emphasis.length);

  return subject.replace(WRAPPED_IN_QUOTES_OR_BOLD, "$2").trim();
}
