import { randomBytes } from "node:crypto";
import { once } from "node:events";
import type { Agent } from "../claude/agent.js";
import { toolsDenied } from "../claude/verdict.js";
import type { Reason, TicketResult } from "../contract/result.js";
import { branchOf, type Ticket } from "../contract/ticket.js";
import { checkedMessage } from "../deliver/message.js";
import { isShallow } from "../git/remote.js";
import { cleanupWorktree, stays } from "../worktree/cleanup.js";
import { remember } from "../worktree/create.js";
import { claimBranch, readRecord } from "../worktree/record.js";
import { saveUnfinished } from "./checkpoint.js";
import { Job, reasonOf } from "./job.js";
import type { Run } from "./open-run.js";
import { describeBranch, publishUnfinished, push, pushRefused } from "./publish.js";
import { openWorkspace, takeUpBranch } from "./resume.js";
import { checkedSummary, reasonToSkip, remoteTipOf } from "./standing.js";
import { Worker } from "./worker.js";
import type { Workspace } from "./workspace.js";

const MOST_CATCH_UPS = 5;

/** One ticket's life. It never throws: every ending is a result. */
export async function runTicket(ticket: Ticket, run: Run, agent: Agent): Promise<TicketResult> {
  using job = new Job(ticket, run);
  job.emit({ type: "ticket_started", title: ticket.title });
  const life = run.options.deliver === "report" ? reportOn(job, agent) : commitFor(job, agent);
  return job.finish(await life.catch(reasonOf));
}

async function commitFor(job: Job, agent: Agent): Promise<Reason | null> {
  const { repo, options } = job.run;
  const branch = branchOf(job.ticket.id, options.branchPrefix);
  job.result.branch = branch;
  await using claim = await claimBranch(repo, branch);
  if (!claim) return { code: "busy", message: "Another run in this clone is working on it." };

  const wasShallow = await isShallow(repo);
  const skip = (await reasonToSkip(job)) ?? job.stopped;
  if (skip?.code === "done") await cleanUpAfterEarlierRun(job, branch);
  if (skip) return skip;

  const remoteTip = await remoteTipOf(job, branch, wasShallow);
  await using workspace = await openWorkspace(job, branch);
  await takeUpBranch(workspace, remoteTip);
  const reason = await workAndDeliver(workspace, new Worker(workspace, agent)).catch(reasonOf);
  if (reason && reason.code !== "push-refused") await saveUnfinished(workspace, reason);
  if (reason && !["push-refused", "no-change"].includes(reason.code)) await publishUnfinished(workspace);
  await describeBranch(workspace);
  await cleanUp(workspace);
  return reason;
}

/** Whenever somebody else's commits turn up on the branch, they are merged in and the whole is checked again. */
async function workAndDeliver(workspace: Workspace, worker: Worker): Promise<Reason | null> {
  const { job } = workspace;
  const { options, secrets } = job.run;
  const earlierSummary = options.fresh ? null : await checkedSummary(workspace);
  job.result.summary = earlierSummary ?? "";
  let isChecked = earlierSummary !== null;

  for (let catchUps = 0; catchUps <= MOST_CATCH_UPS; catchUps++) {
    if (!isChecked) {
      const outcome = await worker.workUntilChecked(catchUps > 0);
      if (outcome.kind === "stopped") return outcome.reason;
      job.step("deliver", `commit to ${workspace.branch}`);
      const summary = job.conversation?.summary ?? job.result.summary;
      isChecked = await workspace.save(outcome.tree, checkedMessage(job.ticket, summary, secrets));
      if (!isChecked) continue;
    }
    if (!options.push) return null;
    const pushed = await push(workspace);
    if (pushed.kind === "pushed") return null;
    if (pushed.kind === "refused") return pushRefused(workspace, pushed.cause);
    await workspace.mergeIn(pushed.tip);
    isChecked = false;
  }
  return {
    code: "conflict",
    message: `Somebody kept adding commits to ${workspace.branch}. Run it again when they have stopped.`,
  };
}

async function reportOn(job: Job, agent: Agent): Promise<Reason | null> {
  const { repo, options } = job.run;
  const skip = (await reasonToSkip(job)) ?? job.stopped;
  if (skip) return skip;
  // A branch of its own, so that a report neither reads nor disturbs work on the ticket's branch.
  const branch = `${branchOf(job.ticket.id, options.branchPrefix)}-report-${randomBytes(3).toString("hex")}`;
  await using _claim = await claimBranch(repo, branch);
  await using workspace = await openWorkspace(job, branch);
  const worker = new Worker(workspace, agent);
  const failure = await worker.attempt([]).catch(reasonOf);
  await workspace.closeView();
  await remember(repo, workspace.worktree, { state: "idle" });
  await cleanUp(workspace);

  const { deniedTools, usedTools, summary, output } = worker.conversation;
  if (failure) return failure;
  if (deniedTools.size > 0 && usedTools.size === 0) return toolsDenied([...deniedTools]);
  return summary.trim() || output !== null
    ? null
    : { code: "no-output", message: "The agent ended without a report. Run it again." };
}

async function cleanUp(workspace: Workspace): Promise<void> {
  const { job } = workspace;
  const { options, lastCall } = job.run;
  if (options.keep) return;
  job.step("cleanup");
  const noTime = stays("unknown", "the run was stopped before it could be checked; offshoot sweep does that");
  job.result.cleanup = lastCall.aborted
    ? noTime
    : await Promise.race([workspace.cleanUp(), once(lastCall, "abort").then(() => noTime)]);
}

async function cleanUpAfterEarlierRun(job: Job, branch: string): Promise<void> {
  const { repo, base, options } = job.run;
  const record = await readRecord(repo, branch);
  if (!record || options.keep) return;
  job.result.worktreePath = record.path;
  job.result.cleanup = await cleanupWorktree(repo, { branch, path: record.path, base });
}
