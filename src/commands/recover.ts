// If a run in a GitHub workflow is killed, the Action's cleanup step, which runs at the end of the job, uses this to
// save the agent's work.

import { join } from "node:path";
import type { RunIdentity } from "../backlog/record.js";
import { finishRun, runResult } from "../backlog/result.js";
import type { TicketBranch } from "../branch/branch.js";
import { openBranch } from "../branch/open.js";
import { DynamicChecks } from "../checks/dynamic.js";
import { checkToolsOf, Gate } from "../checks/gate.js";
import { Verifier } from "../checks/verify.js";
import type { Options } from "../contract/options/options.js";
import { requestFor } from "../contract/request.js";
import type { RunResult, TicketResult } from "../contract/result.js";
import { deliveryRules } from "../contract/target.js";
import { blankTicket, type Ticket, ticketBranchName } from "../contract/ticket.js";
import type { DeliveryContext } from "../deliver/delivery.js";
import { deliverStopped } from "../deliver/stopped.js";
import { deliveryFor } from "../deliver/targets.js";
import { deleteExpiredLeases } from "../git/remote/leases.js";
import type { Repo } from "../git/repository.js";
import { connectIfPossible } from "../github/connect.js";
import type { RunContext } from "../pipeline/context.js";
import { finishTicket, statusCommentFor } from "../pipeline/finish.js";
import { recoverFiles } from "../pipeline/found-files.js";
import { handOverIfFailed } from "../pipeline/repair.js";
import {
  announceResult,
  KILLED,
  type Outcome,
  outcomeOfError,
  pullRequestForResult,
  resultsSoFar,
  ticketResult,
} from "../pipeline/result.js";
import { askedOf } from "../report/asked.js";
import { Progress } from "../report/progress.js";
import { createEventRecorder, EVENTS_FILE, EventReader, RESULT_FILE } from "../report/recorder.js";
import { Reporter } from "../report/reporter.js";
import { MemoryLimit } from "../sandbox/memory.js";
import { killOrphansOf } from "../sandbox/process-tree.js";
import { decide } from "../state/decide/decide.js";
import { readLocalState } from "../state/read/local-state.js";
import { claimBranch } from "../state/store/claims.js";
import { noteWipIfSameFiles } from "../state/store/wip.js";
import { stopwatch } from "../system/deadline.js";
import { readIfPresent } from "../system/files.js";
import { deleteAbandonedTempFolders } from "../system/scratch.js";
import { hardStop } from "../system/shutdown.js";
import { scratchDirOf } from "../system/state-folders.js";
import { openRepoRuntime, openRuntime } from "../workspace/runtime.js";
import { type Caller, createWarner } from "./caller.js";
import { enterClone } from "./clone.js";

type Recovery = Pick<RunContext, "id" | "reportDir" | "runtime" | "github" | "emit">;

/** Whether a ticket with this result may have left work that is on no branch, or only on this machine. */
export function mayHaveUnsavedWork({ reason, startedAt }: TicketResult): boolean {
  if (startedAt === null) return false;
  return reason === KILLED || reason?.code === "disk-full" || reason?.code === "internal-error";
}

