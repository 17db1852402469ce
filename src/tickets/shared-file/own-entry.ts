// One ticket's entry in a file that it shares with others.

import { isDeepStrictEqual } from "node:util";
import { UsageError } from "../../contract/errors.js";
import { groupBy } from "../../system/group-by.js";
import { type Editable, editable } from "../files/editable.js";
import type { Entry, SharedFormat } from "./format.js";

/** A file, cut around one entry. */
export interface Cut {
  before: string;
  entry: string;
  after: string;
  /** The file with another text for the entry, and every other byte as it was. */
  withEntry(entry: string): Buffer;
}

/** Null if the file is broken, or does not have exactly one entry with the id. */
export function cutAround(format: SharedFormat, bytes: Buffer, id: string): Cut | null {
  const { file, entries } = indexOf(format, bytes);
  const [own, twin] = entries.get(id) ?? [];
  if (!file || !own || twin) return null;
  const [before, after] = [file.text.slice(0, own.start), file.text.slice(own.end)];
  const withEntry = (entry: string): Buffer => file.encode(before + entry + after);
  return { before, entry: file.text.slice(own.start, own.end), after, withEntry };
}

export function differOnlyInEntry(one: Cut, other: Cut): boolean {
  return one.before === other.before && one.after === other.after;
}

/** Merges a side that changed only the entry with one that changed only the rest. Git cannot, if the lines touch. */
export function mergeAroundEntry(base: Cut, ours: Cut, theirs: Cut): Buffer | null {
  const merge = (ofEntry: Cut, ofRest: Cut): Buffer | null =>
    differOnlyInEntry(base, ofEntry) && [base.entry, ofEntry.entry].includes(ofRest.entry)
      ? ofRest.withEntry(ofEntry.entry)
      : null;
  return merge(ours, theirs) ?? merge(theirs, ours);
}

/** Tells whether an id's entry says something else in the newer file. Any has changed if one of the files is missing. */
export function entryChanges(
  format: SharedFormat,
  older: Buffer | null,
  newer: Buffer | null,
): (id: string) => boolean {
  if (!older || !newer) return () => true;
  const versions = [older, newer].map((bytes) => indexOf(format, bytes));
  return (id) => {
    const [was, is] = versions.map(({ file, entries }) =>
      entries.get(id)?.map(({ start, end }): unknown => JSON.parse(file?.text.slice(start, end) ?? "null")),
    );
    return !isDeepStrictEqual(was, is);
  };
}

function indexOf(format: SharedFormat, bytes: Buffer): { file: Editable | null; entries: Map<string, Entry[]> } {
  const file = editable(bytes);
  try {
    return { file, entries: groupBy(file ? format.entries(file.text, "") : [], ({ id }) => id) };
  } catch (error) {
    if (error instanceof UsageError) return { file: null, entries: new Map() };
    throw error;
  }
}
