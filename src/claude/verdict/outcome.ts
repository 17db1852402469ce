// Reads the `Outcome:` line with which an agent says whether its work is done.

import type { AgentOutcome, Reason } from "../../contract/result.js";
import { lastCharacters } from "../../contract/wording.js";
import { hideCodeBlocks, type SearchableMessage } from "./code-blocks.js";
import { hasReservation } from "./reservations.js";

/** An agent's last message, split into the outcome that it states and the rest of its text. */
export interface Answer {
  summary: string;
  outcome: AgentOutcome | null;
}

const MAX_REASON_LENGTH = 8000;

/**
 * Matches the emphasis, quotes, brackets, spaces and emoji that a model may put around any part of an `Outcome:` line.
 */
export const DECORATION = String.raw`(?:[*_\x60~"'“”‘’[\]<>]|[^\S\n]|\p{Extended_Pictographic}|\uFE0F)*`;
/** Matches where an `Outcome:` label may begin: at the start of a line, heading or list item, or after punctuation. */
export const LABEL_START = String.raw`(?:^[ \t]*(?:#+|[-+•]|\d+[.)])?|(?<=[.?!;,] )| [-–—] |\()`;

const HYPHEN = String.raw`[-_ \u2010-\u2013]?`;
const OUTCOME_WORD = `done|already${HYPHEN}done|needs?${HYPHEN}input|incomplete`;
const LABEL = String.raw`(?:final )?outcome${DECORATION}(?:[:：=–—-]${DECORATION}\n{0,2}|\n{1,2})`;

/**
 * Matches a line such as `Outcome: done` in the agent's last message. It captures the outcome (done, already-done,
 * needs-input or incomplete) and the rest of the line.
 */
const OUTCOME_LINE = new RegExp(
  String.raw`${LABEL_START}${DECORATION}${LABEL}${DECORATION}(${OUTCOME_WORD})(?![\p{L}\d-])${DECORATION}(.*)$`,
  "gimu",
);
const OUTCOME_LINE_WITH_ANY_WORD = /^\W*O(utcome|UTCOME)\W*:.*$/;
const CAPITALISED_LABEL = /\bO(utcome|UTCOME)\b/;
const CONTINUES_SENTENCE = /^[\p{L}\d|/]/u;
const LEADING_PUNCTUATION = /^[\s.,;:!)–—*_`-]+/;
const TRAILING_HORIZONTAL_RULE = /\n[-*_]{3,}\s*$/;

/** A line such as `Outcome: done`, with its position in the agent's message. */
interface OutcomeLine {
  outcome: AgentOutcome;
  start: number;
  end: number;
  /** The words that follow the outcome on the same line. */
  remark: string;
}

export function readAnswer(message: string): Answer {
  const { text, prose } = prepareForOutcomeSearch(message);
  const line = findLastOutcomeLine(text, prose);
  if (!line) return { outcome: null, summary: message };

  const before = text.slice(0, line.start).replace(TRAILING_HORIZONTAL_RULE, "");
  const after = text.slice(line.end);

  const parts = [before, line.remark];
  if (hasWords(after)) parts.push(after);
  return { outcome: line.outcome, summary: joinParagraphs(parts) };
}

export function prepareForOutcomeSearch(message: string): SearchableMessage {
  return hideCodeBlocks(message, (code) => {
    return code.match(OUTCOME_LINE)?.[0] === code || OUTCOME_LINE_WITH_ANY_WORD.test(code);
  });
}

/**
 * Finds the last `Outcome:` line anywhere in a message. The brief asks for it at the end, but models also put it first,
 * or above a question.
 */
export function findLastOutcomeLine(text: string, prose: string): OutcomeLine | null {
  const matches = [...prose.matchAll(OUTCOME_LINE)];

  for (const match of matches.reverse()) {
    const [line, word = "", rest = ""] = match;
    const end = match.index + line.length;
    const outcome = parseOutcome(word);

    const isQuotation = hasWords(text.slice(end)) && /^\s*>/.test(line);
    if (isQuotation || !statesOutcome(line, outcome, rest)) continue;

    const remark = hasWords(rest) ? rest.replace(LEADING_PUNCTUATION, "") : "";
    return { outcome, start: match.index, end, remark };
  }
  return null;
}

/** Says whether the agent means the line as its outcome. `rest` is the text that follows the outcome on the line. */
function statesOutcome(line: string, outcome: AgentOutcome, rest: string): boolean {
  const continuesSentence = CONTINUES_SENTENCE.test(rest);

  // "Outcome: incomplete because the API is missing" states an outcome, although the sentence goes on.
  if (isUnfinished(outcome)) return !continuesSentence || CAPITALISED_LABEL.test(line);

  // "Outcome: done is what the parser reads" only talks about the line, and "Outcome: done (partly)" does not mean
  // done.
  return !continuesSentence && !hasReservation(line);
}

export function hasWords(text: string): boolean {
  return /[\p{L}\d]/u.test(text);
}

export function joinParagraphs(parts: readonly string[]): string {
  const trimmed = parts.map((part) => part.trim());
  return trimmed.filter(Boolean).join("\n\n");
}

function parseOutcome(word: string): AgentOutcome {
  if (/^already/i.test(word)) return "already-done";
  if (/^need/i.test(word)) return "needs-input";
  if (/^done/i.test(word)) return "done";
  return "incomplete";
}

export function isUnfinished(outcome: string | null): outcome is "needs-input" | "incomplete" {
  return outcome === "needs-input" || outcome === "incomplete";
}

/**
 * Returns the reason to stop if the agent asked a question or said that it could not finish, and otherwise null.
 * An outcome of `done` proves nothing, because only the checks can make a ticket succeed.
 */
export function findUnfinishedReason({ outcome, summary }: Answer, howToAnswer: string): Reason | null {
  if (!isUnfinished(outcome)) return null;

  const lead = outcome === "needs-input" ? "The agent needs an answer" : "The agent could not finish";
  if (!summary) return { code: outcome, message: `${lead}, but gave no details.\n\n${howToAnswer}` };

  // If the agent's message is too long to quote, only its end is kept, because a question usually comes last.
  let words = summary;
  if (summary.length > MAX_REASON_LENGTH) words = `…${lastCharacters(summary, MAX_REASON_LENGTH)}`;
  return { code: outcome, message: `${lead}: ${words}\n\n${howToAnswer}` };
}
