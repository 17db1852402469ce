import type { TicketBranch } from "../branch/branch.js";
import { openBranch } from "../branch/open.js";
import { DynamicChecks } from "../checks/dynamic.js";
import { Fixer } from "../checks/fix/fixer.js";
import { checkToolsOf, Gate } from "../checks/gate.js";
import { HunkProver } from "../checks/hunks/prover.js";
import { Reviewer } from "../checks/review.js";
import type { Verifier } from "../checks/verify.js";
import type { AgentTask } from "../claude/task.js";
import { NONE } from "../contract/options/options.js";
import { deliveryRules } from "../contract/target.js";
import { type Delivered, delivered } from "../deliver/delivery.js";
import { deliveryFor, retargetPullForStack } from "../deliver/targets.js";
import type { Base } from "../git/base.js";
import { askedOf } from "../report/asked.js";
import { decide } from "../state/decide/decide.js";
import type { ActivePlan, CommonRunPlan, SkipPlan, WorkPlan } from "../state/decide/plan.js";
import { withCurrentTips } from "../state/read/ticket-state.js";
import { hunkResultsIn, noteFeedbackHandled } from "../state/store/saved-ticket.js";
import type { SavedTicket } from "../state/ticket-state.js";
import { abortReason } from "../system/deadline.js";
import { updateRecord } from "../worktree/create.js";
import { agentFor, imageSaverFor } from "./agent/assignment.js";
import { type CommitSteps, commitAndDeliver } from "./commit.js";
import type { Job } from "./context.js";
import { finishTicket } from "./finish.js";
import { saveFoundFiles } from "./found-files.js";
import { Background } from "./people/background.js";
import { withLatestComment } from "./people/discussion.js";
import { runReport } from "./read-only.js";
import { countCiRun, countRepairOrRefuse, handOverStuckPull, uncountCiRunIfOutage } from "./repair.js";
import { agentFacts, type Outcome, outcomeOfError, pullRequestForResult, reasonOf } from "./result.js";
import { showFor } from "./show/show.js";
import { specFor } from "./spec.js";
import { defaultVerifyText } from "./verify-commands.js";

/** Carries out a plan. Everything that a ticket writes to git, to files and to GitHub starts here. */
export async function execute(plan: ActivePlan | SkipPlan, job: Job): Promise<Outcome> {
  if (plan.kind === "skip") {
    await handOverStuckPull(plan, job);
    return { reason: plan.reason, commit: plan.commit ?? null, pullRequest: pullRequestForResult(plan.pull ?? null) };
  }

  const { run, limits } = job;
  const ticket = plan.kind === "agent" ? await withLatestComment(job) : job.ticket;
  const saved = ticketToSave(plan, { ...job, ticket });
  const targetRefusal = await retargetPullForStack(saved.spec, plan.pull, run.github);
  if (targetRefusal) return { reason: targetRefusal };
  warnBeforeStart(plan, job);

  const { pull } = saved.published;
  const asked = askedOf(saved.spec, run.runtime.repo.host, run.runtime.secrets);
  const known = { asked, pullRequest: pullRequestForResult(pull), pullHead: pull?.head };
  const repairRefusal = await countRepairOrRefuse("checks", saved, run);
  if (repairRefusal) return { ...known, reason: repairRefusal };
  await countCiRun(job);

  try {
    const outcome = await workInWorktree(plan, saved, job);
    await uncountCiRunIfOutage(outcome.reason, job);
    return { ...known, ...outcome };
  } catch (error) {
    return { ...known, reason: abortReason(limits.signal) ?? reasonOf(error) };
  }
}

/**
 * Builds what is saved with the worktree, from which a later command can go on with the ticket under the same rules.
 */
function ticketToSave(plan: CommonRunPlan, job: Job): SavedTicket {
  const { request, pull, isFresh, revertedBy } = plan;
  const tip = job.state.tips.remote?.commit ?? null;

  // Work that starts afresh replaces the pull request's commits instead of adding to them.
  const published = { tip, pull: isFresh ? null : pull };
  return { spec: specFor(plan, job), request, published, revertedBy };
}

function warnBeforeStart({ revertedBy }: CommonRunPlan, { ticket, state, run, reporter }: Job): void {
  const whyReadOnly = ticket.github?.pull?.whyReadOnly;
  if (whyReadOnly && deliveryRules(run.runtime.options).commits) {
    reporter.warn(`The pull request ${whyReadOnly}, so it gets a report and no commit.`);
  }

  const { otherPulls } = state;
  if (otherPulls.kind === "read" && otherPulls.personsPull) {
    const { author, url } = otherPulls.personsPull;
    reporter.warn(`${author} also has a pull request open for this issue: ${url}`);
  }

  if (revertedBy) {
    reporter.warn(
      `This ticket landed once, and ${revertedBy.slice(0, 12)} reverted it, so the agent works on it again. If you no longer want the change, close the ticket.`,
    );
  }
}

