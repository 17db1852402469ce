// What kind of edit the work has made to one test file, as far as reading can tell.

import { difference, type WordChange, wordsIn } from "./word-changes.js";

const SKIPS = /^(x?skip\w*|xit|xtest|xdescribe|xfail|only|todo|ignore|disabled?|exit|return|true|pass)$/i;
const ASSERTION = /\b(assert|expect|should|t\.(Error|Fatal|Fail))/gi;
const TOKEN = /[\p{L}\p{N}_]+|\/[/*]|\S/gu;
/** With one of these, an addition alone can keep an assertion from running or from failing. */
const LOOSENS = /^(\/[/*]|[#|&?!]|if|or|not|try|catch|except|rescue|recover)$/;
const ENDS_OTHER_TESTS = /^(only|fit|fdescribe|TestMain|_?exit|Exit)$/;
const LEAVES_OUT = /skip|ignore|exclu|deselect|xfail|only|exit|TestMain|^pytest_/i;
const TITLE = /\b(?:test|it)\(\s*(["'`])(.+?)\1|\b(?:def|func|fn) ([Tt]est\w+)/g;

/** The words such as `skip` that the file has gained. */
export function skipsIn({ gained }: WordChange): string[] {
  return [...gained].filter((word) => SKIPS.test(word));
}

/** Whether the file has gained a skip, or has lost an assertion or most of its text. A repair seldom does. */
export function looksLoosened(change: WordChange): boolean {
  const { before, after } = change;
  const assertionsIn = (text: string): number => text.match(ASSERTION)?.length ?? 0;
  if (skipsIn(change).length > 0 || after.length < before.length / 2) return true;
  return assertionsIn(after) < assertionsIn(before);
}

/** Whether the file has all that it had, and only something like an argument or a field besides. */
export function onlyAddsInput({ before, after }: WordChange): boolean {
  const old = before.match(TOKEN) ?? [];
  let kept = 0;
  for (const token of after.match(TOKEN) ?? []) {
    if (token === old[kept]) kept++;
    else if (LOOSENS.test(token) || (SKIPS.test(token) && !/^true$/i.test(token))) return false;
  }
  return kept === old.length;
}

/** Whether the work has only added to the end of the file, and nothing that speaks of leaving tests out. */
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

/** The words near a line that the work has added to the code, and that speaks of deprecation. */
export function deprecatedIn({ before, after }: WordChange): string[] {
  const oldLines = new Set(before.split("\n"));
  const lines = after.split("\n");
  return lines.flatMap((line, index) => {
    if (!/deprecat/i.test(line) || oldLines.has(line)) return [];
    // A decorator comes before the name, and a warning after it.
    const near = lines.slice(Math.max(0, index - 2), index + 2);
    return [...wordsIn(near.join("\n"))];
  });
}

/** The functions that are called in the lines which `text` has and `other` lacks. */
export function callsOnlyIn(text: string, other: string): Set<string> {
  const otherLines = new Set(other.split("\n"));
  const lines = text.split("\n").filter((line) => !otherLines.has(line));
  return new Set(lines.join("\n").match(/\w+(?=\()/g));
}
