// Cuts a change into hunks, and puts files together without some of them. This file does no I/O.

import type { LineRange } from "../../contract/evidence.js";
import type { Edit } from "../../git/trees.js";
import { groupBy } from "../../system/group-by.js";
import { Code } from "./comments.js";
import { type FileDiff, isRegularFile, type Span, type TextDiff } from "./file-diffs.js";
import { startOfTests } from "./inline-tests.js";

/** More added lines than this are cut into blocks. One tested function would otherwise hide the rest of a new file. */
const MAX_UNCUT_LINES = 40;
const CONTINUES_BLOCK = /^\s*([)\]}]|(end|fi|done|esac|else|elif|except|finally)\b)/;

/** A part of a change that can be taken back by itself: some lines, or a file's whole content, its name or its mode. */
export type Hunk = { file: FileDiff } & ({ kind: "lines"; span: Span } | { kind: "content" | "name" | "mode" });

/** Lists a file's hunks, without those that hold only comments, white space or tests. */
export function hunksOf(file: FileDiff, isTestCode: (code: string) => boolean): Hunk[] {
  const { path, oldPath, before, after, text } = file;
  const hunks: Hunk[] = [];
  if (oldPath !== path) hunks.push({ file, kind: "name" });

  const areBothFiles = before && after && isRegularFile(before) && isRegularFile(after);
  if (areBothFiles && before.mode !== after.mode) hunks.push({ file, kind: "mode" });

  if (text) {
    const spans = spansOfCode(path, text, isTestCode);
    hunks.push(...spans.map((span) => ({ file, kind: "lines" as const, span })));
  } else if (before?.id !== after?.id || (!areBothFiles && before?.mode !== after?.mode)) {
    hunks.push({ file, kind: "content" });
  }
  return hunks;
}

function spansOfCode(path: string, text: TextDiff, isTestCode: (code: string) => boolean): Span[] {
  const { oldLines, lines } = text;
  const oldCode = new Code(path, oldLines);
  const code = new Code(path, lines);

  const changesCode = ({ oldStart, oldEnd, start, end }: Span, linesAfter = 0): boolean =>
    oldCode.between(oldStart, oldEnd + linesAfter) !== code.between(start, end + linesAfter);

  // The unchanged lines up to the next hunk are compared too, since a hunk that opens a comment turns them off.
  const changing = text.spans.filter((span, index) => {
    const next = text.spans[index + 1]?.start ?? lines.length;
    return changesCode(span, next - span.end);
  });

  const testsStart = startOfTests(lines);
  const beforeTests = changing.filter(({ start, end }) => start < testsStart || end === testsStart);
  return beforeTests.flatMap((span) => {
    const blocks = blocksOf({ ...span, end: Math.min(span.end, testsStart) }, lines);
    const withCode = blocks.length > 1 ? blocks.filter((block) => changesCode(block)) : blocks;
    return withCode.filter(({ start, end }) => !isTestCode(code.text(start, end)));
  });
}

/** Cuts a long addition at each blank line that comes before one of its least indented lines. */
function blocksOf(span: Span, lines: readonly string[]): Span[] {
  const added = lines.slice(span.start, span.end);
  if (span.oldEnd > span.oldStart || added.length <= MAX_UNCUT_LINES) return [span];

  const depths = added.map((line) => line.search(/\S/));
  const outermost = depths.reduce((least, depth) => (depth < 0 ? least : Math.min(least, depth)), Infinity);

  const starts = [span.start];
  for (const [index, line] of added.entries()) {
    const startsBlock = depths[index - 1] === -1 && depths[index] === outermost && !CONTINUES_BLOCK.test(line);
    if (startsBlock) starts.push(span.start + index);
  }
  return starts.map((start, index) => ({ ...span, start, end: starts[index + 1] ?? span.end }));
}

/**
 * Orders hunks so that a use tends to be taken back before what it uses: each file from its end, and new files last.
 * An import is then not counted as needed only because untested code uses it.
 */
