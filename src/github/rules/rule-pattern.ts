// A GitHub ruleset can require that a branch's name, an email address or a commit message fits a pattern.
// GitHub's regular expressions use RE2's syntax, so they are translated to JavaScript's here.

import { createContext, Script } from "node:vm";
import type { Rule } from "./rules.js";

/** A ruleset's pattern. Its methods return null if the pattern cannot be translated, or takes too long to match. */
export interface RulePattern {
  /** The requirement in words, such as "must match `^feat`". */
  requirement: string;
  allows(text: string): boolean | null;
  /** Says whether the rule refuses every text that starts with this prefix, whatever follows it. */
  refusesPrefix(prefix: string): boolean | null;
}

interface Expressions {
  whole: RegExp;
  /**
   * Matches any text that could be the beginning of a match. For the pattern `^feat/`, it matches "fe" but not "fix".
   */
  partial: RegExp;
}

const VERBS_BY_OPERATOR: Record<string, string> = {
  starts_with: "start with",
  ends_with: "end with",
  contains: "contain",
  regex: "match",
};

const TEXT_START = "(?<![^])";
const TEXT_END = "(?![^])";
const LEADING_FLAGS = /^(?:\(\?([ims]+)\))?(.*)$/s;
/**
 * Matches one token of a regular expression: an escape, a character class, a group's opening, a count or a character.
 */
const TOKEN = /\\x[\da-f]{2}|\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?:|\?P?<\w+>|\?=)?|\{\d+(?:,\d*)?\}|./gis;
const GROUP_OR_QUANTIFIER = /^([()|*+?]|\{\d)/;
/** Matches RE2 syntax that JavaScript also accepts, but with a different meaning. Such a pattern is not translated. */
const INCOMPATIBLE_SYNTAX = /\[:\^?\w+:\]|\[\^?\]|\\[pPQCa\d]|\\x\{/;
// JavaScript backtracks and RE2 does not. So a pattern that is fast on GitHub could hang here, on a title from an
// outsider.
const MATCH_TIMEOUT_MS = 500;

/**
 * To decide whether a forbidden pattern matches every text that starts with some prefix, the prefix is tried with each
 * of these endings. For example, `wip$` and `wip\b` match "wip" but not "wipx", so they do not forbid that prefix.
 */
const SAMPLE_ENDINGS = ["", "x", "\n."];

export function compileRulePattern({ operator = "", pattern = "", negate = false }: Rule["parameters"]): RulePattern {
  const verb = VERBS_BY_OPERATOR[operator];
  const expressions = verb ? translateRe2(toRe2(operator, pattern)) : null;
  const matches = timeLimitedMatcher(expressions);

  const allows = (text: string): boolean | null => {
    const isMatch = matches("whole", text);
    if (isMatch === null) return null;
    return isMatch !== negate;
  };

  const refusesPrefix = (prefix: string): boolean | null => {
    if (negate) {
      const results = SAMPLE_ENDINGS.map((ending) => matches("whole", prefix + ending));
      if (results.includes(null)) return null;
      return results.every(Boolean);
    }

    const couldMatch = matches("partial", prefix);
    if (couldMatch === null) return null;
    return !couldMatch;
  };

  const must = negate ? "must not" : "must";
  return { requirement: `${must} ${verb ?? operator} \`${pattern}\``, allows, refusesPrefix };
}

/**
 * Returns a function that tests a text. Once a match has timed out, the function returns null for every later text too.
 */
function timeLimitedMatcher(
  expressions: Expressions | null,
): (which: keyof Expressions, text: string) => boolean | null {
  const script = new Script("expression.test(text)");
  const context = createContext();
  let hasTimedOut = false;

  return (which, text) => {
    if (!expressions || hasTimedOut) return null;
    try {
      Object.assign(context, { expression: expressions[which], text });
      return script.runInContext(context, { timeout: MATCH_TIMEOUT_MS }) === true;
    } catch {
      hasTimedOut = true;
      return null;
    }
  };
}

function toRe2(operator: string, pattern: string): string {
  if (operator === "regex") return pattern;

  const literal = pattern.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  if (operator === "starts_with") return `^${literal}`;
  if (operator === "ends_with") return `${literal}$`;
  return literal;
}

function translateRe2(expression: string): Expressions | null {
  const [, flags = "", source = ""] = LEADING_FLAGS.exec(expression) ?? [];
  if (INCOMPATIBLE_SYNTAX.test(source)) return null;

  const tokens = (source.match(TOKEN) ?? []).map(translateToken);
  const partialTokens = tokens.map((token) => allowEarlyEnd(token, flags));
  try {
    return { whole: new RegExp(tokens.join(""), flags), partial: new RegExp(partialTokens.join(""), flags) };
  } catch {
    return null;
  }
}

function translateToken(token: string): string {
  if (token === "\\A") return TEXT_START;
  if (token === "\\z") return TEXT_END;
  return token.replace(/^\(\?P/, "(?");
}

/**
 * Rewrites one token of a regular expression, such as `a` or `[0-9]`, so that it also matches the end of the text. A
 * pattern of such tokens matches any text that could be the beginning of a full match.
 */
function allowEarlyEnd(token: string, flags: string): string {
  // An anchor for the start of the text stays as it is: if it has failed, adding characters cannot make it match. With
  // the `m` flag, `^` is the start of a line, which added characters can supply.
  const isTextStart = token === TEXT_START || (token === "^" && !flags.includes("m"));
  if (isTextStart || GROUP_OR_QUANTIFIER.test(token)) return token;
  return `(?:${token}|${TEXT_END})`;
}
