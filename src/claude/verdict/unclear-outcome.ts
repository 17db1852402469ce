// An `Outcome:` line with another word, such as "blocked", may mean that the work is not done. It never counts as `done`.

import type { AgentOutcome } from "../../contract/result.js";
import { clipped, oneLine } from "../../contract/wording.js";
import {
  type Answer,
  DECORATION,
  hasWords,
  isUnfinished,
  lastVerdictIn,
  paragraphs,
  readable,
  START,
} from "./outcome.js";

export interface UnclearOutcome {
  /** As the agent wrote it. */
  line: string;
  /** The message. It goes without that line only if the line is short and last, since any other may tell of the work. */
  summary: string;
}

// A hyphen needs a space before it, since "Outcome-based" is a word.
const LABEL = String.raw`(?:final )?outcome${DECORATION}(?:[:：=–—]|(?<= )- |(?=\n))`;
const OWN_LINE = new RegExp(String.raw`${START}${DECORATION}${LABEL}${DECORATION}\n{0,2}(.*)$`, "gimu");
const INSIDE_SENTENCE = /(?<!`)\bO(?:utcome|UTCOME)[*_]*[:：](.*)$/gm;
const CAPITALISED = /O(utcome|UTCOME)[*_`]*[:：]/;

const MOST_WORDS_TO_DROP = 3;

/** The message's last word on its outcome, if that is none of the four. */
export function findUnclearOutcome(message: string): UnclearOutcome | null {
  const { text, prose } = readable(message);
  const verdict = lastVerdictIn(text, prose);

  const found = candidatesIn(prose, verdict?.end).findLast((match) => !isQuoted(match, prose));
  if (!found) return null;

  const { 0: line, 1: words = "", index } = found;
  const wordCount = words.match(/[\p{L}\d]+/gu)?.length ?? 0;
  const isMereVerdict = wordCount <= MOST_WORDS_TO_DROP && !hasWords(text.slice(index + line.length));
  return { line: oneLine(line), summary: isMereVerdict ? text.slice(0, index).trim() : message };
}

function candidatesIn(prose: string, endOfVerdict: number | undefined): RegExpExecArray[] {
  const ownLines = [...prose.matchAll(OWN_LINE)];
  // Only a line in the very form that the brief asks for can take back a clear one.
  if (endOfVerdict !== undefined)
    return ownLines.filter((match) => match.index >= endOfVerdict && CAPITALISED.test(match[0]));
  return ownLines.length > 0 ? ownLines : [...prose.matchAll(INSIDE_SENTENCE)];
}

function isQuoted({ 0: line, index }: RegExpExecArray, prose: string): boolean {
  const fromLineStart = prose.slice(prose.lastIndexOf("\n", index) + 1);
  const isLast = !hasWords(prose.slice(index + line.length));
  return !isLast && /^\s*>/.test(fromLineStart);
}

export function outcomeQuestion({ line }: UnclearOutcome, hasSchema: boolean): string {
  const lines = [
    `You wrote ${JSON.stringify(clipped(line, 200))}, which is none of the four outcomes. Which do you mean?`,
    "Change no file, and answer with one of these lines:",
    "- `Outcome: done` if all of the ticket is done.",
    "- `Outcome: already-done` if it needed nothing.",
    "- `Outcome: needs-input` if a person has to decide something first. Put your question above the line.",
    "- `Outcome: incomplete` if any part is not done.",
  ];
  if (hasSchema) lines.push("Then call the StructuredOutput tool again, with the same result.");
  return lines.join("\n");
}

/** What the agent means, from the summary of its unclear answer and its reply to the question. The reply is no account of the work. */
export function clarified(unclear: UnclearOutcome, summary: string, reply: Answer): Answer & { outcome: AgentOutcome } {
  const { outcome } = reply;
  if (outcome === null) {
    const ownWords = oneLine(summary).includes(unclear.line) ? summary : paragraphs([summary, unclear.line]);
    return { outcome: "incomplete", summary: paragraphs([ownWords, reply.summary]) };
  }
  if (isUnfinished(outcome)) return { outcome, summary: paragraphs([summary, reply.summary]) };
  return { outcome, summary: summary || reply.summary };
}
