// What a reviewer noted when it approved is kept in the commit's `Offshoot-Remark` trailers, since a later run does not
// repeat the review. A remark takes several lines, each of which starts with the remark's number.

import { sanitizeCommitText } from "../../contract/text/foreign-text.js";

/** With the trailer's name and a number in front, such a line fits the 100 columns that commitlint allows. */
const LINE = /\S.{0,76}(?=\s|$)|\S{77}/gu;
/** Ends a line that was broken inside a word. */
const NO_SPACE = "\\";

export function formatRemarks(remarks: readonly string[] = []): string[] {
  return remarks.flatMap((remark, index) => {
    const text = sanitizeCommitText(remark).replace(/\s+/g, " ");
    return [...text.matchAll(LINE)].map(({ 0: line, index: start }) => {
      const isInWord = /\S/.test(text[start + line.length] ?? "");
      return `${index + 1} ${line}${isInWord ? NO_SPACE : ""}`;
    });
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
  return [...remarks.values()].map((remark) => remark.trim());
}
