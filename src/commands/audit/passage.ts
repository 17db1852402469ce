// Recognises a passage of code or prose in a later version of its file, after a small edit or a formatter. It compares
// words and operators, and ignores what formatters change, such as spaces, line breaks, quotes and brackets.

interface Token {
  text: string;
  line: number;
}

/** The tokens of a file from `start` up to, but not including, `end`. */
export interface Passage {
  file: readonly Token[];
  start: number;
  end: number;
}

interface Match extends Passage {
  /** How many tokens were added, removed or replaced. */
  edits: number;
}

/** Matches a word or one character of an operator. In scripts that have no spaces, each character counts as a word. */
const TOKEN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{N}_$]+|[-+*/%<>=!&|^~?]/gu;

/** Matches the start of a line of a comment, which a formatter repeats when it wraps the comment. */
const COMMENT_PREFIX = /^\s*(?:\/\/+|\*|--|>)\s/;

/** One edit may change this share of a passage's different tokens, and always one of them. */
const MAX_CHANGED_SHARE = 0.3;

/** A passage with fewer tokens, such as `return result`, may well occur by chance. */
const MIN_DISTINCTIVE_TOKENS = 5;

const SURROUNDING_TOKENS = 12;
const MIN_KEPT_SURROUNDINGS = 0.5;
const MAX_PASSAGE_TOKENS = 300;
const MAX_MATCHES = 10;

function tokensOf(text: string): Token[] {
  return text.split("\n").flatMap((line, index) => {
    const texts = line.replace(COMMENT_PREFIX, "").match(TOKEN) ?? [];
    return texts.map((token) => ({ text: token, line: index + 1 }));
  });
}

/** Returns the passage for a quote that is on the given lines. For a short quote, it is the whole of those lines. */
export function passageOf(text: string, lines: { line: number; endLine: number }, quote: string): Passage | null {
  const file = tokensOf(text);
  const whole = onLines(file, lines);
  if (whole.end <= whole.start) return null;

  const quoted = tokensOf(quote).map((token) => token.text);
  const words = wordsOf(whole);
  const offset = words.findIndex((_, start) => quoted.every((word, index) => words[start + index] === word));
  if (offset < 0 || quoted.length < MIN_DISTINCTIVE_TOKENS) {
    return { ...whole, end: Math.min(whole.end, whole.start + MAX_PASSAGE_TOKENS) };
  }
  return { file, start: whole.start + offset, end: whole.start + offset + quoted.length };
}

export function linesOfPassage({ file, start, end }: Passage): { line: number; endLine: number } {
  return { line: file[start]?.line ?? 1, endLine: file[end - 1]?.line ?? 1 };
}

/** Whether two passages differ only in how they are formatted. */
export function haveSameWords(a: Passage, b: Passage): boolean {
  return wordsOf(a).join(" ") === wordsOf(b).join(" ");
}

/** Finds a passage in a later version of its file. Returns null if it was deleted or rewritten. */
export function findEdited(passage: Passage, laterText: string): Passage | null {
  const matches = matchesOf(passage, tokensOf(laterText));
  return (
    matches.find((match) => isConvincing(passage, match, { hasMoved: false }) && stemsFrom(match, passage)) ?? null
  );
}

/** Finds a passage that has left its file in another file, of which the earlier and the later text are given. */
export function findMoved(passage: Passage, earlierText: string, laterText: string): Passage | null {
  for (const match of matchesOf(passage, tokensOf(laterText))) {
    if (!isConvincing(passage, match, { hasMoved: true }) || !stemsFrom(match, passage)) continue;

    const [alreadyThere] = matchesOf(match, tokensOf(earlierText));
    if (!alreadyThere || alreadyThere.edits > match.edits) return match;
  }
  return null;
}

/** Searches backwards, so that similar code which was always there is not mistaken for the edited passage. */
function stemsFrom(match: Match, passage: Passage): boolean {
  const [origin] = matchesOf(match, passage.file);
  if (!origin || !intersect(origin, passage)) return false;
  if (match.edits === 0 && !isShort(passage)) return true;

  // A deleted line leaves its surroundings to the line beside it, so the file must also have gained such code.
  const earlierCopies = copiesOf(match, passage.file).filter((copy) => !intersect(copy, passage));
  return copiesOf(match, match.file).length > earlierCopies.length;
}

function copiesOf(passage: Passage, file: readonly Token[]): Passage[] {
  const words = wordsOf(passage);
  const starts = [...file.keys()].filter((start) => words.every((word, index) => file[start + index]?.text === word));
  return starts.map((start) => ({ file, start, end: start + words.length }));
}

/** A match can be doubted because it is short, edited or in another file. With two doubts, its surroundings decide. */
function isConvincing(passage: Passage, match: Match, { hasMoved }: { hasMoved: boolean }): boolean {
  const doubts = [isShort(passage), match.edits > 0, hasMoved].filter(Boolean);
  return doubts.length < 2 || keptSurroundings(passage, match) >= MIN_KEPT_SURROUNDINGS;
}

