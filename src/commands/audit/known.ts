// Stores the findings of an audit, and finds their code again in a later commit.

import * as z from "zod";
import { type Finding, SEVERITIES } from "../../contract/audit.js";
import { MASK } from "../../contract/secrets.js";
import { writeAtomically } from "../../system/files.js";
import { readStored } from "../../system/stored.js";
import { type Code, collapseWhitespace, distinctiveLineOf, type Location, overlap } from "./code.js";
import { followEdits } from "./follow.js";

const storedFindingSchema = z.object({
  fingerprint: z.string(),
  title: z.string(),
  severity: z.enum(SEVERITIES),
  /**
   * The commit in which the finding's quoted code was found. `path` is its file in that commit, and `nth` counts the
   * copies of that code earlier in the file.
   */
  commit: z.string().regex(/^[\da-f]+$/),
  path: z.string(),
  nth: z.number(),
  quote: z.string(),
  /** This field is missing from findings that are stored in an issue, and from those that earlier versions stored. */
  isSecurity: z.boolean().optional(),
});

const recordSchema = z.object({ version: z.literal(1), findings: z.array(storedFindingSchema) });

/** What is remembered of a finding, in its issue or in the state folder. */
type StoredFinding = z.infer<typeof storedFindingSchema>;

interface Whereabouts {
  /** Where the finding's code is now, or null if that code is gone. */
  location: Location | null;
  /** Whether that code has had small edits since it was quoted. Formatting does not count. */
  isEdited: boolean;
}

/** A finding of an earlier audit. */
export interface KnownFinding extends StoredFinding, Whereabouts {
  issue: Finding["issue"];
  isDismissed: boolean;
  /** The last comment that a maintainer wrote on the issue of a dismissed finding. */
  reason?: string;
}

export async function readStoredFindings(file: string): Promise<StoredFinding[]> {
  const record = await readStored(file, recordSchema);
  return record?.findings ?? [];
}

export function writeStoredFindings(file: string, findings: readonly StoredFinding[]): Promise<void> {
  const record = recordSchema.parse({ version: 1, findings });
  return writeAtomically(file, `${JSON.stringify(record)}\n`);
}

/** Returns the earlier finding that a reported one repeats: the one on the same lines, or with its fingerprint. */
export function sameFindingIn(
  known: readonly KnownFinding[],
  found: Location,
  fingerprint: string,
): KnownFinding | undefined {
  const onSameLines = known.find(({ location }) => location && overlap(location, found));
  return onSameLines ?? known.find((earlier) => earlier.fingerprint === fingerprint);
}

/** Counts the earlier findings that a reported one repeats. */
export function countSameFindings(known: readonly KnownFinding[], found: Location, fingerprint: string): number {
  return known.filter((earlier) => sameFindingIn([earlier], found, fingerprint)).length;
}

/** Finds the code of an earlier finding in the audited commit. */
export async function locateFinding(code: Code, finding: StoredFinding): Promise<Whereabouts> {
  const location = await locateQuote(code, finding);
  if (location) return { location, isEdited: false };

  const { commit, path, quote, nth } = finding;
  const lines = nthOrLast(await code.locationsAt(commit, path, longestUnmaskedPiece(quote)), nth);
  const followed = await followEdits(code, { commit, path, quote, lines });
  return followed ?? { location: null, isEdited: false };
}

async function locateQuote(code: Code, finding: StoredFinding): Promise<Location | null> {
  const inSameFile = await locateInSameFile(code, finding);
  if (inSameFile) return inSameFile;

  const inOtherFile = await locateMovedCode(code, finding);
  if (inOtherFile) return inOtherFile;

  // A secret in the quote was masked before it was stored, so only the text beside the mask can be searched for.
  if (!finding.quote.includes(MASK)) return null;
  return locateInSameFile(code, { ...finding, quote: longestUnmaskedPiece(finding.quote) });
}

async function locateInSameFile(code: Code, { path, quote, nth, commit }: StoredFinding): Promise<Location | null> {
  const current = await code.locationsOf(path, quote);
  if (current.length === 0) return null;

  const earlier = await code.locationsAt(commit, path, quote);
  const original = earlier[nth];
  if (!original || earlier.length <= current.length) return nthOrLast(current, nth);

  // The file has lost one of several identical copies of the quote, and only the diff can tell which one.
  const line = await code.currentLineNumber(commit, original);
  return current.find((location) => location.line === line) ?? null;
}

/**
 * Finds a finding's code after it has moved to another file. That file must have gained a copy of the quoted code, so
 * that similar code which was always there is not mistaken for it.
 */
async function locateMovedCode(code: Code, { path, quote, nth, commit }: StoredFinding): Promise<Location | null> {
  const candidates = await code.filesContaining(distinctiveLineOf(quote.split("\n")));

  for (const candidate of candidates) {
    if (candidate === path) continue;

    const current = await code.locationsOf(candidate, quote);
    if (current.length === 0) continue;

    const earlier = await code.locationsAt(commit, candidate, quote);
    if (current.length > earlier.length) return nthOrLast(current, nth);
  }
  return null;
}

function nthOrLast(locations: readonly Location[], nth: number): Location | null {
  return locations[Math.min(nth, locations.length - 1)] ?? null;
}

function longestUnmaskedPiece(quote: string): string {
  let longest = "";
  for (const piece of quote.split(MASK)) {
    if (collapseWhitespace(piece).length > collapseWhitespace(longest).length) longest = piece;
  }
  return longest;
}