/** Saves and delivers the work of a run that was killed or ran out of disk space, and writes the run's result. */
export async function recoverCommand(
  options: Options,
  repo: Repo,
  caller: Caller,
  identity: RunIdentity,
): Promise<RunResult> {
  const elapsed = stopwatch();
  // The killed run's temporary folders are deleted first, because they may be what filled the disk.
  await deleteAbandonedTempFolders(scratchDirOf(options, caller.host), killOrphansOf);
  await using _clone = await enterClone(repo, createWarner(caller));

  const progress = new Progress();
  for await (const event of new EventReader(identity.reportDir).readNew()) progress.apply(event);
  const resultJson = await readIfPresent(join(identity.reportDir, RESULT_FILE));

  const github = await connectIfPossible(repo, caller.signal);
  await using runtime = openRepoRuntime(await openRuntime(options, caller, repo), repo);
  const emit = createEventRecorder(runtime.secrets, caller.show, join(identity.reportDir, EVENTS_FILE));
  const run = { ...identity, runtime, github, emit };

  const earlierResults = resultJson ? (JSON.parse(resultJson) as RunResult).tickets : resultsSoFar(progress);
  const results: TicketResult[] = [];
  for (const earlier of earlierResults) {
    if (mayHaveUnsavedWork(earlier)) {
      const ticket = { ...blankTicket(earlier.id, earlier.title), ...progress.tickets.get(earlier.id)?.origin };
      results.push(await recoverTicket(ticket, earlier, run));
    } else {
      results.push(earlier);
    }
  }

  if (options.push && deliveryRules(options).movesBase) {
    // The killed run may have left its lock for merging into the base branch on the remote. If that lock cannot be
    // deleted, it expires by itself.
    await deleteExpiredLeases(repo, hardStop).catch(() => {});
  }
  return await finishRun({ ...runResult(identity, results, elapsed()), success: false }, emit);
}

async function recoverTicket(ticket: Ticket, earlier: TicketResult, run: Recovery): Promise<TicketResult> {
  const reporter = new Reporter((event) => run.emit({ ...event, ticket: ticket.id }), null, earlier);
  const outcome = await recoverWork(earlier, run, reporter).catch(outcomeOfError);

  // Another process started the ticket, so its duration can be measured only by the wall clock.
  const durationMs = Math.max(0, Date.now() - Date.parse(earlier.startedAt ?? ""));

  // This is a function because the calls below may add warnings, which the ticket's final result must include.
  const currentResult = (): TicketResult =>
    ticketResult(earlier, { ...earlier, ...outcome, ...reporter.collected, durationMs }, run.runtime.secrets);

  const request = requestFor(ticket, { fresh: false, isChosen: false });
  const comment = await statusCommentFor(ticket, request, run);
  await comment?.end(currentResult(), null, reporter);
  await handOverIfFailed(ticket, request, currentResult(), run, reporter);
  return announceResult(run.emit, currentResult());
}

/**
 * Commits the files that a killed run left in a ticket's worktree, and delivers them as unfinished work. It uses the
 * options that the killed run saved, such as which files may change.
 */
async function recoverWork(earlier: TicketResult, run: Recovery, reporter: Reporter): Promise<Outcome> {
  const { runtime } = run;
  const reason = earlier.reason ?? KILLED;
  const branchName = ticketBranchName(earlier.id, runtime.options.branchPrefix);

  await using claim = await claimBranch(runtime.repo, branchName);
  if (!claim) return { reason };

  const state = await readLocalState(runtime.repo, { id: earlier.id, branch: branchName });
  const plan = decide({ kind: "recover", runId: run.id }, state);
  if (plan.kind === "leave") return { reason };

  await using branch = await openBranch(plan.saved, runtime, { reporter, memory: new MemoryLimit(0) });
  const context = contextWithoutAgent(branch, run);
  await recoverFiles(context, { isStartedByHand: false });
  if (branch.spec.push) await noteWipIfSameFiles(runtime.repo, branchName, branch.position.tip);

  const delivered = await deliverStopped(context, deliveryFor(context, null), earlier, reason);

  const pullRequest = pullRequestForResult(branch.published.pull);
  const worktreePath = branch.workspace.worktree.path;
  const finished = await finishTicket(context, delivered);
  const asked = askedOf(branch.spec, runtime.repo.host, runtime.secrets);
  return { asked, branch: branchName, pullRequest, worktreePath, ...finished };
}

/**
 * Gathers what is needed to commit a worktree's files when no agent is running. The changes are checked, as for
 * secrets, but no tests are run.
 */
export function contextWithoutAgent(
  branch: TicketBranch,
  { github, reportDir }: Pick<RunContext, "github" | "reportDir">,
): DeliveryContext {
  const dynamicChecks = new DynamicChecks(checkToolsOf(branch), new Verifier(), null, hardStop, null);
  const gate = new Gate(branch, dynamicChecks, hardStop);
  return { branch, gate, github, reportDir, hardStop };
}
