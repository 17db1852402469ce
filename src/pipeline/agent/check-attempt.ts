// What happens after each attempt of an agent whose work is to be committed.

import { isDeepStrictEqual } from "node:util";
import type { TicketBranch } from "../../branch/branch.js";
import { describeConflict } from "../../branch/conflicts.js";
import { subjectOf } from "../../branch/subject.js";
import { findUnresolvedMerge } from "../../branch/unmerged.js";
import type { Change } from "../../checks/change.js";
import type { CheckFailure } from "../../checks/check.js";
import type { CheckedCommit, Verdict } from "../../checks/gate.js";
import { changeOfFiles } from "../../checks/measure.js";
import type { AgentTask } from "../../claude/task.js";
import { findUnfinishedReason } from "../../claude/verdict/outcome.js";
import { isCheckOrContinue } from "../../contract/request.js";
import { DEFAULT_SUBJECT } from "../../contract/subject.js";
import { formatList, truncateText } from "../../contract/wording.js";
import { type DeliveryContext, type Stopped, stopped } from "../../deliver/delivery.js";
import { retryIfPruned } from "../../git/refs/pins.js";
import { treeOf } from "../../git/refs/refs.js";
import { lastSummary } from "../../state/history.js";
import type { Wording } from "../../state/store/message.js";
import { abortReason } from "../../system/deadline.js";
import { leftOutSourceFiles } from "../../workspace/left-out/agent-files.js";
import type { Snapshot } from "../../worktree/snapshot/stage.js";
import { fixAndCheck } from "../fix/check-fixed.js";
import { settleGeneratedConflicts } from "../fix/earlier-work.js";
import { leftOutMessage, withLeftOutHint } from "../left-out/tell-agent.js";
import { type AttemptRules, type CheckRequest, combinedReason } from "./attempts.js";
import { howToAnswer } from "./how-to-answer.js";
import { hasNothingToDeliver, whyUnchanged } from "./unchanged.js";

const AFTER_MERGE = "Other people's or tickets' commits have been merged into the branch.";
const NO_PROGRESS = "The agent's last attempt changed nothing, so Offshoot stopped instead of making another attempt.";

const MAX_ANSWER_LENGTH = 4000;

export interface AttemptContext {
  context: DeliveryContext;
  task: AgentTask;
  signal: AbortSignal;
  mayCallAgent: boolean;
}

export interface AttemptStart {
  /** True if the agent has finished already, and is called again only if the checks fail. */
  checksFirst: boolean;
  /** How many times other commits have been merged in since the agent finished. */
  merges: number;
  /** The failures that the checks have already found in the files as they are now. */
  failures: CheckFailure[];
}

/** Builds the rules by which `attemptUntilChecked` runs a ticket that is to be committed. */
export async function attemptRules(steps: AttemptContext, start: AttemptStart): Promise<AttemptRules<CheckedCommit>> {
  const { branch, gate } = steps.context;
  const { fixer } = gate;
  if (fixer) await retryIfPruned(branch.repo, () => settleGeneratedConflicts(branch, fixer, steps.signal));

  const { checksFirst, merges } = start;
  const conflict = await findConflict(branch, checksFirst);
  const failures = conflict ? [conflict] : start.failures;

  branch.workspace.agentWrites = steps.task.conversation.fileWrites;
  const maxAttempts = steps.mayCallAgent ? attemptLimit(branch, merges) : 0;
  const checker = new AttemptChecker(steps, maxAttempts, merges);
  return { maxAttempts, failures, checksFirst, check: (request) => checker.check(request) };
}

async function findConflict(branch: TicketBranch, checksFirst: boolean): Promise<CheckFailure | null> {
  // The checks find an earlier run's conflict themselves, after they have tried to settle its lock files.
  if (checksFirst && branch.position.conflicts.length === 0) return null;

  const merge = await findUnresolvedMerge(branch);
  if (!merge) return null;

  const conflict = await describeConflict(branch.repo.git, merge);
  const message = branch.lockFiles.withAdvice(conflict, merge.files);
  if (checksFirst) branch.reporter.emit({ type: "check", name: "conflicts", passed: false, detail: message });
  return { code: "conflict", message };
}