export function inOrderOfTrial(hunks: readonly Hunk[]): Hunk[] {
  const byFile = [...groupBy(hunks, ({ file }) => file.path).values()];
  const reversed = byFile.flatMap((ofFile) => ofFile.toReversed());
  return [...reversed.filter(({ file }) => file.before), ...reversed.filter(({ file }) => !file.before)];
}

/** Returns the edits that take these hunks out of the work. */
export function editsToTakeBack(hunks: readonly Hunk[]): Edit[] {
  const files = new Set(hunks.map(({ file }) => file));
  return [...files].flatMap((file) => {
    const ofFile = hunks.filter((hunk) => hunk.file === file);
    const entry = fileWithout(file, ofFile);
    if (!ofFile.some(({ kind }) => kind === "name")) return [{ path: file.path, file: entry }];

    return [
      { path: file.path, file: null },
      { path: file.oldPath, file: entry },
    ];
  });
}

function fileWithout({ before, after, text }: FileDiff, hunks: readonly Hunk[]): Edit["file"] {
  if (!after) return before;

  const kinds = new Set(hunks.map(({ kind }) => kind));
  if (kinds.has("content")) {
    const keepsMode = before && isRegularFile(before) && isRegularFile(after) && !kinds.has("mode");
    return keepsMode ? { ...before, mode: after.mode } : before;
  }

  const { mode } = kinds.has("mode") && before ? before : after;
  if (!text) return { ...after, mode };

  const spans = hunks.flatMap((hunk) => (hunk.kind === "lines" ? [hunk.span] : []));
  const content = textWithout(text, spans);
  if (!before && content === "") return null;
  return { mode, content: Buffer.from(content, "latin1") };
}

function textWithout({ oldLines, lines }: TextDiff, spans: readonly Span[]): string {
  const parts: string[][] = [];
  let position = 0;

  for (const { oldStart, oldEnd, start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    parts.push(lines.slice(position, start), oldLines.slice(oldStart, oldEnd));
    position = end;
  }
  return [...parts.flat(), ...lines.slice(position)].join("");
}

/** Names the hunks' lines in the order of a diff, and joins those that touch. A hunk without lines gets line 1. */
export function rangesOf(hunks: readonly Hunk[]): LineRange[] {
  const sorted = hunks.map(rangeOf).sort((a, b) => {
    if (a.path === b.path) return a.startLine - b.startLine;
    return a.path < b.path ? -1 : 1;
  });

  const ranges: LineRange[] = [];
  for (const range of sorted) {
    const last = ranges.at(-1);
    if (last?.path === range.path && range.startLine <= last.endLine + 1) {
      last.endLine = Math.max(last.endLine, range.endLine);
    } else {
      ranges.push(range);
    }
  }
  return ranges;
}

function rangeOf(hunk: Hunk): LineRange {
  const { path, text } = hunk.file;
  if (hunk.kind !== "lines") return { path, startLine: 1, endLine: 1 };

  // No line follows those that were removed from the end of a file, so they are named by its last line.
  const startLine = Math.max(1, Math.min(hunk.span.start + 1, text?.lines.length ?? 0));
  return { path, startLine, endLine: Math.max(startLine, hunk.span.end) };
}

/** Writes a range as `path:3` or `path:3-7`. */
export function formatRange({ path, startLine, endLine }: LineRange): string {
  return startLine === endLine ? `${path}:${startLine}` : `${path}:${startLine}-${endLine}`;
}

/** Describes what a hunk changes, but not where in its file, so that the text stays the same when the base moves. */
export function fingerprintOf(hunk: Hunk): unknown {
  const { path, text } = hunk.file;
  if (hunk.kind !== "lines") return [path, hunk.kind];

  const { oldStart, oldEnd, start, end } = hunk.span;
  return [path, text?.oldLines.slice(oldStart, oldEnd), text?.lines.slice(start, end)];
}