/** Lists the places in a file that are at most a small edit away from the passage, with the likeliest first. */
function matchesOf(passage: Passage, file: readonly Token[]): Match[] {
  const length = passage.end - passage.start;
  const ranked = alignmentsOf(wordsOf(passage), file)
    .map((match) => fitToLines(passage, match))
    .filter((match) => isSmallEdit(passage, match))
    .map((match) => ({
      match,
      // The surroundings tell copies apart, and count for half as much as the passage itself.
      score: keptSurroundings(passage, match) / 2 - match.edits / length,
      growth: Math.abs(match.end - match.start - length),
      shift: Math.abs(match.start - passage.start),
    }))
    .sort((a, b) => b.score - a.score || a.growth - b.growth || a.shift - b.shift);

  const matches: Match[] = [];
  for (const { match } of ranked) {
    if (matches.length === MAX_MATCHES) break;
    if (!matches.some((better) => intersect(better, match))) matches.push(match);
  }
  return matches;
}

/** Finds each run of tokens whose edit distance from `words` is at most half their number, by Sellers' algorithm. */
function alignmentsOf(words: readonly string[], file: readonly Token[]): Match[] {
  const alignments: Match[] = [];

  // Entry `i` describes the best run that ends at the current token and matches the first `i + 1` words.
  const column = words.map((_, index) => ({ edits: index + 1, start: 0 }));
  for (const [position, { text }] of file.entries()) {
    let diagonal = { edits: 0, start: position };
    let above = { edits: 0, start: position + 1 };

    for (const [index, left] of column.entries()) {
      let best = { edits: diagonal.edits + Number(words[index] !== text), start: diagonal.start };
      if (left.edits + 1 < best.edits) best = { edits: left.edits + 1, start: left.start };
      if (above.edits + 1 < best.edits) best = { edits: above.edits + 1, start: above.start };

      column[index] = best;
      diagonal = left;
      above = best;
    }
    if (above.edits <= words.length / 2) alignments.push({ file, ...above, end: position + 1 });
  }
  return alignments;
}

/** Keeps an edited match off the lines beside it. A short one must account for the whole of its lines. */
function fitToLines(passage: Passage, match: Match): Match {
  if (match.edits === 0) return match;

  const words = new Set(wordsOf(passage));
  const kept = match.file.slice(match.start, match.end).filter(({ text }) => words.has(text));
  const isOnKeptLine = (index: number): boolean => kept.some(({ line }) => line === match.file[index]?.line);
  if (isShort(passage)) {
    return { ...match, ...onLines(match.file, { line: kept[0]?.line ?? 0, endLine: kept.at(-1)?.line ?? 0 }) };
  }

  let { start, end } = match;
  while (start < end && !isOnKeptLine(start)) start += 1;
  while (start < end && !isOnKeptLine(end - 1)) end -= 1;
  return { ...match, start, end };
}

/** Each different token is counted once, so that renaming a variable is one change however often it is used. */
function isSmallEdit(passage: Passage, match: Passage): boolean {
  const before = new Set(wordsOf(passage));
  const after = new Set(wordsOf(match));
  const keptCount = [...before].filter((word) => after.has(word)).length;

  const changedCount = Math.max(before.size, after.size) - keptCount;
  return keptCount > 0 && changedCount <= Math.max(1, before.size * MAX_CHANGED_SHARE);
}

/** Returns the share of the tokens around a passage that are on the same side of the match. */
function keptSurroundings(passage: Passage, match: Passage): number {
  const around = ({ file, start, end }: Passage): string[] => [
    ...file.slice(Math.max(0, start - SURROUNDING_TOKENS), start).map(({ text }) => `before ${text}`),
    ...file.slice(end, end + SURROUNDING_TOKENS).map(({ text }) => `after ${text}`),
  ];

  const earlier = around(passage);
  const later = new Set(around(match));
  if (earlier.length === 0) return 1;
  return earlier.filter((token) => later.has(token)).length / earlier.length;
}

function onLines(file: readonly Token[], { line, endLine }: { line: number; endLine: number }): Passage {
  return { file, start: countUpToLine(file, line - 1), end: countUpToLine(file, endLine) };
}

/** Counts the tokens up to the end of a line, by binary search. */
function countUpToLine(file: readonly Token[], line: number): number {
  let low = 0;
  let high = file.length;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if ((file[middle]?.line ?? 0) <= line) low = middle + 1;
    else high = middle;
  }
  return low;
}

function wordsOf({ file, start, end }: Passage): string[] {
  return file.slice(start, end).map(({ text }) => text);
}

function isShort({ start, end }: Passage): boolean {
  return end - start < MIN_DISTINCTIVE_TOKENS;
}

function intersect(a: Passage, b: Passage): boolean {
  return a.start < b.end && b.start < a.end;
}
