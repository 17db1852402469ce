import type { Dependency } from "../brief/brief.js";
import { type Crew, selectRoleFor } from "../brief/catalog.js";
import { checkedMessageOf } from "../checks/gate.js";
import { AgentTask } from "../claude/task.js";
import { messageOf } from "../contract/errors.js";
import type { Reason, TicketResult } from "../contract/result.js";
import { branchOf, textHash } from "../contract/ticket.js";
import { baseRefused, type Delivery, describeBranch, publish, publishUnfinished } from "../deliver/branch.js";
import { land } from "../deliver/merge.js";
import { heedEarlierPull, propose } from "../deliver/pull-request.js";
import type { Workspace } from "../workspace/workspace.js";
import { claimBranch } from "../worktree/record.js";
import { Worker } from "./attempts.js";
import { recheck } from "./earlier-work.js";
import { remoteTipOf } from "./history.js";
import { reportOn } from "./read-only.js";
import { aimAtPull, mergeBaseIfConflicting } from "./resolve.js";
import { type Job, reasonOf } from "./result.js";
import { openWorkspace, setAsideIfRewritten, takeUpBranch } from "./resume.js";
import { saveUnfinished } from "./unfinished.js";

const MOST_CATCH_UPS = 20;

/** One ticket's life. It never throws: every ending is a result. */
export async function runTicket(
  job: Job,
  crew: Crew,
  dependencies: () => Promise<Dependency[]>,
): Promise<TicketResult> {
  const { title, file, github } = job.ticket;
  job.emit({ type: "ticket_started", title, origin: { textHash: textHash(job.ticket), file, github } });
  job.warn(...job.ticket.warnings);
  // Its Markdown parser is not worth loading for any other ticket.
  const commentary = github && (await import("./status-comment.js")).StatusComment.on(job);
  job.onStep = commentary?.onStep;
  const selection = selectRoleFor(crew.catalog, job.ticket);
  if (selection.isReadOnly) job.runWith({ deliver: "report" });
  let outfit: AgentTask | undefined;
  const life = async (): Promise<Reason | null> => {
    if (github?.pull) await aimAtPull(job, github.pull);
    job.dependencies = await dependencies();
    const isReadOnly = job.run.options.deliver === "report";
    outfit = new AgentTask(crew, job.run, {
      selection,
      isReadOnly,
      model: job.ticket.model,
      isDistrusted: job.run.repo.isDistrusted,
    });
    return isReadOnly ? reportOn(job, outfit) : commitFor(job, outfit);
  };
  let ending = await life().catch(reasonOf);
  if (commentary) ending = await commentary.end(ending);
  if (!ending) job.warn(...((await outfit?.keepNotes()) ?? []));
  await outfit?.[Symbol.asyncDispose]().catch((error: unknown) => job.warn(messageOf(error)));
  return job.finish(ending);
}

async function commitFor(job: Job, outfit: AgentTask): Promise<Reason | null> {
  const { repo, options, queue } = job.run;
  const branch = branchOf(job.ticket.id, options.branchPrefix);
  job.result.branch = branch;
  await using claim = await claimBranch(repo, branch);
  if (!claim) return { code: "busy", message: "Another run in this clone is working on it." };
  if (queue) {
    job.base = await queue.currentBase();
    if (await queue.hasLanded(job.ticket.id, job.base))
      return { code: "done", message: "Another run has landed it meanwhile." };
  }

  const remoteTip = await remoteTipOf(job, branch);
  const noWork = await heedEarlierPull(job, branch, remoteTip);
  if (noWork) return noWork;
  await using workspace = await openWorkspace(job, branch);
  const pull = job.ticket.github?.pull;
  if (pull && !pull.isOwn) await setAsideIfRewritten(workspace, remoteTip, pull.headCommit);
  await takeUpBranch(workspace, [remoteTip, pull && !(pull.isOwn && options.push) ? pull.headCommit : null]);
  if (job.proposed && job.ticket.isRequested) await mergeBaseIfConflicting(workspace);

  const standing = await recheck(workspace);
  const reason =
    standing.kind === "unfit"
      ? standing.reason
      : await workAndDeliver(workspace, new Worker(workspace, outfit), standing.kind === "checked").catch(reasonOf);
  if (reason && standing.kind !== "unfit") {
    await saveUnfinished(workspace, reason);
    if (!["push-refused", "base-protected", "no-change"].includes(reason.code)) await publishUnfinished(workspace);
  }
  if (!job.result.landedOn) await describeBranch(workspace);
  const ending = await propose(workspace, reason);
  await workspace.cleanUpInTime();
  return ending;
}

/** Whenever other commits get in the way, on the branch or the base, they are merged in and the whole is checked again. */
async function workAndDeliver(workspace: Workspace, worker: Worker, wasChecked: boolean): Promise<Reason | null> {
  const { job } = workspace;
  let isChecked = wasChecked;

  for (let catchUps = 0; catchUps <= MOST_CATCH_UPS; catchUps++) {
    if (!isChecked) {
      const outcome = await worker.workUntilChecked(catchUps);
      if (outcome.kind === "stopped") return outcome.reason;
      job.step("deliver", `commit to ${workspace.branch}`);
      isChecked = await workspace.save(outcome.tree, checkedMessageOf(job, outcome.tree), outcome.files);
      if (!isChecked) continue;
    }
    const delivery = await deliver(workspace);
    if (delivery.kind === "ended") return delivery.reason;
    await workspace.mergeIn(delivery.commit);
    isChecked = false;
  }
  return { code: "conflict", message: "Other commits kept getting in its way. Run it again when they have stopped." };
}

async function deliver(workspace: Workspace): Promise<Delivery> {
  const { queue } = workspace.job.run;
  if (!queue) return publish(workspace);
  const landing = await land(workspace, queue);
  return landing.kind === "base-refused" ? baseRefused(workspace, landing.cause) : landing;
}
