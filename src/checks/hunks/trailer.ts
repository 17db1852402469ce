// The value of the commit trailer `Offshoot-Hunks`: a hash of what was tried, and one digit in base 4 for each hunk. It
// has no line numbers, so it stays true when the base moves.

import type { HunkVerdict } from "./search.js";

/** `generated` marks a hunk that `fix` wrote, since a later run could not tell that from the files. */
export type StoredVerdict = HunkVerdict | "generated";

/** With this many verdicts, the trailer still fits the 100 columns that commitlint allows. */
export const MAX_HUNKS = 200;

const DIGITS: readonly StoredVerdict[] = ["not-tried", "needed", "untested", "generated"];
const PER_BYTE = 4;

export function formatVerdicts(hash: string, verdicts: readonly StoredVerdict[]): string {
  const bytes = Buffer.alloc(Math.ceil(verdicts.length / PER_BYTE));
  for (const [index, verdict] of verdicts.entries()) {
    const at = Math.floor(index / PER_BYTE);
    bytes[at] = (bytes[at] ?? 0) | (DIGITS.indexOf(verdict) << shiftOf(index));
  }
  return `${hash} ${bytes.toString("base64url")}`;
}

/** Reads the verdicts on `count` hunks. Returns null if the trailer is damaged, or has another hash. */
export function parseVerdicts(trailer: string, hash: string, count: number): StoredVerdict[] | null {
  const [storedHash, encoded = ""] = trailer.split(" ");
  const bytes = Buffer.from(encoded, "base64url");
  if (storedHash !== hash || bytes.length !== Math.ceil(count / PER_BYTE)) return null;

  return Array.from({ length: count }, (_, index) => {
    const byte = bytes[Math.floor(index / PER_BYTE)] ?? 0;
    return DIGITS[(byte >> shiftOf(index)) % DIGITS.length] ?? "not-tried";
  });
}

function shiftOf(index: number): number {
  return 2 * (index % PER_BYTE);
}
