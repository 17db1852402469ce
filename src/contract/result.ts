// The result of a run and of its tickets, which `--json` prints and result.json holds.

import type { CheckEvidence } from "./evidence.js";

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

/** How far the agent says that it got with the ticket. */
export type AgentOutcome = "done" | "already-done" | "needs-input" | "incomplete";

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

export interface TicketResult extends CheckEvidence {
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
  /** Set if the work was committed without any `verify`. The text says "not verified", and why. */
  notVerified: string | null;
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
