// The results that commands print with `--json`, and that a run writes to result.json.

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

/** One run of the user's `setup`, or of a `verify` command. */
export interface CommandRun {
  name: "setup" | "verify";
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
  /** The `setup` and `verify` commands that ran the last time that the work was checked. */
  commands: CommandRun[];
  /** Set if the work was committed without any `verify`. The text says "not verified", and why. */
  notVerified: string | null;
  testProof: TestProof;
  testChanges: TestChanges | null;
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
export type CheckEvidence = Pick<TicketResult, "checks" | "commands" | "testProof" | "testChanges">;

export function noEvidence(): CheckEvidence {
  const testProof = { oldTestsOnNewCode: null, newTestsOnOldCode: null };
  return { checks: [], commands: [], testProof, testChanges: null };
}

export interface RunResult {
  version: typeof RESULT_VERSION;
  runId: string;
  success: boolean;
  costUsd: number | null;
  durationMs: number;
  reportDir: string;
  tickets: TicketResult[];
}

/** Adds up costs in dollars. Returns null if any cost is not known. */
export function totalCost(costs: readonly (number | null)[]): number | null {
  if (!costs.every((cost) => cost !== null)) return null;

  const total = costs.reduce((sum, cost) => sum + cost, 0);
  return Number(total.toFixed(6));
}

export type PlanState = "ready" | "waiting" | "skipped" | "invalid";

export interface PlanResult {
  version: typeof RESULT_VERSION;
  tickets: (Pick<TicketResult, "id" | "title" | "dependsOn" | "reason"> & { source: string; state: PlanState })[];
  /** The GitHub job matrix, if the option `shards` was given. Each entry of `only` has the ticket ids for one job. */
  matrix: { only: string[] } | null;
  warnings: string[];
}

export interface RunStatus {
  version: typeof RESULT_VERSION;
  runId: string;
  state: "running" | "finished" | "killed";
  exitCode: number | null;
  startedAt: string;
  costUsd: number;
  reportDir: string;
  tickets: (Pick<TicketResult, "id" | "title" | "reason" | "costUsd" | "startedAt" | "durationMs"> & {
    status: Status | "waiting" | "running";
    step: string | null;
  })[];
}

type AgentFacts =
  "sessionId" | "models" | "costUsd" | "durationMs" | "reason" | "output" | "deniedTools" | "refusedHosts";

export interface DispatchResult extends Pick<TicketResult, AgentFacts> {
  success: boolean;
  exitCode: number;
  result: string;
  dir: string;
  /** The result message exactly as claude printed it. */
  raw: unknown;
}

export interface SweptBranch extends Cleanup {
  branch: string;
  where: "local" | "remote";
  worktreePath: string | null;
}

export interface SweepResult {
  version: typeof RESULT_VERSION;
  dryRun: boolean;
  branches: SweptBranch[];
  expiredRefs: string[];
  expiredRuns: string[];
}

export interface ListedTicket
  extends Pick<TicketResult, "id" | "title" | "worktreePath" | "pullRequest" | "diffSize" | "next"> {
  /**
   * One of running, in-shell, killed, edited, checked, ci-failed, answered and merged, or else the code of the reason
   * why it stopped.
   */
  state: string;
  waitsFor: string;
  branch: string;
  /** The page on GitHub of the ticket's pull request, or else of its issue or file. */
  url: string | null;
  /** When the ticket last ran, or else the time of its branch's last commit. */
  updatedAt: string | null;
  /** The ticket's total cost, over all runs whose records still exist, or else as its pull request notes it. */
  costUsd: number | null;
}

export interface ListResult {
  version: typeof RESULT_VERSION;
  tickets: ListedTicket[];
  runs: (Pick<RunStatus, "runId" | "state" | "exitCode" | "startedAt"> & {
    costUsd: number | null;
    tickets: string[];
  })[];
}

export interface DiscardResult {
  version: typeof RESULT_VERSION;
  id: string;
  branch: string;
  commit: string;
  /** The ref under which the discarded commit is set aside. */
  ref: string;
  /** The command that makes the discarded commit the ticket's branch again. */
  restore: string;
  warnings: string[];
}

export interface InitResult {
  version: typeof RESULT_VERSION;
  /** The project's folder, from the repository's root. It is "" for the root. */
  folder: string;
  detected: string[];
  /** The tool versions that the project asks for, each with the file that names it. */
  tools: { name: string; version: string; source: string }[];
  /** Whether the `verify` that `init` wrote runs tests. Null if `init` left an existing settings file as it was. */
  runsTests: boolean | null;
  written: string[];
  kept: string[];
  warnings: string[];
  toDo: string[];
}

export interface Diagnosis {
  name: string;
  state: "ok" | "warning" | "fault";
  /** What `doctor` found. For a fault, this gives the cause and the fix. */
  detail: string;
}

export interface DoctorResult {
  version: typeof RESULT_VERSION;
  success: boolean;
  checks: Diagnosis[];
}
