// An agent may write an `Outcome:` line with a word of its own, such as "blocked". That may mean that the work is not
// done, so Offshoot never takes it for `done`, and asks the agent what it meant.

import type { AgentOutcome } from "../../contract/result.js";
import { oneLine, truncateText } from "../../contract/wording.js";
import {
  type Answer,
  DECORATION,
  findLastOutcomeLine,
  hasWords,
  isUnfinished,
  joinParagraphs,
  LABEL_START,
  prepareForOutcomeSearch,
} from "./outcome.js";

export interface UnclearOutcome {
  /** The `Outcome:` line as the agent wrote it. */
  line: string;
  /**
   * The agent's message. A short `Outcome:` line at its end is removed. A longer one stays, because it may describe the
   * work.
   */
  summary: string;
}

// A hyphen after "Outcome" counts as a separator only with a space before it, because "Outcome-based" is an ordinary
// word.
const LABEL = String.raw`(?:final )?outcome${DECORATION}(?:[:：=–—]|(?<= )- |(?=\n))`;
const LABEL_AT_START = new RegExp(String.raw`${LABEL_START}${DECORATION}${LABEL}${DECORATION}\n{0,2}(.*)$`, "gimu");
const LABEL_INSIDE_SENTENCE = /(?<!`)\bO(?:utcome|UTCOME)[*_]*[:：](.*)$/gm;
const CAPITALISED_LABEL = /O(utcome|UTCOME)[*_`]*[:：]/;

const MAX_WORDS_TO_DROP = 3;
const MAX_QUOTED_LENGTH = 200;

/**
 * Returns the last `Outcome:` line of the agent's message if it does not clearly say done, already-done, needs-input or
 * incomplete. Otherwise returns null.
 */
export function findUnclearOutcome(message: string): UnclearOutcome | null {
  const { text, prose } = prepareForOutcomeSearch(message);
  const clearLine = findLastOutcomeLine(text, prose);

  const match = findCandidates(prose, clearLine?.end).findLast((each) => !isQuotation(each, prose));
  if (!match) return null;

  const [line, words = ""] = match;
  const wordCount = words.match(/[\p{L}\d]+/gu)?.length ?? 0;
  const isLast = !hasWords(text.slice(match.index + line.length));

  let summary = message;
  if (isLast && wordCount <= MAX_WORDS_TO_DROP) summary = text.slice(0, match.index).trim();
  return { line: oneLine(line), summary };
}

function findCandidates(prose: string, endOfClearLine: number | undefined): RegExpExecArray[] {
  const matches = [...prose.matchAll(LABEL_AT_START)];

  // If the message already has a valid line such as `Outcome: done`, only a later line can cast doubt on it. That line
  // must have a capitalised `Outcome:`, so that ordinary prose about "the outcome" does not count.
  if (endOfClearLine !== undefined) {
    return matches.filter((match) => match.index >= endOfClearLine && CAPITALISED_LABEL.test(match[0]));
  }

  if (matches.length > 0) return matches;
  return [...prose.matchAll(LABEL_INSIDE_SENTENCE)];
}

function isQuotation({ 0: line, index }: RegExpExecArray, prose: string): boolean {
  const fromLineStart = prose.slice(prose.lastIndexOf("\n", index) + 1);
  const isLast = !hasWords(prose.slice(index + line.length));
  return !isLast && /^\s*>/.test(fromLineStart);
}

export function outcomeQuestion({ line }: UnclearOutcome, hasSchema: boolean): string {
  const quotedLine = JSON.stringify(truncateText(line, MAX_QUOTED_LENGTH));
  const lines = [
    `You wrote ${quotedLine}, which is not one of the outcomes listed below. Which do you mean?`,
    "Do not change any file. Answer with one of these lines:",
    "- `Outcome: done` if all of the ticket is done.",
    "- `Outcome: already-done` if the ticket needed no change.",
    "- `Outcome: needs-input` if a person has to decide something first. Put your question above the line.",
    "- `Outcome: incomplete` if any part is not done.",
  ];
  if (hasSchema) lines.push("Then call the StructuredOutput tool again, with the same result.");
  return lines.join("\n");
}

/**
 * Combines an agent's message that had an unclear `Outcome:` line with its reply when it was asked what it meant. The
 * reply gives the outcome. The first message stays the summary, because only that describes the work.
 */
export function mergeClarification(
  unclear: UnclearOutcome,
  summary: string,
  reply: Answer,
): Answer & { outcome: AgentOutcome } {
  const { outcome } = reply;

  // If the reply is unclear too, the work counts as incomplete, and the user is shown what the agent wrote.
  if (outcome === null) {
    const parts = [summary];
    if (!oneLine(summary).includes(unclear.line)) parts.push(unclear.line);
    return { outcome: "incomplete", summary: joinParagraphs([...parts, reply.summary]) };
  }

  if (isUnfinished(outcome)) return { outcome, summary: joinParagraphs([summary, reply.summary]) };
  return { outcome, summary: summary || reply.summary };
}
