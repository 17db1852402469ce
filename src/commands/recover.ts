import { join } from "node:path";
import type { RunIdentity } from "../backlog/record.js";
import { finishRun, runResult } from "../backlog/result.js";
import type { TicketBranch } from "../branch/branch.js";
import { openBranch } from "../branch/open.js";
import { DynamicChecks } from "../checks/dynamic.js";
import { Gate, toolsOf } from "../checks/gate.js";
import { Verifier } from "../checks/verify.js";
import type { Options } from "../contract/options/options.js";
import { requestFor } from "../contract/request.js";
import type { RunResult, TicketResult } from "../contract/result.js";
import { deliveryRules } from "../contract/target.js";
import { blankTicket, branchOf, type Ticket } from "../contract/ticket.js";
import type { DeliveryContext } from "../deliver/delivery.js";
import { deliverStopped } from "../deliver/stopped.js";
import { deliveryFor } from "../deliver/targets.js";
import { deleteExpiredLeases } from "../git/remote/leases.js";
import type { Repo } from "../git/repository.js";
import { connectIfPossible } from "../github/connect.js";
import type { RunContext } from "../pipeline/context.js";
import { finish, statusCommentFor } from "../pipeline/finish.js";
import { recoverFiles } from "../pipeline/found-files.js";
import { handOverIfFailed } from "../pipeline/repair.js";
import {
  announce,
  failedBy,
  KILLED,
  type Outcome,
  pullInResult,
  resultsSoFar,
  ticketResult,
} from "../pipeline/result.js";
import { Progress } from "../report/progress.js";
import { EVENTS_FILE, EventReader, RESULT_FILE, recorder } from "../report/recorder.js";
import { Reporter } from "../report/reporter.js";
import { MemoryLimit } from "../sandbox/memory.js";
import { killOrphansOf } from "../sandbox/process-tree.js";
import { decide } from "../state/decide/decide.js";
import { readLocalState } from "../state/read/local-state.js";
import { claimBranch } from "../state/store/claims.js";
import { stopwatch } from "../system/deadline.js";
import { readIfPresent } from "../system/files.js";
import { reapScratch } from "../system/scratch.js";
import { hardStop } from "../system/shutdown.js";
import { scratchOf } from "../system/state-folders.js";
import { openRepoRuntime, openRuntime } from "../workspace/runtime.js";
import { type Caller, warnerFor } from "./caller.js";
import { enterClone } from "./clone.js";

/** Whether a ticket that ended this way may have left work that is on no branch, or on this machine alone. */
export function mayHaveUnsavedWork({ reason, startedAt }: TicketResult): boolean {
  return startedAt !== null && (reason === KILLED || reason?.code === "disk-full" || reason?.code === "internal-error");
}

type Recovery = Pick<RunContext, "id" | "reportDir" | "runtime" | "github" | "emit">;

/** Saves and delivers the work of a run that was killed or ran out of disk, and writes its result. */
export async function recoverCommand(
  options: Options,
  repo: Repo,
  caller: Caller,
  identity: RunIdentity,
): Promise<RunResult> {
  const elapsed = stopwatch();
  // First, since it may be what fills the disk.
  await reapScratch(scratchOf(options, caller.host), killOrphansOf);
  await using _clone = await enterClone(repo, warnerFor(caller));
  const progress = new Progress();
  for await (const event of new EventReader(identity.reportDir).more()) progress.take(event);
  const written = await readIfPresent(join(identity.reportDir, RESULT_FILE));

  const github = await connectIfPossible(repo, caller.signal);
  await using runtime = openRepoRuntime(await openRuntime(options, caller, repo), repo);
  const emit = recorder(runtime.secrets, caller.show, join(identity.reportDir, EVENTS_FILE));
  const run = { ...identity, runtime, github, emit };
  const results: TicketResult[] = [];
  for (const known of written ? (JSON.parse(written) as RunResult).tickets : resultsSoFar(progress)) {
    const ticket = { ...blankTicket(known.id, known.title), ...progress.tickets.get(known.id)?.origin };
    results.push(mayHaveUnsavedWork(known) ? await recoverTicket(ticket, known, run) : known);
  }
  // If this fails, the lease expires by itself.
  if (options.push && deliveryRules(options).movesBase) await deleteExpiredLeases(repo, hardStop).catch(() => {});
  return await finishRun({ ...runResult(identity, results, elapsed()), success: false }, emit);
}

async function recoverTicket(ticket: Ticket, known: TicketResult, run: Recovery): Promise<TicketResult> {
  const reporter = new Reporter((event) => run.emit({ ...event, ticket: ticket.id }), null, known);
  const outcome = await recoverWork(known, run, reporter).catch(failedBy);
  // Another process started it, so only the wall clock can tell.
  const durationMs = Math.max(0, Date.now() - Date.parse(known.startedAt ?? ""));
  const resultOf = (): TicketResult =>
    ticketResult(known, { ...known, ...outcome, ...reporter.collected, durationMs }, run.runtime.secrets);
  const request = requestFor(ticket, { fresh: false, isChosen: false });
  const comment = await statusCommentFor(ticket, request, run);
  await comment?.end(resultOf(), null, reporter);
  await handOverIfFailed(ticket, request, resultOf(), run.github, reporter);
  return announce(run.emit, resultOf());
}

/** By the rules that the run saved for the ticket. */
async function recoverWork(known: TicketResult, run: Recovery, reporter: Reporter): Promise<Outcome> {
  const { runtime } = run;
  const reason = known.reason ?? KILLED;
  const name = branchOf(known.id, runtime.options.branchPrefix);
  await using claim = await claimBranch(runtime.repo, name);
  if (!claim) return { reason };

  const state = await readLocalState(runtime.repo, { id: known.id, branch: name });
  const plan = decide({ kind: "recover", runId: run.id }, state);
  if (plan.kind === "leave") return { reason };

  await using branch = await openBranch(plan.saved, runtime, { reporter, memory: new MemoryLimit(0) });
  const context = contextWithoutAgent(branch, run);
  await recoverFiles(context, { isTakenOver: false });
  const outcome = await deliverStopped(context, deliveryFor(context, null), known, reason);
  return {
    branch: name,
    pullRequest: pullInResult(branch.published.pull),
    worktreePath: branch.workspace.worktree.path,
    ...(await finish(context, outcome)),
  };
}

/** For saving files, which takes the static checks alone. */
export function contextWithoutAgent(
  branch: TicketBranch,
  { github, reportDir }: Pick<RunContext, "github" | "reportDir">,
): DeliveryContext {
  const gate = new Gate(branch, new DynamicChecks(toolsOf(branch), new Verifier(), null, hardStop, null), hardStop);
  return { branch, gate, github, reportDir, hardStop };
}
