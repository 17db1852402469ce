// The results of the test proof, and their format in the commit trailer `Offshoot-Proof`, from which a later run reads
// them.

import type { PassOrFail, TestChanges } from "../../contract/evidence.js";
import type { MixtureRun } from "./mixtures.js";
import type { TouchedTest } from "./touched-tests.js";

/** With the trailer's name in front, a value of this length fits the 100 columns that commitlint allows. */
const MAX_TRAILER_LENGTH = 84;
const KINDS = ["behaviour-changed", "tests-weakened", "base-red"] as const;
const NOT_RUN = "-";

export interface Results {
  /** The result of the old tests on the new code. Null if they were not run. */
  oldOnNew: PassOrFail | null;
  /** The result of the new tests on the old code. Null if they were not run. */
  newOnOld: PassOrFail | null;
  /** Why the old tests fail on the new code. Null if the work gave up nothing that the old tests checked. */
  kind: TestChanges["kind"] | null;
  /** The test files whose changes explain why the old tests fail on the new code. */
  files: TouchedTest[];
  /** The changed test files that could not be judged one by one. */
  notJudged: TouchedTest[];
  /** The old tests' failed run on the new code. The trailer does not store it. */
  failure?: MixtureRun;
}

/**
 * Returns the trailer's value, or undefined if that would be too long.
 * Without a trailer, a later run repeats the proof.
 */
export function formatResults(hash: string, results: Results, touched: readonly TouchedTest[]): string | undefined {
  const { oldOnNew, newOnOld, kind, files, notJudged } = results;
  const words = [hash, oldOnNew ?? NOT_RUN, newOnOld ?? NOT_RUN];
  if (kind) words.push(kind, formatSubset(files, touched), formatSubset(notJudged, touched));

  const trailer = words.join(" ");
  return trailer.length <= MAX_TRAILER_LENGTH ? trailer : undefined;
}

/**
 * Reads the results from a trailer.
 * Returns null if its hash shows that it was made for other work or other commands.
 */
export function parseResults(
  hash: string,
  trailer: string | undefined,
  touched: readonly TouchedTest[],
): Results | null {
  const [earlierHash, oldOnNew, newOnOld, kind, files = "", notJudged = ""] = trailer?.split(" ") ?? [];
  if (earlierHash !== hash) return null;

  return {
    oldOnNew: passOrFail(oldOnNew),
    newOnOld: passOrFail(newOnOld),
    kind: KINDS.find((known) => known === kind) ?? null,
    files: parseSubset(files, touched),
    notJudged: parseSubset(notJudged, touched),
  };
}

/** Writes a subset of the touched tests as a hexadecimal number, with one bit for each touched test. */
function formatSubset(subset: readonly TouchedTest[], touched: readonly TouchedTest[]): string {
  const bits = touched.map((test) => Number(subset.includes(test))).join("");
  return BigInt(`0b0${bits}`).toString(16);
}

function parseSubset(hex: string, touched: readonly TouchedTest[]): TouchedTest[] {
  if (!/^[\da-f]+$/.test(hex)) return [];

  const bits = BigInt(`0x${hex}`).toString(2).padStart(touched.length, "0");
  return touched.filter((_, index) => bits[index] === "1");
}

function passOrFail(word: string | undefined): PassOrFail | null {
  return word === "pass" || word === "fail" ? word : null;
}
