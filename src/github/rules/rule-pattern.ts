import { createContext, Script } from "node:vm";
import type { Rule } from "./rules.js";

// A rule's pattern for a name, an address or a message. GitHub's regular expressions are RE2's.

/** Each answer is null where it cannot be had. */
export interface Pattern {
  /** As in "the message must match `^feat`". */
  demand: string;
  allows(text: string): boolean | null;
  /** Whether every text that starts so is refused, however it goes on. */
  refusesStart(start: string): boolean | null;
}

const VERBS: Record<string, string> = {
  starts_with: "start with",
  ends_with: "end with",
  contains: "contain",
  regex: "match",
};

const START = "(?<![^])";
const END = "(?![^])";
const TOKEN = /\\x[\da-f]{2}|\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?:|\?P?<\w+>|\?=)?|\{\d+(?:,\d*)?\}|./gis;
const STRUCTURE = /^([()|*+?]|\{\d)/;
/** Syntax of RE2's that JavaScript takes too, but in another sense. */
const OTHER_SENSE = /\[:\^?\w+:\]|\[\^?\]|\\[pPQCa\d]|\\x\{/;
// RE2 never backtracks, so a pattern that is harmless on GitHub can take years here, on a title that a stranger wrote.
const LONGEST_MATCH_MS = 500;

function asExpression(operator: string, pattern: string): string {
  const literal = pattern.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  if (operator === "regex") return pattern;
  return operator === "starts_with" ? `^${literal}` : operator === "ends_with" ? `${literal}$` : literal;
}

/** `partial` also matches a text that ends before the pattern has failed. */
function translate(expression: string): Record<"whole" | "partial", RegExp> | null {
  const [, flags = "", source = ""] = /^(?:\(\?([ims]+)\))?(.*)$/s.exec(expression) ?? [];
  if (OTHER_SENSE.test(source)) return null;
  const tokens = (source.match(TOKEN) ?? []).map((token) =>
    token === "\\A" ? START : token === "\\z" ? END : token.replace(/^\(\?P/, "(?"),
  );
  // The start of a text, unlike the start of a line, cannot come later.
  const isFixed = (token: string): boolean => token === START || (token === "^" && !flags.includes("m"));
  const partial = tokens.map((token) => (STRUCTURE.test(token) || isFixed(token) ? token : `(?:${token}|${END})`));
  try {
    return { whole: new RegExp(tokens.join(""), flags), partial: new RegExp(partial.join(""), flags) };
  } catch {
    return null;
  }
}

export function patternOf({ operator = "", pattern = "", negate = false }: Rule["parameters"]): Pattern {
  const verb = VERBS[operator];
  let expressions = verb ? translate(asExpression(operator, pattern)) : null;
  const [script, context] = [new Script("expression.test(text)"), createContext()];
  const matches = (which: "whole" | "partial", text: string): boolean | null => {
    if (!expressions) return null;
    try {
      Object.assign(context, { expression: expressions[which], text });
      return script.runInContext(context, { timeout: LONGEST_MATCH_MS }) === true;
    } catch {
      expressions = null;
      return null;
    }
  };
  return {
    demand: `must ${negate ? "not " : ""}${verb ?? operator} \`${pattern}\``,
    allows: (text) => {
      const isMatch = matches("whole", text);
      return isMatch === null ? null : isMatch !== negate;
    },
    refusesStart: (start) => {
      // A match that needs the text to end here, or a word to, may be gone once it goes on.
      const found = negate
        ? ["", "x", "\n."].map((rest) => matches("whole", start + rest))
        : [matches("partial", start)];
      return found.includes(null) ? null : found.every((isMatch) => isMatch === negate);
    },
  };
}
