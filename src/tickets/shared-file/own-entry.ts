// Finds, compares and merges one ticket's entry in a file that holds many tickets.

import { isDeepStrictEqual } from "node:util";
import { UsageError } from "../../contract/errors.js";
import { groupBy } from "../../system/group-by.js";
import { decodeForEditing, type EditableFile } from "../files/editable.js";
import type { Entry, SharedFormat } from "./format.js";

/** A file's text in three parts: one ticket's entry, and the text before and after it. */
export interface EntrySplit {
  before: string;
  entry: string;
  after: string;
  /** Builds the file with a new text for the entry, and every other byte as it was. */
  withEntry(entry: string): Buffer;
}

interface IndexedFile {
  file: EditableFile;
  entriesById: Map<string, Entry[]>;
}

/**
 * Splits a file around the entry with this id. Returns null if the file is broken, or has not exactly one such entry.
 */
export function splitAroundEntry(format: SharedFormat, bytes: Buffer, id: string): EntrySplit | null {
  const indexed = indexEntries(format, bytes);
  if (!indexed) return null;

  const { file, entriesById } = indexed;
  const [entry, duplicate] = entriesById.get(id) ?? [];
  if (!entry || duplicate) return null;

  const before = file.text.slice(0, entry.start);
  const after = file.text.slice(entry.end);
  const withEntry = (text: string): Buffer => file.encode(before + text + after);
  return { before, entry: file.text.slice(entry.start, entry.end), after, withEntry };
}

export function differOnlyInEntry(one: EntrySplit, other: EntrySplit): boolean {
  return one.before === other.before && one.after === other.after;
}

/**
 * Merges two versions of a file, where one changed only a ticket's entry and the other changed only the rest. Git
 * reports a conflict for that if the changed lines are next to each other. Returns null for any other pair of changes.
 */
export function mergeAroundEntry(base: EntrySplit, ours: EntrySplit, theirs: EntrySplit): Buffer | null {
  const tryMerge = (entrySide: EntrySplit, restSide: EntrySplit): Buffer | null => {
    if (!differOnlyInEntry(base, entrySide)) return null;
    if (restSide.entry !== base.entry && restSide.entry !== entrySide.entry) return null;
    return restSide.withEntry(entrySide.entry);
  };
  return tryMerge(ours, theirs) ?? tryMerge(theirs, ours);
}

/**
 * Returns a function that says whether a ticket's entry differs between two versions of a file. If either version is
 * missing, every entry counts as changed.
 */
export function entryChanges(
  format: SharedFormat,
  older: Buffer | null,
  newer: Buffer | null,
): (id: string) => boolean {
  if (!older || !newer) return () => true;

  const before = indexEntries(format, older);
  const after = indexEntries(format, newer);
  return (id) => !isDeepStrictEqual(parseEntries(before, id), parseEntries(after, id));
}

function parseEntries(indexed: IndexedFile | null, id: string): unknown[] | undefined {
  if (!indexed) return undefined;

  const { file, entriesById } = indexed;
  return entriesById.get(id)?.map(({ start, end }) => JSON.parse(file.text.slice(start, end)));
}

/** Groups a file's entries by their id. Returns null if the file is not text, or cannot be parsed. */
function indexEntries(format: SharedFormat, bytes: Buffer): IndexedFile | null {
  const file = decodeForEditing(bytes);
  if (!file) return null;

  try {
    const entries = format.entries(file.text, "");
    return { file, entriesById: groupBy(entries, ({ id }) => id) };
  } catch (error) {
    if (error instanceof UsageError) return null;
    throw error;
  }
}
