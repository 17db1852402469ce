// What the checks found out about a ticket's work. It is part of the ticket's result.

export interface CheckResult {
  name: string;
  passed: boolean;
}

/** One run of the user's `setup` or `fix`, or of a `verify` command. */
export interface CommandRun {
  name: "setup" | "fix" | "verify";
  command: string;
  exitCode: number;
  durationMs: number;
  /** The file with the command's output, relative to the report folder. Null if the file could not be written. */
  log: string | null;
}

export function verifyRunsAmong(runs: readonly CommandRun[]): CommandRun[] {
  return runs.filter(({ name }) => name === "verify");
}

export type PassOrFail = "pass" | "fail";

/** The two test runs that show whether the agent weakened the tests. A field is null if its run did not happen. */
export interface TestProof {
  oldTestsOnNewCode: PassOrFail | null;
  newTestsOnOldCode: PassOrFail | null;
}

/** Describes the work's changes to tests, when the original tests no longer pass on the new code. */
export interface TestChanges {
  /** Why the original tests fail. `base-red` means that they fail on the base too, so Offshoot cannot tell why. */
  kind: "behaviour-changed" | "tests-weakened" | "base-red";
  files: string[];
  /** True if the agent added these test files instead of editing them, and the original tests pass only with them. */
  areNew: boolean;
  /** The changed test files that Offshoot could not run separately to see whether the agent weakened them. */
  notJudged: string[];
  patch: string;
}

/** Lines of a file as the work left it, counted from 1. Removed lines are named by the line that now follows them. */
export interface LineRange {
  path: string;
  startLine: number;
  endLine: number;
}

/** What happened when each hunk of the change was taken back and the tests were run. */
export interface HunkProof {
  /** How many hunks the test command fails without. It may only have failed to build, so they need not be tested. */
  needed: number;
  notTried: number;
  /** The hunks without which the tests still pass. */
  untested: LineRange[];
}

/** A file that the `show` script wrote on the base, on the work, or on both. */
export interface ShownFile {
  name: string;
  /** The file from the base, relative to the report folder. Null if the script did not write it there. */
  before: string | null;
  after: string | null;
  /** What the file holds, going by its bytes and not by its name. */
  kind: "text" | "image";
  isIdentical: boolean;
  /** For text that differs: a unified diff from `before` to `after`, shortened if it is long. */
  diff: string | null;
}

/** Maps the path of each shown file in the report folder to that file's page on GitHub. */
export type ShownLinks = Record<string, string>;

/** A package that the work adds to a manifest, or takes from a new source. */
export interface NewDependency {
  name: string;
  manifest: string;
  /** Where the package comes from, if that is not the registry under this name: a URL, a path or another package. */
  source: string | null;
  /** True if the project had this name already, so that only `source` is new. */
  wasListed: boolean;
}

/** The results of the most recent checks on a ticket's work. */
export interface CheckEvidence {
  checks: CheckResult[];
  /** The `setup`, `fix` and `verify` commands that ran the last time that the work was checked. */
  commands: CommandRun[];
  testProof: TestProof;
  testChanges: TestChanges | null;
  /** Null if `hunk-proof` is off, or did not run. */
  hunkProof: HunkProof | null;
  shown: ShownFile[];
  /** The text of the agent's `show` script, if Offshoot ran one. */
  showScript: string | null;
  /** Null unless the shown files were pushed for a pull request. */
  shownLinks: ShownLinks | null;
  /** The old test files in which the work edits, deletes or skips a test. */
  changedOldTests: string[];
  deletedFiles: string[];
  newDependencies: NewDependency[];
  /** What the `reviewer` noted, although it approved. */
  reviewRemarks: string[];
  /** Those of the `warnings` that bear on whether to trust the work, such as a flaky `verify`. */
  cautions: string[];
}

export function noEvidence(): CheckEvidence {
  const testProof = { oldTestsOnNewCode: null, newTestsOnOldCode: null };
  const attention = { changedOldTests: [], deletedFiles: [], newDependencies: [], reviewRemarks: [], cautions: [] };
  const shown = { shown: [], showScript: null, shownLinks: null };
  return { checks: [], commands: [], testProof, testChanges: null, hunkProof: null, ...shown, ...attention };
}

/** Takes the evidence out of a larger value, such as a result that an earlier release stored. */
export function evidenceIn(value: Partial<CheckEvidence>): CheckEvidence {
  const evidence = noEvidence();
  const given = Object.entries(value).filter(([key]) => key in evidence);
  return Object.assign(evidence, Object.fromEntries(given));
}
