import * as z from "zod";
import { type Finding, SEVERITIES } from "../contract/audit.js";
import { UsageError } from "../contract/errors.js";
import { fileAt } from "../git/trees.js";
import { readIfPresent, writeAtomically } from "../system/files.js";
import { anchorOf, type Code, type Place, placesIn } from "./code.js";

const traceSchema = z.object({
  fingerprint: z.string(),
  title: z.string(),
  severity: z.enum(SEVERITIES),
  /** Where the quote was, in which commit. */
  commit: z.string(),
  path: z.string(),
  nth: z.number(),
  quote: z.string(),
});

/** What is remembered of a finding, in its issue or in the state folder. */
export type Trace = z.infer<typeof traceSchema>;

export interface Known extends Trace {
  /** Where its code is now. Null if that has gone. */
  place: Place | null;
  issue: Finding["issue"];
  isDismissed: boolean;
}

/** Finds a known finding's code again: in its file, or else in one that did not have it then. */
export async function trace(code: Code, { path, quote, nth, commit }: Trace): Promise<Place | null> {
  const here = await code.placesOf(path, quote);
  if (here.length > 0) return here[Math.min(nth, here.length - 1)] ?? null;
  for (const other of await code.filesWith(anchorOf(quote.split("\n")))) {
    const places = await code.placesOf(other, quote);
    const then = places.length > 0 ? await fileAt(code.git, commit, other) : null;
    if (places.length > placesIn(other, String(then ?? ""), quote).length)
      return places[Math.min(nth, places.length - 1)] ?? null;
  }
  return null;
}

const recordSchema = z.object({ version: z.literal(1), findings: z.array(traceSchema) });

export async function readTraces(file: string): Promise<Trace[]> {
  const text = await readIfPresent(file);
  try {
    return text === null ? [] : recordSchema.parse(JSON.parse(text)).findings;
  } catch (cause) {
    throw new UsageError(`${file} is damaged, or from a newer Offshoot. Upgrade Offshoot, or delete that file.`, {
      cause,
    });
  }
}

export function writeTraces(file: string, traces: readonly Trace[]): Promise<void> {
  return writeAtomically(file, `${JSON.stringify(recordSchema.parse({ version: 1, findings: traces }))}\n`);
}
