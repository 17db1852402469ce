// Reads the files of a change, with the lines that differ in each.

import type { Git } from "../../git/git.js";
import { renamesBetween } from "../../git/patch.js";
import { blobIds, blobSizes, changesBetween, type Entry, type FileChange, readBlobs } from "../../git/trees.js";
import type { Trees } from "../change.js";

/** A larger file is not read, and so can only be taken back whole. */
const MAX_BYTES = 2 * 2 ** 20;

const DIFF = ["diff-tree", "-r", "--find-renames", "--patch", "--no-color", "--full-index", "--unified=0"];

/** Matches a file's two object ids, or the start of a hunk. No line of a file can match, since each has a prefix. */
const HEADER = /\n(?:index (\w+\.\.\w+)|@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@)/g;

/** The old lines from `oldStart` became the new lines from `start`. They count from 0, and the ends are not included. */
export interface Span {
  oldStart: number;
  oldEnd: number;
  start: number;
  end: number;
}

/** Each line has its line ending, and one character for each byte, so that a file in any encoding can be put together. */
export interface TextDiff {
  oldLines: string[];
  lines: string[];
  spans: Span[];
}

export interface FileDiff extends FileChange {
  /** It differs from `path` if the file was renamed. */
  oldPath: string;
  /** Null for a link, a submodule or a binary file, and if no line has changed. */
  text: TextDiff | null;
}

export async function readFileDiffs(git: Git, trees: Trees, isWanted: (path: string) => boolean): Promise<FileDiff[]> {
  const changes = await changesWithRenames(git, trees);
  const files = changes.filter(({ path }) => isWanted(path));
  if (files.length === 0) return [];

  const patch = await git.bytes([...DIFF, trees.oldTree, trees.newTree]);
  const spansByIds = parseSpans(patch.toString("latin1"));
  const blobs = await readSmallFiles(git, files);
  const noId = "0".repeat(trees.newTree.length);

  return files.map((file) => {
    const spans = spansByIds.get(`${file.before?.id ?? noId}..${file.after?.id ?? noId}`);
    const oldLines = linesOf(file.before, blobs);
    const lines = linesOf(file.after, blobs);
    if (!spans?.length || !oldLines || !lines) return { ...file, text: null };
    return { ...file, text: { oldLines, lines, spans } };
  });
}

async function changesWithRenames(git: Git, { oldTree, newTree }: Trees): Promise<Omit<FileDiff, "text">[]> {
  const changes = await changesBetween(git, oldTree, newTree);
  const byPath = new Map(changes.map((change) => [change.path, { ...change, oldPath: change.path }]));
  if (changes.every(({ after }) => after)) return [...byPath.values()];

  for (const [oldPath, path] of await renamesBetween(git, oldTree, newTree)) {
    const removed = byPath.get(oldPath);
    const added = byPath.get(path);
    if (!removed || !added) continue;

    byPath.set(path, { ...added, oldPath, before: removed.before });
    byPath.delete(oldPath);
  }
  return [...byPath.values()];
}

/** Files are told apart by their object ids, because a patch quotes unusual names. */
function parseSpans(patch: string): Map<string, Span[]> {
  const spansByIds = new Map<string, Span[]>();
  let spans: Span[] = [];

  for (const [, ids, oldLine, oldCount = "1", line, count = "1"] of patch.matchAll(HEADER)) {
    if (ids) {
      spans = [];
      spansByIds.set(ids, spans);
      continue;
    }

    const [oldStart, oldEnd] = indexesOf(Number(oldLine), Number(oldCount));
    const [start, end] = indexesOf(Number(line), Number(count));
    spans.push({ oldStart, oldEnd, start, end });
  }
  return spansByIds;
}

/** Git counts lines from 1, but names an empty range by the line before it. */
function indexesOf(line: number, count: number): [start: number, end: number] {
  const start = count === 0 ? line : line - 1;
  return [start, start + count];
}

async function readSmallFiles(git: Git, files: readonly FileChange[]): Promise<Map<string, Buffer>> {
  const ids = blobIds(files.flatMap(({ before, after }) => [before, after]));
  const sizes = await blobSizes(git, ids);
  const small = ids.filter((_, index) => Number(sizes[index]) <= MAX_BYTES);
  return readBlobs(git, small);
}

function linesOf(entry: Entry | null, blobs: ReadonlyMap<string, Buffer>): string[] | null {
  if (!entry) return [];

  const content = blobs.get(entry.id);
  if (!content || !isRegularFile(entry)) return null;
  return content.toString("latin1").match(/[^\n]*\n|[^\n]+/g) ?? [];
}

export function isRegularFile({ mode }: Entry): boolean {
  return mode.startsWith("100");
}
