import { randomBytes } from "node:crypto";
import { setMaxListeners } from "node:events";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Check } from "../checks/check.js";
import { Budget } from "../claude/budget.js";
import type { Caller } from "../commands/caller.js";
import { messageOf, UsageError } from "../contract/errors.js";
import type { Emit } from "../contract/events.js";
import type { Options } from "../contract/options/options.js";
import { RESULT_VERSION, type RunResult, type TicketResult } from "../contract/result.js";
import type { MergeQueue } from "../deliver/merge-queue.js";
import { type Base, baseName } from "../git/base.js";
import { branchOfRef } from "../git/remote.js";
import type { Repository } from "../git/repository.js";
import type { GitHub } from "../github/client.js";
import { EVENTS_FILE, RESULT_FILE, recorder } from "../report/recorder.js";
import { Setup } from "../setup/setup.js";
import { writeAtomically } from "../system/files.js";
import { ownIdentity } from "../system/identity.js";
import { whenAborted } from "../system/process.js";
import { type Runtime, runsDirOf } from "../workspace/runtime.js";
import { CheckoutPool } from "../worktree/checkout-pool.js";
import { type RunRecord, writeRunRecord } from "./record.js";

export interface RunIdentity {
  id: string;
  reportDir: string;
}

export interface RunContext extends Runtime, RunIdentity {
  repo: Repository;
  /** As it was when the run began. */
  base: Base;
  baseName: string;
  wasShallow: boolean;
  /** The real paths of all the tickets that were read, whether or not they run. */
  ticketFiles: ReadonlySet<string>;
  /** Under `deliver: merge`. */
  queue: MergeQueue | null;
  github: GitHub | null;
  budget: Budget;
  /** How verify ended, by tree and commands. */
  verified: Map<string, Check>;
  setup: Setup;
  /**
   * Kept apart, or a ticket could take the checkout that the merge queue needs to free one for it. Unset without a
   * sandbox, where a process that is left over could still write to one.
   */
  pools: ({ worktrees: CheckoutPool; clean: CheckoutPool } & AsyncDisposable) | undefined;
  emit: Emit;
  /** Aborts with a `Reason` when no more work should be done. */
  signal: AbortSignal;
  /** Aborts a little later, when there is no more time to save that work either. */
  hardStop: AbortSignal;
  startedAt: number;
}

// Actions sends SIGTERM 7.5 s after its SIGINT. What is left after this is for a bundle and the result.
const TIME_TO_SAVE_MS = 5500;

/** Names a new run, and makes its record and its report folder. */
export async function newRun(
  options: Options,
  repo: Repository,
): Promise<{ identity: RunIdentity; recordEnding(exitCode: number): Promise<void> }> {
  const startedAt = new Date().toISOString();
  const runId = `${startedAt.replace(/\D/g, "").replace(/^\d{8}/, "$&-")}-${randomBytes(2).toString("hex")}`;
  const runsDir = runsDirOf(options, repo);
  const reportDir = options.reportDir ? resolve(repo.host.cwd, options.reportDir) : join(runsDir, runId);
  const record: RunRecord = { version: 1, runId, reportDir, startedAt, process: ownIdentity(), exitCode: null };
  try {
    await mkdir(reportDir, { recursive: true });
    // An earlier run's result must not pass for this one's.
    await rm(join(reportDir, RESULT_FILE), { force: true });
    await writeFile(join(reportDir, EVENTS_FILE), "");
    await writeRunRecord(runsDir, record);
  } catch (cause) {
    const message = `The report folder cannot be written: ${messageOf(cause)}. Choose another report-dir or state-dir.`;
    throw new UsageError(message, { cause });
  }
  // On a full disk the run then looks killed to others, which is near enough.
  const recordEnding = (exitCode: number): Promise<void> =>
    writeRunRecord(runsDir, { ...record, exitCode }).catch(() => {});
  return { identity: { id: runId, reportDir }, recordEnding };
}

export function openRun(
  identity: RunIdentity,
  machine: Runtime,
  repo: Repository,
  { base, wasShallow, github, ticketFiles }: Pick<RunContext, "base" | "wasShallow" | "github" | "ticketFiles">,
  caller: Caller,
): RunContext {
  const hardStop = new AbortController();
  whenAborted(caller.signal, () => setTimeout(() => hardStop.abort(), TIME_TO_SAVE_MS).unref());
  // Every running ticket listens to these.
  setMaxListeners(0, caller.signal, hardStop.signal);
  return {
    ...{ ...machine, ...identity, repo, base, wasShallow, github, ticketFiles },
    baseName: branchOfRef(repo, base.ref) ?? baseName(base),
    queue: null,
    budget: new Budget(machine.options.maxRunCost),
    verified: new Map(),
    setup: new Setup(machine.options, repo.git, machine.secrets),
    pools: machine.sandbox.confines ? openPools(machine.scratch) : undefined,
    emit: recorder(machine.secrets, caller.show, join(identity.reportDir, EVENTS_FILE)),
    signal: caller.signal,
    hardStop: hardStop.signal,
    startedAt: Date.now(),
  };
}

function openPools(scratch: string): RunContext["pools"] {
  const [worktrees, clean] = [new CheckoutPool(scratch), new CheckoutPool(scratch)];
  const dispose = async (): Promise<void> =>
    void (await Promise.all([worktrees, clean].map((each) => each[Symbol.asyncDispose]())));
  return { worktrees, clean, [Symbol.asyncDispose]: dispose };
}

export function resultOf({ id, reportDir }: RunIdentity, tickets: TicketResult[], durationMs: number): RunResult {
  const costs = tickets.map(({ costUsd }) => costUsd);
  return {
    version: RESULT_VERSION,
    runId: id,
    success: tickets.every(({ status }) => status !== "failed" && status !== "cancelled"),
    costUsd: costs.every((cost) => cost !== null)
      ? Number(costs.reduce((sum, cost) => sum + cost, 0).toFixed(6))
      : null,
    durationMs,
    reportDir,
    tickets,
  };
}

/** `more` is added to the result, and can make it a failure. */
export async function finishRun(
  run: RunContext,
  tickets: TicketResult[],
  more = { success: true },
): Promise<RunResult> {
  const own = resultOf(run, tickets, Date.now() - run.startedAt);
  const result = { ...own, ...more, success: own.success && more.success };
  try {
    await writeAtomically(join(run.reportDir, RESULT_FILE), `${JSON.stringify(result, null, 2)}\n`);
  } catch (error) {
    result.success = false;
    run.emit({ type: "warning", message: `${RESULT_FILE} could not be written: ${messageOf(error)}` });
  }
  run.emit({ type: "run_finished", success: result.success });
  return result;
}
