import { join } from "node:path";
import { finishRun, openRun, type RunContext, type RunIdentity } from "../backlog/context.js";
import type { Options } from "../contract/options/options.js";
import type { Reason, RunResult, TicketResult } from "../contract/result.js";
import { blankTicket, branchOf, type TicketOrigin } from "../contract/ticket.js";
import { describeBranch, publishUnfinished } from "../deliver/branch.js";
import { propose } from "../deliver/pull-request.js";
import { findBase, requireBase } from "../git/base.js";
import { branchOfRef, trackingRef } from "../git/remote.js";
import type { Repository } from "../git/repository.js";
import { connectIfPossible } from "../github/connect.js";
import { aimAtPull } from "../pipeline/resolve.js";
import { Job, KILLED, reasonOf, resultsSoFar } from "../pipeline/result.js";
import { openWorkspace } from "../pipeline/resume.js";
import { StatusComment } from "../pipeline/status-comment.js";
import { Progress } from "../report/progress.js";
import { EventReader, RESULT_FILE } from "../report/recorder.js";
import { readIfPresent } from "../system/files.js";
import { reapScratch } from "../system/scratch.js";
import { openRuntime, scratchOf } from "../workspace/runtime.js";
import { claimBranch, readRecord } from "../worktree/record.js";
import type { Caller } from "./caller.js";

/** Whether a ticket that ended this way may have left work that is on no branch, or on this machine alone. */
export function mayHaveUnsavedWork({ reason, startedAt }: TicketResult): boolean {
  return startedAt !== null && (reason === KILLED || reason?.code === "disk-full" || reason?.code === "internal-error");
}

/** Saves and publishes the work of a run that was killed or ran out of disk, and writes its result. */
export async function recoverCommand(
  options: Options,
  repo: Repository,
  caller: Caller,
  identity: RunIdentity,
): Promise<RunResult> {
  // First, since it may be what fills the disk.
  await reapScratch(scratchOf(options, caller.host));
  const progress = new Progress();
  for await (const event of new EventReader(identity.reportDir).more()) progress.take(event);
  const written = await readIfPresent(join(identity.reportDir, RESULT_FILE));
  const tickets = written ? (JSON.parse(written) as RunResult).tickets : resultsSoFar(progress, KILLED);
  const local = await requireBase(repo, options.base);
  // The merge queue builds on the remote's base, which this clone's need not have followed.
  const name = options.deliver === "merge" && options.push && branchOfRef(repo, local.ref);
  const base = (name && (await findBase(repo, trackingRef(repo, name)))) || local;
  const github = await connectIfPossible(repo, caller.signal);
  const run = openRun(
    identity,
    await openRuntime(options, caller, repo),
    repo,
    { base, wasShallow: false, github, ticketFiles: new Set() },
    caller,
  );
  await using _spares = run.pools;
  const results: TicketResult[] = [];
  for (const ticket of tickets) {
    results.push(
      mayHaveUnsavedWork(ticket) ? await rescue(run, ticket, progress.tickets.get(ticket.id)?.origin) : ticket,
    );
  }
  return await finishRun(run, results, { success: false });
}

async function rescue(run: RunContext, known: TicketResult, origin?: TicketOrigin): Promise<TicketResult> {
  const { repo, options } = run;
  const branch = branchOf(known.id, options.branchPrefix);
  // A checkpoint needs no more of the ticket than this.
  using job = new Job({ ...blankTicket(known.id, known.title), ...origin }, run);
  Object.assign(job.result, known);
  let reason: Reason = known.reason ?? KILLED;
  try {
    if (origin?.github?.pull) await aimAtPull(job, origin.github.pull);
    await using claim = await claimBranch(repo, branch);
    if (claim && job.run.options.deliver !== "report" && (await readRecord(repo, branch))) {
      job.result.branch = branch;
      await using workspace = await openWorkspace(job, branch);
      await publishUnfinished(workspace);
      await describeBranch(workspace);
      await propose(workspace, reason);
      await workspace.cleanUpInTime();
    }
  } catch (error) {
    reason = reasonOf(error);
  }
  await StatusComment.on(job)?.end(reason);
  return job.finish(reason);
}
