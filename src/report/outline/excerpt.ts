export interface Size {
  characters: number;
  /** Empty lines are not counted. */
  lines: number;
}

/** The task and the feedback each get this much of the first screen. */
export const SIZE_OF_ASKED: Size = { characters: 500, lines: 6 };

/** A text that is at most this many times too long is shown whole, since little would be left to fold. */
const TOLERANCE = 1.25;
const LONE_HEADING_OR_FENCE = /\n+(\*\*.*\*\*|#+ .*|(```|~~~)\w+)$/;

/** Returns the start of a text, cut at the end of a line, a sentence or a word. A short text is returned as it is. */
export function excerptOf(text: string, size: Size): string {
  const lines = [...text.matchAll(/^[ \t]*\S/gm)];
  if (text.length <= size.characters * TOLERANCE && lines.length <= size.lines * TOLERANCE) return text;

  const endOfLines = lines[size.lines]?.index ?? text.length;
  const start = text.slice(0, Math.min(endOfLines, size.characters));
  const cut = toLastBreak(start, /\n|(?<=[.!?。])\s/g) ?? toLastBreak(start, /\s/g) ?? withoutHalfPair(start);

  const excerpt = cut.trimEnd().replace(LONE_HEADING_OR_FENCE, "");
  return /(```|~~~)$/.test(excerpt) ? excerpt : `${excerpt} …`;
}

/** Returns null if there is no such break in the second half of the text. */
function toLastBreak(text: string, breaks: RegExp): string | null {
  const end = [...text.matchAll(breaks)].at(-1)?.index ?? 0;
  return end > text.length / 2 ? text.slice(0, end) : null;
}

function withoutHalfPair(text: string): string {
  return text.replace(/[\uD800-\uDBFF]$/, "");
}
