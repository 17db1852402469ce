import type { AgentOutcome, Reason } from "../../contract/result.js";
import { clipped, lastPart } from "../../contract/wording.js";

/** An agent's last message, apart from its `Outcome:` line. */
export interface Answer {
  summary: string;
  outcome: AgentOutcome | null;
}

const LONGEST_REASON = 8000;

// Emphasis, quotes, brackets and emoji, around any of its parts.
const DECORATION = String.raw`(?:[*_\x60~"'“”‘’[\]<>]|[^\S\n]|\p{Extended_Pictographic}|\uFE0F)*`;
const HYPHEN = String.raw`[-_ \u2010-\u2013]?`;
const WORD = `done|already${HYPHEN}done|needs?${HYPHEN}input|incomplete`;
const LABEL = String.raw`(?:final )?outcome${DECORATION}(?:[:：=–—-]${DECORATION}\n{0,2}|\n{1,2})`;
const START = String.raw`(?:^[ \t]*(?:#+|[-+•]|\d+[.)])?|(?<=[.?!;,] )| [-–—] |\()`;
const LINE = new RegExp(
  String.raw`${START}${DECORATION}${LABEL}${DECORATION}(${WORD})(?![\p{L}\d-])${DECORATION}(.*)$`,
  "gimu",
);
const CODE_BLOCK = /^ *(`{3,}|~{3,}).*\n([\s\S]*?)\n *\1 *$/gm;

/** The brief asks for it as the last line. Models also put it first, or above a question, so the last one anywhere counts. */
export function readAnswer(message: string): Answer {
  const isAlone = (code: string): boolean => code.trim().match(LINE)?.[0] === code.trim();
  const text = message
    .replace(/\r\n/g, "\n")
    .replace(CODE_BLOCK, (block, _, code: string) => (isAlone(code) ? code : block));
  const prose = text.replace(CODE_BLOCK, (block) => "x".repeat(block.length));

  for (const { 0: line, 1: word = "", 2: rest = "", index } of [...prose.matchAll(LINE)].reverse()) {
    const [before, after] = [text.slice(0, index), text.slice(index + line.length)];
    const outcome = outcomeOf(word);
    const isLast = !/[\p{L}\d]/u.test(after);
    // "Outcome: done is what the parser reads" is about the line, but "Outcome: incomplete because" is a verdict.
    const isVerdict = !/^[\p{L}\d|/]/u.test(rest) || (isUnfinished(outcome) && /\bO(utcome|UTCOME)\b/.test(line));
    const isQuoted = !isLast && /^\s*>/.test(line);
    if (!isVerdict || isQuoted) continue;
    const remark = /[\p{L}\d]/u.test(rest) ? rest.replace(/^[\s.,;:!)–—*_`-]+/, "") : "";
    const parts = [before.replace(/\n[-*_]{3,}\s*$/, ""), remark, isLast ? "" : after];
    return {
      outcome,
      summary: parts
        .map((part) => part.trim())
        .filter(Boolean)
        .join("\n\n"),
    };
  }
  return { outcome: null, summary: message };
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

/** A warning about a line that looks like an outcome, and is none of the four. */
export function unknownOutcome({ outcome, summary }: Answer): string[] {
  const line = summary
    .replace(CODE_BLOCK, "")
    .match(/^.*(^[^\w\n]*outcome|\bO(utcome|UTCOME))[*_`]*:.*/gm)
    ?.at(-1);
  if (outcome || !line) return [];
  return [
    `The agent wrote ${JSON.stringify(clipped(line, 200))}, which is no outcome that Offshoot knows. Read its summary.`,
  ];
}
