import * as z from "zod";
import { type Finding, SEVERITIES } from "../../contract/audit.js";
import { MASK } from "../../contract/secrets.js";
import { writeAtomically } from "../../system/files.js";
import { readStored } from "../../system/stored.js";
import { anchorOf, type Code, type Location, squeezed } from "./code.js";

const traceSchema = z.object({
  fingerprint: z.string(),
  title: z.string(),
  severity: z.enum(SEVERITIES),
  /** Where the quote was, in which commit. */
  commit: z.string().regex(/^[\da-f]+$/),
  path: z.string(),
  nth: z.number(),
  quote: z.string(),
  /** An issue does not note this, and neither did earlier versions. */
  isSecurity: z.boolean().optional(),
});

/** What is remembered of a finding, in its issue or in the state folder. */
export type Trace = z.infer<typeof traceSchema>;

export interface Known extends Trace {
  /** Where its code is now. Null if that has gone. */
  location: Location | null;
  issue: Finding["issue"];
  isDismissed: boolean;
}

/** Finds a known finding's code again: in its file, or else in one that did not have it then. */
export async function trace(code: Code, known: Trace): Promise<Location | null> {
  // A secret in the quote was masked before it was stored, so what stood beside it has to do.
  const beside = known.quote.split(MASK).reduce((a, b) => (squeezed(b).length > squeezed(a).length ? b : a));
  const location = await traceQuote(code, known);
  return location ?? (beside === known.quote ? null : locationInOwnFile(code, { ...known, quote: beside }));
}

async function traceQuote(code: Code, known: Trace): Promise<Location | null> {
  const { path, quote, nth, commit } = known;
  const own = await locationInOwnFile(code, known);
  if (own) return own;
  for (const other of await code.filesWith(anchorOf(quote.split("\n")))) {
    const locations = other === path ? [] : await code.locationsOf(other, quote);
    if (locations.length > 0 && locations.length > (await code.locationsAt(commit, other, quote)).length)
      return locations[Math.min(nth, locations.length - 1)] ?? null;
  }
  return null;
}

async function locationInOwnFile(code: Code, { path, quote, nth, commit }: Trace): Promise<Location | null> {
  const now = await code.locationsOf(path, quote);
  const then = now.length > 0 ? await code.locationsAt(commit, path, quote) : [];
  const old = then[nth];
  if (!old || then.length <= now.length) return now[Math.min(nth, now.length - 1)] ?? null;
  // One of several identical lines has gone, and only the diff tells which.
  const line = await code.lineNow(commit, old);
  return now.find((location) => location.line === line) ?? null;
}

const recordSchema = z.object({ version: z.literal(1), findings: z.array(traceSchema) });

export async function readTraces(file: string): Promise<Trace[]> {
  return (await readStored(file, recordSchema))?.findings ?? [];
}

export function writeTraces(file: string, traces: readonly Trace[]): Promise<void> {
  return writeAtomically(file, `${JSON.stringify(recordSchema.parse({ version: 1, findings: traces }))}\n`);
}
