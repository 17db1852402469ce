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
  timeout: "failed",
  "max-turns": "failed",
  "max-cost": "failed",
  "setup-failed": "failed",
  "context-failed": "failed",
  "mcp-failed": "failed",
  "verify-failed": "failed",
  "out-of-scope": "failed",
  "secret-in-diff": "failed",
  "nested-repository": "failed",
  "diff-too-large": "failed",
  conflict: "failed",
  "base-in-use": "failed",
  "base-protected": "failed",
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
  checks: CheckResult[];
  attempts: number;
  /** Null when it is not known. */
  costUsd: number | null;
  /** Null if it was never started. */
  startedAt: string | null;
  durationMs: number;
  dependsOn: string[];
  sessionId: string | null;
  deniedTools: string[];
  refusedHosts: string[];
  warnings: string[];
  worktreePath: string | null;
  cleanup: Cleanup | null;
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

type AgentFacts = "sessionId" | "costUsd" | "durationMs" | "reason" | "output" | "deniedTools" | "refusedHosts";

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

export interface InitResult {
  version: typeof RESULT_VERSION;
  detected: string[];
  written: string[];
  kept: string[];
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
