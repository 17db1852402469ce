// What a reviewer noted when it approved is kept in the commit's `Offshoot-Remark` trailers, since a later run does not
// repeat the review. A remark takes several lines, each of which starts with the remark's number.

import { sanitizeCommitText, ZERO_WIDTH_SPACE } from "../../contract/text/foreign-text.js";

/** With the trailer's name and a number in front, such a line fits the 100 UTF-16 units that commitlint allows. */
const LINE = /\S.{0,76}(?=\s|$)|\S{75,76}[^\s\uD800-\uDBFF]/g;
/** Ends a line that was broken inside a word. */
const NO_SPACE = "\\";
/** Commitlint takes a line with `#12` or `#fff0` for the start of the footer, and wants an empty line above it. */
const REFERENCE = /#(?=[\w-]*\d)/g;
/** A merge on GitHub may copy the trailers into the base's history. */
const MAX_LINES = 12;

export function formatRemarks(remarks: readonly string[] = []): string[] {
  const lines: string[] = [];
  for (const [index, remark] of remarks.entries()) {
    const more = linesOf(remark).map((line) => `${index + 1} ${line}`);
    if (lines.length + more.length > MAX_LINES) {
      return [...lines, `${index + 1} The rest is in the warnings of the run that made this commit.`];
    }
    lines.push(...more);
  }
  return lines;
}

function linesOf(remark: string): string[] {
  // White space is joined first, since that could complete a directive such as `[skip ci]`.
  const safe = sanitizeCommitText(remark.replace(/[\s\p{Cc}]+/gu, " "));
  const text = safe.replace(REFERENCE, `#${ZERO_WIDTH_SPACE}`);

  return [...text.matchAll(LINE)].map(({ 0: line, index: start }) => {
    const isInWord = /\S/.test(text[start + line.length] ?? "");
    if (isInWord) return line + NO_SPACE;

    // A backslash of the remark's own must not be taken for the mark.
    return line.endsWith(NO_SPACE) ? line + ZERO_WIDTH_SPACE : line;
  });
}

export function parseRemarks(lines: readonly string[]): string[] | undefined {
  const remarks = new Map<string, string>();
  for (const line of lines) {
    const [, number, text] = /^(\d+) (.+)/.exec(line) ?? [];
    if (!number || !text) continue;

    const part = text.endsWith(NO_SPACE) ? text.slice(0, -1) : `${text} `;
    remarks.set(number, (remarks.get(number) ?? "") + part);
  }

  if (remarks.size === 0) return undefined;
  return [...remarks.values()].map((remark) => remark.replaceAll(ZERO_WIDTH_SPACE, "").trim());
}
