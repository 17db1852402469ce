import type { TicketBranch } from "../branch/branch.js";
import { openBranch } from "../branch/open.js";
import { DynamicChecks } from "../checks/dynamic.js";
import { Gate, toolsOf } from "../checks/gate.js";
import { Reviewer } from "../checks/review.js";
import type { AgentTask } from "../claude/task.js";
import { NONE } from "../contract/options/options.js";
import { deliveryRules } from "../contract/target.js";
import { type Delivered, type DeliveryContext, delivered } from "../deliver/delivery.js";
import { deliveryFor, prepareTarget } from "../deliver/targets.js";
import { decide } from "../state/decide/decide.js";
import type { Round, SkipPlan, WorkPlan } from "../state/decide/plan.js";
import { withCurrentTips } from "../state/read/ticket-state.js";
import { noteFeedbackHandled } from "../state/store/saved-ticket.js";
import type { SavedTicket } from "../state/ticket-state.js";
import { abortReason } from "../system/deadline.js";
import { updateRecord } from "../worktree/create.js";
import { agentFor, imageSaverFor } from "./agent/assignment.js";
import { commitAndDeliver } from "./commit.js";
import type { Job } from "./context.js";
import { finish } from "./finish.js";
import { saveFoundFiles } from "./found-files.js";
import { report } from "./read-only.js";
import { permitRepair } from "./repair.js";
import { agentFacts, failedBy, type Outcome, pullInResult, reasonOf } from "./result.js";
import { specFor } from "./spec.js";
import { defaultVerifyText } from "./verify-commands.js";

type RoundPlan = Exclude<WorkPlan, SkipPlan>;

/** Carries a plan out. All of a ticket's writing, to git, to files and to GitHub, begins here. */
export async function execute(plan: WorkPlan, job: Job): Promise<Outcome> {
  if (plan.kind === "skip") return { reason: plan.reason, pullRequest: pullInResult(plan.pull ?? null) };

  const { run, limits } = job;
  const saved = roundToSave(plan, job);
  const refusal = await prepareTarget(saved.spec, plan.pull, run.github);
  if (refusal) return { reason: refusal };
  warnOfStart(plan, job);

  const { pull } = saved.published;
  const known = { pullRequest: pullInResult(pull), pullHead: pull?.head };
  const limit = await permitRepair("checks", saved, run);
  if (limit) return { ...known, reason: limit };

  try {
    return { ...known, ...(await workInWorktree(plan, saved, job)) };
  } catch (error) {
    return { ...known, reason: abortReason(limits.signal) ?? reasonOf(error) };
  }
}

function roundToSave({ request, pull, isFresh, revertedBy }: Round, job: Job): SavedTicket {
  const tip = job.state.tips.remote?.commit ?? null;
  // Work that starts afresh replaces the pull request's commits, and does not add to them.
  return { spec: specFor(request, job), request, published: { tip, pull: isFresh ? null : pull }, revertedBy };
}

function warnOfStart({ revertedBy }: Round, { ticket, run, reporter }: Job): void {
  const whyReadOnly = ticket.github?.pull?.whyReadOnly;
  if (whyReadOnly && deliveryRules(run.runtime.options).commits)
    reporter.warn(`The pull request ${whyReadOnly}, so it gets a report and no commit.`);
  if (revertedBy)
    reporter.warn(
      `This ticket landed once, and ${revertedBy.slice(0, 12)} reverted it, so it is done again. Close it to stop that.`,
    );
}

async function workInWorktree(plan: RoundPlan, saved: SavedTicket, job: Job): Promise<Outcome> {
  const { run, reporter } = job;
  const { deadline, memory, signal } = job.limits;
  const { spec, published } = saved;
  // A report on a pull request reads its head.
  const start = plan.kind === "report" && published.pull ? { ref: null, commit: published.pull.head } : spec.base;
  await using branch = await openBranch(saved, run.runtime, { reporter, memory }, start);

  const forAgents = { signal, deadline, saveImages: imageSaverFor(branch, run.github, signal) };
  await using task = agentFor(branch, plan, job, forAgents);
  const tools = toolsOf(branch);
  const reviewer = spec.reviewer
    ? new Reviewer(spec.reviewer, tools, run.agents, task.conversation.meter, forAgents)
    : null;
  const gate = new Gate(branch, new DynamicChecks(tools, run.verifier, reviewer, signal, deadline), signal);
  const context = { branch, gate, github: run.github, reportDir: run.reportDir, hardStop: run.hardStop };

  const outcome = await work(plan, context, task, job)
    .then((result) => finish(context, result))
    .catch(failedBy);
  await keepForNextRound(branch, task, outcome);

  const hasReviewer = (run.runtime.options.reviewer ?? NONE) !== NONE;
  if (plan.request.kind === "check" && hasReviewer && !outcome.reason)
    reporter.warn("The `reviewer` was not asked, since `check` calls no model.");
  return { worktreePath: branch.workspace.worktree.path, ...agentFacts(task, job.outputCheck), ...outcome };
}

async function work(first: RoundPlan, context: DeliveryContext, task: AgentTask, job: Job): Promise<Delivered> {
  const { branch } = context;
  if (first.kind === "report") return report(branch, task, job.outputCheck);
  if (branch.spec.isVerifyDefault) job.reporter.warn(defaultVerifyText(branch.spec));

  const refusal = await saveFoundFiles(context, job.state.saved?.spec.origin ?? null);
  if (refusal) return delivered({}, refusal);

  const plan = isAsRead(branch, job) ? first : await decideAgain(job);
  if (plan.kind === "skip") return delivered({}, plan.reason);
  if (plan.kind === "report") return report(branch, task, job.outputCheck);

  const { deadline, signal } = job.limits;
  const { queue } = job.run;
  const delivery = deliveryFor(context, queue && { queue, deadline, signal, permit: job.permit });
  return commitAndDeliver(plan, { context, task, signal, delivery });
}

/** A worktree that was there already may have had work that is saved only now, and a person may have moved the branch. */
function isAsRead({ workspace, position, spec }: TicketBranch, { state }: Job): boolean {
  return workspace.worktree.isNew && position.tip === (state.tips.local?.commit ?? spec.base.commit);
}

async function decideAgain({ request, state, question }: Job): Promise<WorkPlan> {
  return decide(request, await withCurrentTips(state, question.ticket, question.stores), question.policy);
}

async function keepForNextRound({ repo, workspace }: TicketBranch, task: AgentTask, outcome: Outcome): Promise<void> {
  if (!outcome.reason) await task.keepNotes();
  if (outcome.cleanup?.removed) return;

  await task.keepConversation();
  const notes = task.conversation.hasFinished ? noteFeedbackHandled(workspace.worktree.record) : null;
  // If this is not saved, the next run only calls the agent once more.
  if (notes) await updateRecord(repo, workspace.worktree, notes).catch(() => {});
}
