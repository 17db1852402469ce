// The words that a change adds to a file and takes from it. They show how files depend on one another, in any language.

import type { Git } from "../../git/git.js";
import { blobIds, type Edit, readBlobs } from "../../git/trees.js";

const WORD = /[\p{L}_][\p{L}\p{N}_]*/gu;

/** More of a file than this is generated data, whose words say nothing. */
const MOST_BYTES = 1024 * 1024;

export interface Versions {
  path: string;
  before: Edit["file"];
  after: Edit["file"];
}

export interface WordChange {
  path: string;
  /** The file's text, or "" where there is no file. */
  before: string;
  after: string;
  /** The words that only `after` has, and those that only `before` has. */
  gained: Set<string>;
  lost: Set<string>;
}

export async function readWordChanges(git: Git, files: readonly Versions[]): Promise<WordChange[]> {
  const versions = files.flatMap(({ before, after }) => [before, after]);
  const blobs = await readBlobs(git, blobIds(versions.map((file) => (file && "id" in file ? file : null))));
  const textOf = (file: Edit["file"]): string => {
    if (!file) return "";
    const bytes = "id" in file ? blobs.get(file.id) : file.content;
    return bytes?.toString("utf8", 0, MOST_BYTES) ?? "";
  };
  return files.map(({ path, before, after }) => wordChange(path, textOf(before), textOf(after)));
}

export function wordChange(path: string, before: string, after: string): WordChange {
  const oldWords = wordsIn(before);
  const newWords = wordsIn(after);
  return { path, before, after, gained: difference(newWords, oldWords), lost: difference(oldWords, newWords) };
}

export function wordsIn(text: string): Set<string> {
  return new Set(text.match(WORD));
}

export function difference(words: ReadonlySet<string>, others: ReadonlySet<string>): Set<string> {
  return new Set([...words].filter((word) => !others.has(word)));
}

export function intersection(words: ReadonlySet<string>, others: ReadonlySet<string>): Set<string> {
  return new Set([...words].filter((word) => others.has(word)));
}

/** Whether the text has this name, and not just a longer one that contains it. */
export function hasName(text: string, name: string): boolean {
  const escaped = name.replace(/[^\w]/g, (character) => (character.charCodeAt(0) < 128 ? `\\${character}` : character));
  return new RegExp(`(?<![\\w-])${escaped}(?![\\w-])`).test(text);
}
