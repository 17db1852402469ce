export const RESULT_VERSION = 1;

export type Status = "succeeded" | "unchanged" | "failed" | "skipped" | "cancelled";

/** Every reason that a ticket can end with, and the status that it gives. */
export const STATUS_OF_REASON = {
  "no-change": "unchanged",
  done: "skipped",
  "not-ready": "skipped",
  blocked: "skipped",
  busy: "skipped",
  signal: "cancelled",
  "max-run-cost": "cancelled",
  "usage-limit": "cancelled",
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
  /** What happened, and what to do. */
  message: string;
}

export interface CheckResult {
  name: string;
  passed: boolean;
}

/** An agent's own word on how far it got. */
export type AgentOutcome = "done" | "already-done" | "needs-input" | "incomplete";

/** One run of the user's `setup`, or of a `verify` command. */
export interface CommandRun {
  name: "setup" | "verify";
  command: string;
  exitCode: number;
  durationMs: number;
  /** The file with its output, from the top of the report folder. Null if none could be written. */
  log: string | null;
}

export type PassOrFail = "pass" | "fail";

/** Each is null if it was not run. */
export interface TestProof {
  oldTestsOnNewCode: PassOrFail | null;
  newTestsOnOldCode: PassOrFail | null;
}

/** What the work did to the old tests, which no longer pass as they were. */
export interface TestChanges {
  /** `base-red` means that they fail on the base too, so the change may be a repair or a weakening. */
  kind: "behaviour-changed" | "tests-weakened" | "base-red";
  files: string[];
  /** Whether `files` are new ones, without which the old tests fail. */
  areNew: boolean;
  /** Changed test files that were not judged one by one. */
  notJudged: string[];
  patch: string;
}

/** A binary file counts as no lines. */
export interface DiffSize {
  files: number;
  addedLines: number;
  removedLines: number;
}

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
  /** The command that restores the bundle. */
  restore: string | null;
  files: string[];
  diffSize: DiffSize | null;
  checks: CheckResult[];
  /** Those of the last round of checks. */
  commands: CommandRun[];
  /** If the work was committed with no `verify`: "not verified", and why. */
  notVerified: string | null;
  testProof: TestProof;
  testChanges: TestChanges | null;
  attempts: number;
  /** Null when it is not known. */
  costUsd: number | null;
  /** Null if it was never started. */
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
  /** On the command line: what to type next. Null after a landing. */
  next: string | null;
}

/** What the last round of checks found. */
export type Evidence = Pick<TicketResult, "checks" | "commands" | "testProof" | "testChanges">;

export function noEvidence(): Evidence {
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

/** Null if any of them is not known. */
export function totalCost(costs: readonly (number | null)[]): number | null {
  return costs.every((cost) => cost !== null) ? Number(costs.reduce((sum, cost) => sum + cost, 0).toFixed(6)) : null;
}

export type PlanState = "ready" | "waiting" | "skipped" | "invalid";

export interface PlanResult {
  version: typeof RESULT_VERSION;
  tickets: (Pick<TicketResult, "id" | "title" | "dependsOn" | "reason"> & { source: string; state: PlanState })[];
  /** With `shards`: one entry of ids for each job. */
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
  /** claude's own result envelope. */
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
  /** running, in-shell, killed, edited, checked, merged, or the code of the reason that it stopped with. */
  state: string;
  waitsFor: string;
  branch: string;
  /** When it last ran, or else when it was last committed to. */
  updatedAt: string | null;
  /** Over the runs that there is still a record of. */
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
  /** Where that commit is kept, and the command that makes it the ticket's branch again. */
  ref: string;
  restore: string;
  warnings: string[];
}

export interface InitResult {
  version: typeof RESULT_VERSION;
  /** The project's folder, from the top of the repository, or "". */
  folder: string;
  detected: string[];
  /** The versions that the project names, and the file that names each. */
  tools: { name: string; version: string; source: string }[];
  /** Whether the `verify` that was written runs tests; null if the settings were kept. */
  runsTests: boolean | null;
  written: string[];
  kept: string[];
  warnings: string[];
  toDo: string[];
}

export interface Diagnosis {
  name: string;
  state: "ok" | "warning" | "fault";
  /** For a fault, the cause and the fix. */
  detail: string;
}

export interface DoctorResult {
  version: typeof RESULT_VERSION;
  success: boolean;
  checks: Diagnosis[];
}
