import { randomBytes } from "node:crypto";
import type { AgentTask } from "../claude/task.js";
import { toolsDenied } from "../claude/verdict.js";
import type { Reason } from "../contract/result.js";
import { branchOf } from "../contract/ticket.js";
import type { Examiner } from "../run/errand.js";
import { seenAt } from "../sandbox/sandbox.js";
import type { Workspace } from "../workspace/workspace.js";
import { updateRecord } from "../worktree/create.js";
import { claimBranch } from "../worktree/record.js";
import { Worker } from "./attempts.js";
import { type Job, reasonOf } from "./result.js";
import { openWorkspace } from "./resume.js";

/** The life of a ticket whose worktree is read-only. */
export async function reportOn(job: Job, outfit: AgentTask): Promise<Reason | null> {
  const { repo, options } = job.run;
  const { examiner } = job;
  // A branch of its own, so that a report neither reads nor disturbs work on the ticket's branch.
  const branch = `${branchOf(job.ticket.id, options.branchPrefix)}-report-${randomBytes(3).toString("hex")}`;
  await using _claim = await claimBranch(repo, branch);
  if (job.run.queue) job.base = await job.run.queue.currentBase();
  const head = job.proposed ? { ref: null, commit: job.proposed } : undefined;
  await using workspace = await openWorkspace(job, branch, head);
  workspace.goesInto = head;
  const worker = new Worker(workspace, outfit);
  const failure = await (examiner ? examined(workspace, worker, examiner) : worker.attempt([])).catch(reasonOf);
  await workspace.closeView();
  await updateRecord(repo, workspace.worktree, { state: "idle" });
  // Whatever an unconfined auditor has built there is nobody's work.
  await workspace.cleanUpInTime({ force: Boolean(examiner) });

  const { deniedTools, usedTools, summary, output } = worker.conversation;
  if (failure) return failure;
  usedTools.delete("StructuredOutput");
  if (deniedTools.size > 0 && usedTools.size === 0) return toolsDenied([...deniedTools]);
  return summary.trim() || output !== null || examiner
    ? null
    : { code: "no-output", message: "The agent ended without a report. Run it again." };
}

/** What the examiner does not accept is sent back once. */
async function examined(
  { job, worktree, around }: Workspace,
  worker: Worker,
  examiner: Examiner,
): Promise<Reason | null> {
  const folder = seenAt(job.run.sandbox, { source: worktree.path, target: around.at });
  const failure = await worker.attempt([]);
  const objection = failure ? null : await examiner.examine(worker.conversation.output, folder);
  if (!objection) return failure;
  const second = await worker.goOn(objection);
  if (!second) await examiner.examine(worker.conversation.output, folder);
  // An agent with no new answer has taken those findings back.
  return second?.code === "no-output" ? null : second;
}
