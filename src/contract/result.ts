// The result of a run and of its tickets, which `--json` prints and result.json holds.

export const RESULT_VERSION = 1;

export type Status = "succeeded" | "unchanged" | "failed" | "skipped" | "cancelled";

/** Maps each reason why a ticket can end, such as `timeout`, to the status that its result then has. */
export const STATUS_OF_REASON = {
  "no-change": "unchanged",
  done: "skipped",
  "not-ready": "skipped",
  blocked: "skipped",
  busy: "skipped",
  declined: "skipped",
  "needs-person": "skipped",
  taken: "skipped",
  "max-open": "skipped",
  queued: "skipped",
  signal: "cancelled",
  "max-run-cost": "cancelled",
  "usage-limit": "cancelled",
  "token-expiry": "cancelled",
  "bad-ticket": "failed",
  "bad-key": "failed",
  "agent-error": "failed",
  "tools-denied": "failed",
  "no-output": "failed",
  "needs-input": "failed",
  incomplete: "failed",
  timeout: "failed",
  "max-turns": "failed",
  "max-cost": "failed",
  "out-of-memory": "failed",
  "setup-failed": "failed",
  "context-failed": "failed",
  "mcp-failed": "failed",
  "fix-failed": "failed",
  "verify-failed": "failed",
  "tests-weakened": "failed",
  "no-failing-test": "failed",
  "review-rejected": "failed",
  "out-of-scope": "failed",
  "secret-in-diff": "failed",
  "filtered-file": "failed",
  "nested-repository": "failed",
  "unreadable-file": "failed",
  "diff-too-large": "failed",
  conflict: "failed",
  "base-in-use": "failed",
  "base-busy": "failed",
  "base-protected": "failed",
  "sign-failed": "failed",
  "push-refused": "failed",
  "pr-refused": "failed",
  "comment-refused": "failed",
  "worktree-failed": "failed",
  "disk-full": "failed",
  "internal-error": "failed",
} as const satisfies Record<string, Status>;

export interface Reason {
  code: keyof typeof STATUS_OF_REASON;
  /** The explanation for the user: what happened to the ticket, and what to do about it. */
  message: string;
}

const LEFT_TO_PEOPLE: readonly Reason["code"][] = ["needs-person", "declined", "taken", "max-open", "queued"];

/**
 * Whether a ticket was skipped because the next step is a person's. The pull request and the commit in such a result
 * are what the skip is about. The run has not delivered them.
 */
export function isLeftToPeople({ reason }: { reason: Reason | null }): boolean {
  return reason !== null && LEFT_TO_PEOPLE.includes(reason.code);
}

export interface CheckResult {
  name: string;
  passed: boolean;
}

/** How far the agent says that it got with the ticket. */
export type AgentOutcome = "done" | "already-done" | "needs-input" | "incomplete";

/** One run of the user's `setup` or `fix`, or of a `verify` command. */
export interface CommandRun {
  name: "setup" | "fix" | "verify";
  command: string;
  exitCode: number;
  durationMs: number;
  /** The file with the command's output, relative to the report folder. Null if the file could not be written. */
  log: string | null;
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

/** What people asked for, shortened for a reviewer. */
export interface Asked {
  title: string;
  text: string;
  /** The latest comment, review or `continue` message that asked for more work, or "". */
  feedback: string;
  /** The patterns of the run's `scope` and of the ticket's. */
  scope: string[];
}

/** The size of a diff. A binary file counts as a file, but adds no lines. */
export interface DiffSize {
  files: number;
  addedLines: number;
  removedLines: number;
}

/** Whether a worktree or a branch was removed, and why or why not. */
export interface Cleanup {
  removed: boolean;
  code: "removed" | "dirty" | "unmerged" | "unknown" | "busy" | "missing";
  reason: string;
}

export interface PullRequest {
  number: number;
  url: string;
  draft: boolean;
}

export interface TicketResult {
  id: string;
  title: string;
  /** Null if the ticket was skipped, or is part of an audit. */
  asked: Asked | null;
  status: Status;
  reason: Reason | null;
  summary: string;
  outcome: AgentOutcome | null;
  output: unknown;
  branch: string | null;
  commit: string | null;
  /** The branch that the merge queue put the commit on. */
  landedOn: string | null;
  pushed: boolean;
  pullRequest: PullRequest | null;
  /** The path of a git bundle with work that could not be pushed. */
  bundle: string | null;
  /** The git command that brings the work back from the bundle file. */
  restore: string | null;
  files: string[];
  diffSize: DiffSize | null;
  checks: CheckResult[];
  /** The `setup`, `fix` and `verify` commands that ran the last time that the work was checked. */
  commands: CommandRun[];
  /** Set if the work was committed without any `verify`. The text says "not verified", and why. */
  notVerified: string | null;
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
  attempts: number;
  /** The cost of the ticket's model calls, or null if it is not known. */
  costUsd: number | null;
  /** When work on the ticket began, or null if it never did. */
  startedAt: string | null;
  durationMs: number;
  dependsOn: string[];
  sessionId: string | null;
  /** The models that answered the agent and its subagents, in the order of their first answers. */
  models: string[];
  deniedTools: string[];
  refusedHosts: string[];
  warnings: string[];
  worktreePath: string | null;
  cleanup: Cleanup | null;
  /** The command that the user should type next. Set only on the command line, and null once the ticket has landed. */
  next: string | null;
}

/** The results of the most recent checks on a ticket's work. */
export type CheckEvidence = Pick<
  TicketResult,
  | "checks"
  | "commands"
  | "testProof"
  | "testChanges"
  | "hunkProof"
  | "shown"
  | "showScript"
  | "shownLinks"
  | "changedOldTests"
  | "deletedFiles"
  | "newDependencies"
  | "reviewRemarks"
  | "cautions"
>;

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

export interface RunResult {
  version: typeof RESULT_VERSION;
  runId: string;
  success: boolean;
  costUsd: number | null;
  durationMs: number;
  reportDir: string;
  /** The warnings about the whole run. Each ticket has its own. */
  warnings: string[];
  tickets: TicketResult[];
}

/** Adds up costs in dollars. Returns null if any cost is not known. */
export function totalCost(costs: readonly (number | null)[]): number | null {
  if (!costs.every((cost) => cost !== null)) return null;

  const total = costs.reduce((sum, cost) => sum + cost, 0);
  return Number(total.toFixed(6));
}