function attemptLimit({ saved, runtime }: TicketBranch, merges: number): number {
  if (saved.request.kind === "check") return 0;

  // Other people's commits may have to be merged in repeatedly, and each merge may break the work. That is not the
  // agent's fault, so it gets an extra attempt for each merge after the first.
  return runtime.options.attempts + Math.max(0, merges - 1);
}

/** Checks the worktree after each attempt, and stops the ticket when an attempt makes no progress. */
class AttemptChecker {
  private previous: { files: string; wording: Wording } | null = null;

  constructor(
    private readonly steps: AttemptContext,
    private readonly maxAttempts: number,
    private readonly merges: number,
  ) {}

  async check(request: CheckRequest): Promise<Verdict<CheckedCommit> | Stopped> {
    const { context, task, signal } = this.steps;
    const { branch } = context;
    const { isAfterAgent, earlier } = request;

    const snapshot = await this.takeSnapshot(request);
    if (snapshot.kind === "stopped") return snapshot;

    branch.reporter.step("checks");
    const change = await changeWithLockFilesSettled(branch, snapshot.files);
    if (await hasNothingToDeliver(branch, change)) return stopped(abortReason(signal) ?? whyUnchanged(task, earlier));

    if (isAfterAgent && earlier.length === 0) await restoreSummaryIfUnchanged(branch, task, snapshot.files.tree);
    return this.checkChange(change, request);
  }

  private async takeSnapshot({ isAfterAgent, earlier }: CheckRequest): Promise<SnapshotResult> {
    const { context, task } = this.steps;
    if (isAfterAgent) return snapshotFinishedWork(context.branch, task, earlier, this.maxAttempts);
    return { kind: "snapshot", files: await context.branch.snapshot() };
  }

  private async checkChange(change: Change, request: CheckRequest): Promise<Verdict<CheckedCommit> | Stopped> {
    const { context, task, signal } = this.steps;
    const { branch, gate } = context;
    const { summary, subject: proposed } = task.conversation;
    const wording = { subject: await subjectOf(branch, proposed), summary };

    // If the agent was told that it has weakened the tests and changed nothing, it stands by its work and is not asked
    // again.
    const earlierCode = request.earlier[0]?.code;
    const isRepeat = this.isSameAsPrevious(filesKey(change), wording, earlierCode);
    const isLastAttempt = task.attempts >= this.maxAttempts || (isRepeat && earlierCode === "tests-weakened");

    const attempt = { isAfterAgent: request.isAfterAgent, isLastAttempt };
    const check = (fixed: Change): Promise<Verdict<CheckedCommit>> => gate.checkFiles(fixed, wording, attempt);
    const { verdict, tree } = await fixAndCheck({ branch, fixer: gate.fixer, signal, check }, change);
    this.previous = { files: filesKey({ ...change, tree }), wording };
    if (verdict.kind !== "failed") return verdict;

    const [first] = verdict.failures;
    if (!first || first.stop) return verdict;

    if (isRepeat && first.code === earlierCode) {
      const { code, message } = combinedReason(first, verdict.failures);
      return stopped({ code, message: `${message}\n${NO_PROGRESS}` });
    }
    return { kind: "failed", failures: verdict.failures.map((failure) => this.withHint(failure, change, request)) };
  }

  private isSameAsPrevious(files: string, wording: Wording, earlierCode: string | undefined): boolean {
    if (files !== this.previous?.files) return false;

    // With a `subject` template, `verify` may lint the commit message, so a new message alone counts as progress.
    const hasTemplate = this.steps.context.branch.spec.subject !== DEFAULT_SUBJECT;
    const messageMayFailVerify = hasTemplate && earlierCode === "verify-failed";
    return !messageMayFailVerify || isDeepStrictEqual(wording, this.previous.wording);
  }

  /**
   * Adds a hint to a failure's message about a cause that the agent cannot see: some of its files are not in the
   * commit, or other people's commits were merged in.
   */
  private withHint(failure: CheckFailure, { unresolved }: Change, { isAfterAgent }: CheckRequest): CheckFailure {
    const { lockFiles } = this.steps.context.branch;
    if (failure.code === "conflict") return { ...failure, message: lockFiles.withAdvice(failure.message, unresolved) };
    if (isAfterAgent) return withLeftOutHint(failure, this.steps.context.branch.workspace.leftOut);
    if (this.merges === 0) return failure;
    return { ...failure, message: `${AFTER_MERGE} ${failure.message}` };
  }
}

