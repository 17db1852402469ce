// What the proof's runs have shown, and its form in the trailer `Offshoot-Proof`, from which a later run takes it.

import type { PassOrFail, TestChanges } from "../../contract/result.js";
import type { TouchedTest } from "./touched-tests.js";

/** With its name, the trailer then keeps within the 100 columns that commitlint allows. */
const LONGEST_TRAILER = 84;
const KINDS = ["behaviour-changed", "tests-weakened", "base-red"] as const;
const NOTHING = "-";

export interface Results {
  /** Each is null if it was not run. */
  oldOnNew: PassOrFail | null;
  newOnOld: PassOrFail | null;
  /** Null if the work gave up nothing that the old tests checked. */
  kind: TestChanges["kind"] | null;
  files: TouchedTest[];
  notJudged: TouchedTest[];
  /** How the old tests failed on the new code, if they were run now. */
  failure?: string;
}

/** Undefined if it would be too long. A later run then repeats the proof. */
export function formatResults(hash: string, results: Results, touched: readonly TouchedTest[]): string | undefined {
  const { oldOnNew, newOnOld, kind, files, notJudged } = results;
  const asBits = (some: readonly TouchedTest[]): string =>
    BigInt(`0b0${touched.map((test) => Number(some.includes(test))).join("")}`).toString(16);
  const words = [hash, oldOnNew, newOnOld];
  if (kind) words.push(kind, asBits(files), asBits(notJudged));
  const trailer = words.map((word) => word ?? NOTHING).join(" ");
  return trailer.length <= LONGEST_TRAILER ? trailer : undefined;
}

/** Null if the trailer is of other work, other commands or another way of judging. */
export function parseResults(
  hash: string,
  trailer: string | undefined,
  touched: readonly TouchedTest[],
): Results | null {
  const [earlierHash, oldOnNew, newOnOld, kind, files, notJudged] = trailer?.split(" ") ?? [];
  if (earlierHash !== hash) return null;

  const fromBits = (hex = ""): TouchedTest[] => {
    const bits = /^[\da-f]+$/.test(hex) ? BigInt(`0x${hex}`).toString(2).padStart(touched.length, "0") : "";
    return touched.filter((_, index) => bits[index] === "1");
  };
  return {
    oldOnNew: passOrFail(oldOnNew),
    newOnOld: passOrFail(newOnOld),
    kind: KINDS.find((each) => each === kind) ?? null,
    files: fromBits(files),
    notJudged: fromBits(notJudged),
  };
}

function passOrFail(word: string | undefined): PassOrFail | null {
  return word === "pass" || word === "fail" ? word : null;
}
