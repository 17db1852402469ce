// The words that a change adds to a file and removes from it. Comparing these words shows how changed files depend on
// one another, without a parser for each language.

import type { Git } from "../../git/git.js";
import { blobIds, type Edit, readBlobs } from "../../git/trees.js";

const WORD = /[\p{L}_][\p{L}\p{N}_]*/gu;

/** Only this much of a file is read. A larger file is generated data, whose words say nothing about the tests. */
const MAX_BYTES = 1024 * 1024;

const ASCII_PUNCTUATION = /[^\w\u0080-\uffff]/g;

interface FileVersions {
  path: string;
  before: Edit["file"];
  after: Edit["file"];
}

export interface WordChange {
  path: string;
  /** `before` and `after` are the file's text. The text is empty if the file does not exist on that side. */
  before: string;
  after: string;
  /** The words that only `after` has. */
  gained: Set<string>;
  /** The words that only `before` has. */
  lost: Set<string>;
}

export async function readWordChanges(git: Git, files: readonly FileVersions[]): Promise<WordChange[]> {
  const versions = files.flatMap(({ before, after }) => [before, after]);
  const storedInGit = versions.filter((file) => file !== null && "id" in file);
  const blobs = await readBlobs(git, blobIds(storedInGit));

  const textOf = (file: Edit["file"]): string => {
    if (!file) return "";
    const bytes = "id" in file ? blobs.get(file.id) : file.content;
    return bytes?.toString("utf8", 0, MAX_BYTES) ?? "";
  };
  return files.map(({ path, before, after }) => compareWords(path, textOf(before), textOf(after)));
}

export function compareWords(path: string, before: string, after: string): WordChange {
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

/** Whether the text has this name on its own, and not only as part of a longer name. */
export function hasName(text: string, name: string): boolean {
  const escaped = name.replace(ASCII_PUNCTUATION, "\\$&");
  return new RegExp(`(?<![\\w-])${escaped}(?![\\w-])`).test(text);
}