async function workInWorktree(plan: ActivePlan, saved: SavedTicket, job: Job): Promise<Outcome> {
  const { run, reporter } = job;
  const { deadline, memory, signal } = job.limits;
  const start = startOfNewBranch(plan, saved);
  await using branch = await openBranch(saved, run.runtime, { reporter, memory, signal }, start);

  const readBackground = new Background(saved.spec.ticket, job).giveTo;
  const agentLimits = { signal, deadline, saveImages: imageSaverFor(branch, run.github, signal), readBackground };
  const show = showFor(branch, plan, job);
  await using task = agentFor(branch, { isFresh: plan.isFresh, showFolder: show?.folder ?? null }, job, agentLimits);

  const tools = checkToolsOf(branch);
  const role = saved.spec.reviewer;
  const reviewer = role ? new Reviewer(role, tools, run.agents, task.conversation.meter, agentLimits) : null;
  const fixer = saved.spec.fix ? new Fixer(saved.spec.fix, tools, run.fixRuns) : null;
  const hunkProver = hunkProverFor(branch, run.verifier, fixer);
  const dynamic = new DynamicChecks(tools, run.verifier, reviewer, signal, deadline, hunkProver);
  const gate = new Gate(branch, dynamic, signal, fixer);
  const context = { branch, gate, show, github: run.github, reportDir: run.reportDir, hardStop: run.hardStop };

  let outcome: Outcome;
  try {
    const result = await carryOut(plan, { context, task, show }, job);
    await run.firstPush.wait();
    outcome = await finishTicket(context, result);
  } catch (error) {
    outcome = outcomeOfError(error);
  }
  await saveForNextRun(branch, task, outcome);

  const hasReviewerOption = (run.runtime.options.reviewer ?? NONE) !== NONE;
  if (plan.request.kind === "check" && hasReviewerOption && !outcome.reason) {
    reporter.warn("The `reviewer` was not asked, since `offshoot check` calls no model.");
  }

  const facts = { worktreePath: branch.workspace.worktree.path, isReviewOutage: reviewer?.hadOutage };
  return { ...facts, ...agentFacts(task, job.outputCheck), ...outcome };
}

function hunkProverFor(branch: TicketBranch, verifier: Verifier, fixer: Fixer | null): HunkProver | null {
  if (branch.spec.hunkProofMs === 0) return null;

  const saved = hunkResultsIn(branch.workspace.worktree.record);
  return new HunkProver(checkToolsOf(branch), verifier, fixer?.generated ?? new Set(), saved);
}

/** A new branch starts at the base. For a report on a pull request, it starts at that pull request's head. */
function startOfNewBranch(plan: ActivePlan, { spec, published }: SavedTicket): Base {
  if (plan.kind === "report" && published.pull) return { ref: null, commit: published.pull.head };
  return spec.base;
}

async function carryOut(
  firstPlan: ActivePlan,
  { context, task, show }: Pick<CommitSteps, "context" | "task" | "show">,
  job: Job,
): Promise<Delivered> {
  const { branch } = context;
  if (firstPlan.kind === "report") return runReport(branch, task, job.outputCheck);
  if (branch.spec.isVerifyDefault) job.reporter.warn(defaultVerifyText(branch.spec));

  const violation = await saveFoundFiles(context, job.state.saved?.spec.origin ?? null);
  if (violation) return delivered({}, violation);

  let plan: WorkPlan = firstPlan;
  if (mayHaveChangedSinceRead(branch, job)) plan = await decideAgain(job);
  if (plan.kind === "repair") plan = firstPlan;
  if (plan.kind === "skip") return delivered({}, plan.reason);
  if (plan.kind === "report") return runReport(branch, task, job.outputCheck);

  const { deadline, signal } = job.limits;
  const { queue, firstPush } = job.run;
  const queueAccess = queue && { queue, deadline, signal, permit: job.permit };
  const delivery = deliveryFor(context, queueAccess);
  try {
    return await commitAndDeliver(plan, {
      context,
      task,
      show,
      signal,
      delivery,
      firstPush,
      mayCallAgent: !plan.withoutAgent,
    });
  } finally {
    delivery.release?.();
  }
}

/**
 * Whether the branch may have changed since the plan was decided. Edits in an existing worktree may just have been
 * committed, or a person may have moved the branch.
 */
function mayHaveChangedSinceRead({ workspace, position, spec }: TicketBranch, { state }: Job): boolean {
  if (!workspace.worktree.isNew) return true;

  const expectedTip = state.tips.local?.commit ?? spec.base.commit;
  return position.tip !== expectedTip;
}

async function decideAgain(job: Job): Promise<WorkPlan> {
  const { ticket, stores, policy } = job.decisionInputs;
  const currentState = await withCurrentTips(job.state, ticket, stores);
  return decide(job.request, currentState, policy);
}

/** Saves the agent's notes and conversation, and records that the agent has dealt with the feedback. */
async function saveForNextRun(
  { repo, spec, workspace }: TicketBranch,
  task: AgentTask,
  outcome: Outcome,
): Promise<void> {
  // Through the notes, a stranger's text could reach a later agent that can change files.
  if (!outcome.reason && !spec.ticket.hasUntrustedText) await task.saveNotes();
  if (outcome.cleanup?.removed) return;

  await task.saveConversation();
  if (!task.conversation.hasFinished) return;

  // An error in saving the record is ignored: at worst, the next run gives the agent the same feedback once more.
  const notes = noteFeedbackHandled(workspace.worktree.record);
  if (notes) await updateRecord(repo, workspace.worktree, notes).catch(() => {});
}