/** Identifies the state of the worktree's files, including those that git cannot commit. */
function filesKey({ tree, nestedRepositories, unreadable, tooLarge }: Change): string {
  return [tree, ...nestedRepositories, ...unreadable, ...tooLarge].join();
}

/** A lock file whose manifest conflicted too can be settled only now, when the manifest has been resolved. */
async function changeWithLockFilesSettled(branch: TicketBranch, files: Snapshot): Promise<Change> {
  const change = await changeOfFiles(branch, files);
  if (!(await branch.lockFiles.settleInWorktree(change))) return change;
  return changeOfFiles(branch, await branch.snapshot());
}

type SnapshotResult = { kind: "snapshot"; files: Snapshot } | Stopped;

/**
 * Takes a snapshot of the files once the agent has finished. If the commit would leave out source files that the agent
 * wrote, the agent is first told so, once. That extra message does not count as an attempt.
 */
async function snapshotFinishedWork(
  branch: TicketBranch,
  task: AgentTask,
  earlier: readonly CheckFailure[],
  maxAttempts: number,
): Promise<SnapshotResult> {
  const unfinished = stopIfUnfinished(branch, task, earlier);
  if (unfinished) return unfinished;

  const { workspace } = branch;
  const alreadyKnown = leftOutSourceFiles(workspace.leftOut);
  const files = await branch.snapshot();
  const leftOut = leftOutSourceFiles(workspace.leftOut);
  if (leftOut.every((path) => alreadyKnown.includes(path))) return { kind: "snapshot", files };

  // If the agent has just reached a limit, another message would fail work that is otherwise finished.
  if (task.conversation.meter.exhausted) return { kind: "snapshot", files };

  workspace.reporter.notice(`The agent is told that the commit leaves out ${formatList(leftOut)}.`);
  const message = leftOutMessage(workspace.leftOut, task.conversation.output !== null);
  const failure = await task.attempt([], maxAttempts, message);
  if (failure) return stopped(failure);

  const unfinishedNow = stopIfUnfinished(branch, task, earlier);
  if (unfinishedNow) return unfinishedNow;
  return { kind: "snapshot", files: await branch.snapshot() };
}

/** Stops the ticket if the agent has asked a question, or has said that it cannot finish. */
function stopIfUnfinished(
  { spec, repo }: TicketBranch,
  task: AgentTask,
  earlier: readonly CheckFailure[],
): Stopped | null {
  const unfinished = findUnfinishedReason(task.conversation, howToAnswer(spec, repo));
  if (!unfinished) return null;

  // The last failed checks are added, since one of them, such as a failing base, may be why the agent stopped.
  const failedChecks = earlier.map(({ message }) => `Before the agent stopped, this check failed: ${message}`);
  return stopped({ ...unfinished, message: [unfinished.message, ...failedChecks].join("\n\n") });
}

/**
 * If the agent has changed nothing since an earlier run, its summary says only that. This puts back the earlier run's
 * summary, which describes the work, for the commit message and the pull request.
 */
async function restoreSummaryIfUnchanged(
  branch: TicketBranch,
  { conversation }: AgentTask,
  tree: string,
): Promise<void> {
  const { repo, spec, reporter } = branch;
  const { tip, fork } = branch.position;
  if (tip === fork) return;

  // On a pull request the agent's summary is its reply to a person, so it is never replaced.
  if (spec.ticket.github?.pull) return;

  const tipTree = await treeOf(repo.git, tip);
  if (tree !== tipTree) return;

  const earlierSummary = lastSummary(await branch.history(), spec.origin);
  if (!earlierSummary) return;

  if (isCheckOrContinue(branch.saved.request)) {
    reporter.warn(`The agent changed nothing, and said: ${truncateText(conversation.summary, MAX_ANSWER_LENGTH)}`);
  }
  conversation.summary = earlierSummary;
}
