import type { AgentOutcome, Reason } from "../../contract/result.js";
import { lastPart } from "../../contract/wording.js";
import { hasReservation } from "./reservations.js";

/** An agent's last message, apart from its `Outcome:` line. */
export interface Answer {
  summary: string;
  outcome: AgentOutcome | null;
}

const LONGEST_REASON = 8000;

// Emphasis, quotes, brackets and emoji, around any of its parts.
export const DECORATION = String.raw`(?:[*_\x60~"'“”‘’[\]<>]|[^\S\n]|\p{Extended_Pictographic}|\uFE0F)*`;
const HYPHEN = String.raw`[-_ \u2010-\u2013]?`;
const WORD = `done|already${HYPHEN}done|needs?${HYPHEN}input|incomplete`;
const LABEL = String.raw`(?:final )?outcome${DECORATION}(?:[:：=–—-]${DECORATION}\n{0,2}|\n{1,2})`;
export const START = String.raw`(?:^[ \t]*(?:#+|[-+•]|\d+[.)])?|(?<=[.?!;,] )| [-–—] |\()`;
const LINE = new RegExp(
  String.raw`${START}${DECORATION}${LABEL}${DECORATION}(${WORD})(?![\p{L}\d-])${DECORATION}(.*)$`,
  "gimu",
);
const ANY_WORD = /^\W*O(utcome|UTCOME)\W*:.*$/;
const CODE_BLOCK = /^ *(`{3,}|~{3,}).*\n([\s\S]*?)\n *\1 *$/gm;

/** A line with one of the four outcomes, and where it is in its message. */
interface Verdict {
  outcome: AgentOutcome;
  start: number;
  end: number;
  /** The words that follow on the same line. */
  remark: string;
}

export function readAnswer(message: string): Answer {
  const { text, prose } = readable(message);
  const verdict = lastVerdictIn(text, prose);
  if (!verdict) return { outcome: null, summary: message };

  const before = text.slice(0, verdict.start).replace(/\n[-*_]{3,}\s*$/, "");
  const after = text.slice(verdict.end);
  return { outcome: verdict.outcome, summary: paragraphs([before, verdict.remark, hasWords(after) ? after : ""]) };
}

/** `text` has lost the fences around a lone `Outcome:` line. `prose` is as long, with the other blocks of code blanked out. */
export function readable(message: string): { text: string; prose: string } {
  const isAlone = (code: string): boolean => code.trim().match(LINE)?.[0] === code.trim() || ANY_WORD.test(code.trim());
  const text = message
    .replace(/\r\n/g, "\n")
    .replace(CODE_BLOCK, (block, _, code: string) => (isAlone(code) ? code : block));
  return { text, prose: text.replace(CODE_BLOCK, (block) => "x".repeat(block.length)) };
}

/** The brief asks for it as the last line. Models also put it first, or above a question, so the last one anywhere counts. */
export function lastVerdictIn(text: string, prose: string): Verdict | null {
  for (const { 0: line, 1: word = "", 2: rest = "", index } of [...prose.matchAll(LINE)].reverse()) {
    const end = index + line.length;
    const outcome = outcomeOf(word);
    // "Outcome: done is what the parser reads" is about the line, but "Outcome: incomplete because" is a verdict.
    const isVerdict = !/^[\p{L}\d|/]/u.test(rest) || (isUnfinished(outcome) && /\bO(utcome|UTCOME)\b/.test(line));
    const isQuoted = hasWords(text.slice(end)) && /^\s*>/.test(line);
    if (!isVerdict || isQuoted) continue;
    if (!isUnfinished(outcome) && hasReservation(line)) continue;
    const remark = hasWords(rest) ? rest.replace(/^[\s.,;:!)–—*_`-]+/, "") : "";
    return { outcome, start: index, end, remark };
  }
  return null;
}

export function hasWords(text: string): boolean {
  return /[\p{L}\d]/u.test(text);
}

export function paragraphs(parts: readonly string[]): string {
  return parts
    .map((part) => part.trim())
    .filter(Boolean)
    .join("\n\n");
}

function outcomeOf(word: string): AgentOutcome {
  if (/^already/i.test(word)) return "already-done";
  if (/^need/i.test(word)) return "needs-input";
  return /^done/i.test(word) ? "done" : "incomplete";
}

export function isUnfinished(outcome: string | null): outcome is "needs-input" | "incomplete" {
  return outcome === "needs-input" || outcome === "incomplete";
}

/** The agent's word can only lower a result, so `done` gives nothing. */
export function whyUnfinished({ outcome, summary }: Answer, howToAnswer: string): Reason | null {
  if (!isUnfinished(outcome)) return null;
  const lead = outcome === "needs-input" ? "The agent needs an answer" : "The agent could not finish";
  // A question usually comes last.
  const words = summary.length > LONGEST_REASON ? `…${lastPart(summary, LONGEST_REASON)}` : summary;
  return {
    code: outcome,
    message: `${words ? `${lead}: ${words}` : `${lead}, and did not say more.`}\n\n${howToAnswer}`,
  };
}
