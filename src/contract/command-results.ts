// What the commands other than `run` print with `--json`.

import type { Cleanup, RESULT_VERSION, Status, TicketResult } from "./result.js";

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
