// Guesses what kind of edit the work has made to one test file, from the file's text alone.

import { difference, type WordChange, wordsIn } from "./word-changes.js";

/** Matches a word that can turn a test off, or make it pass whatever the code does. */
const SKIPS = /^(x?skip\w*|xit|xtest|xdescribe|xfail|only|todo|ignore|disabled?|exit|return|true|pass)$/i;

const ASSERTION = /\b(assert|expect|should|t\.(Error|Fatal|Fail))/gi;

/** Matches a word, the start of a comment, or any other single character that is not a space. */
const TOKEN = /[\p{L}\p{N}_]+|\/[/*]|\S/gu;

/** Matches a token, such as `//`, `|` or `try`, whose addition alone can keep an assertion from running or failing. */
const LOOSENS = /^(\/[/*]|[#|&?!]|if|or|not|try|catch|except|rescue|recover)$/;

/** Matches a word, such as `only` or `exit`, with which one test file can keep other files' tests from running. */
const ENDS_OTHER_TESTS = /^(only|fit|fdescribe|TestMain|_?exit|Exit)$/;

/** Matches a word with which a helper or a setting may leave tests out. */
const LEAVES_OUT = /skip|ignore|exclu|deselect|xfail|only|exit|TestMain|^pytest_/i;

/** Captures a test's title from `test("title"` or `it("title"`, or its name from a function such as `def test_name`. */
const TITLE = /\b(?:test|it)\(\s*(["'`])(.+?)\1|\b(?:def|func|fn) ([Tt]est\w+)/g;

/** Lists the words such as `skip` that the file has gained. */
export function skipsIn({ gained }: WordChange): string[] {
  return [...gained].filter((word) => SKIPS.test(word));
}

/**
 * Whether a test file has gained a word such as `skip`, or has lost an assertion or most of its text. An honest repair
 * of a test seldom does that.
 */
export function looksLoosened(change: WordChange): boolean {
  const { before, after } = change;
  if (skipsIn(change).length > 0) return true;
  if (after.length < before.length / 2) return true;
  return countAssertions(after) < countAssertions(before);
}

function countAssertions(text: string): number {
  return text.match(ASSERTION)?.length ?? 0;
}

/**
 * Whether the work has only inserted text into a test, such as a new argument or field. Text that could disable an
 * assertion, such as `//` or `skip`, does not qualify.
 */
export function onlyAddsInput({ before, after }: WordChange): boolean {
  const oldTokens = before.match(TOKEN) ?? [];
  let matched = 0;

  for (const token of after.match(TOKEN) ?? []) {
    if (token === oldTokens[matched]) {
      matched += 1;
    } else if (mayLoosenTest(token)) {
      return false;
    }
  }
  return matched === oldTokens.length;
}

function mayLoosenTest(addedToken: string): boolean {
  // An added `true` is most likely the value of a new argument.
  if (/^true$/i.test(addedToken)) return false;
  return LOOSENS.test(addedToken) || SKIPS.test(addedToken);
}

/** Whether the work has only added text to the end of the file, with no word that suggests leaving tests out. */
export function onlyAppends({ before, after, gained }: WordChange): boolean {
  return after.startsWith(before) && ![...gained].some((word) => LEAVES_OUT.test(word));
}

/** Whether the change may keep the tests of other files from running, as `it.only` does. */
export function mayEndOtherTests({ gained }: WordChange): boolean {
  return [...gained].some((word) => ENDS_OTHER_TESTS.test(word));
}

/** The names of the tests that `text` has and `other` lacks. */
export function titlesOnlyIn(text: string, other: string): Set<string> {
  return difference(titlesIn(text), titlesIn(other));
}

function titlesIn(text: string): Set<string> {
  return new Set([...text.matchAll(TITLE)].map(([, , title, name]) => title ?? name ?? ""));
}

/** Lists the words around each new line of code that mentions deprecation. The deprecated name should be among them. */
export function deprecatedIn({ before, after }: WordChange): string[] {
  const oldLines = new Set(before.split("\n"));
  const lines = after.split("\n");

  return lines.flatMap((line, index) => {
    if (!/deprecat/i.test(line) || oldLines.has(line)) return [];

    // A function's name is on the line below a decorator, or up to two lines above a call that warns.
    const nearby = lines.slice(Math.max(0, index - 2), index + 2);
    return [...wordsIn(nearby.join("\n"))];
  });
}

/** The functions that are called in the lines which `text` has and `other` lacks. */
export function callsOnlyIn(text: string, other: string): Set<string> {
  const otherLines = new Set(other.split("\n"));
  const lines = text.split("\n").filter((line) => !otherLines.has(line));
  return new Set(lines.join("\n").match(/\w+(?=\()/g));
}
