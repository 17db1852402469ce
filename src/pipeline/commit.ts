import type { TicketBranch } from "../branch/branch.js";
import { mergeBaseInto } from "../branch/merge-base.js";
import type { CheckFailure } from "../checks/check.js";
import type { CheckedCommit } from "../checks/gate.js";
import type { Reason } from "../contract/result.js";
import {
  type Behind,
  type Delivered,
  type Delivery,
  type DeliveryContext,
  delivered,
  type Stopped,
  stopped,
  type WorkReport,
} from "../deliver/delivery.js";
import type { FirstPush } from "../deliver/first-push.js";
import { baseBusyReason } from "../deliver/merge.js";
import { deliverStopped } from "../deliver/stopped.js";
import { mergeTrees } from "../git/history/history.js";
import { retryIfPruned } from "../git/refs/pins.js";
import { gitWithRemoteAccess } from "../git/remote/online.js";
import { isFailure } from "../state/decide/next-record.js";
import type { BranchPreparation, CommitPlan } from "../state/decide/plan.js";
import { type Stop, safeSubject } from "../state/store/message.js";
import { attemptUntilChecked } from "./agent/attempts.js";
import { type AttemptContext, attemptRules } from "./agent/check-attempt.js";
import { whyStopped } from "./agent/how-to-answer.js";
import { CheckpointPusher } from "./checkpoint-pusher.js";
import { recheck } from "./earlier-work.js";
import { reasonOf } from "./result.js";
import { pushFirstOnSignal, saveStopped } from "./save-first.js";
import type { Show } from "./show/show.js";
import { prepareBranch } from "./start.js";

const MAX_MERGES = 20;

const TOO_MANY_MERGES: Reason = {
  code: "conflict",
  message:
    "Other commits kept arriving before the work could be delivered. Run the ticket again when they have stopped.",
};

export interface CommitSteps extends AttemptContext {
  delivery: Delivery;
  firstPush: FirstPush;
  show: Show | null;
}

/** How far the work on the branch has got: it needs the agent, it needs the checks, or it is ready to deliver. */
type Stage =
  { kind: "agent" } | { kind: "unchecked"; failures: CheckFailure[] } | { kind: "checked"; work: CheckedCommit };

/**
 * `moved` means that the work passed the checks, but somebody else had added a commit to the branch meanwhile. The two
 * were merged, and the result must be checked again.
 */
type CommitResult = { kind: "checked"; work: CheckedCommit } | { kind: "moved" } | Stopped;

/** Takes a ticket from whatever earlier runs left to a delivered commit, or else to a saved checkpoint. */
export async function commitAndDeliver(plan: CommitPlan, steps: CommitSteps): Promise<Delivered> {
  const { context, task, delivery, firstPush } = steps;
  const { branch, gate } = context;
  await prepareBranch(branch, plan.from);
  if (plan.kind === "refuse") return delivered({}, plan.reason);

  gate.loadEarlierResults(plan.earlier);
  task.conversation.summary = plan.kind === "agent" ? "" : plan.summary;
  const stage = await firstStage(plan, steps);
  if (stage.kind === "refused") return delivered({}, stage.reason);

  using _expected = firstPush.expect(branch);
  const asStopped = (error: unknown): Stopped => stopped(reasonOf(error));
  const outcome = await checkAndDeliver(steps, stage, plan.from.base).catch(asStopped);
  delivery.expectWork?.(false);
  await steps.show?.folder.save();
  if (outcome.kind === "delivered") return outcome;

  const reason = whyStopped(outcome.reason, task, branch.spec, branch.repo);
  await saveStopped(context, stopFor(reason, steps), firstPush);

  // The work failed before too. Pushing it again after each move of the base would only start CI and notify people.
  // A reviewer's rejection is pushed, so that no later run pays for the same review.
  const failsAgain = isFailure(reason, task.attempts) && reason.code !== "review-rejected";
  if (plan.withoutAgent && failsAgain) return delivered({}, plan.withoutAgent);
  return await deliverStopped(context, delivery, workReport(steps), reason);
}

async function firstStage(
  plan: CommitPlan,
  { context, signal }: CommitSteps,
): Promise<Stage | { kind: "refused"; reason: Reason }> {
  if (plan.kind === "deliver") return recheck(context, plan.summary, signal);
  if (plan.kind === "check") return { kind: "unchecked", failures: [] };
  return { kind: "agent" };
}

/** Brings the branch up to date with the base, and then checks and delivers the work. */
async function checkAndDeliver(
  steps: CommitSteps,
  stage: Stage,
  base: BranchPreparation["base"],
): Promise<Delivered | Stopped> {
  const { branch } = steps.context;
  await using pusher = new CheckpointPusher(steps.context);

  const tipBefore = branch.position.tip;
  if (stage.kind !== "checked") {
    const ending = await catchUpWithBase(steps.context, base);
    if (ending) return ending;
  }

  // If merging the base has changed the branch, the failures that were found before may no longer apply, so they are
  // dropped.
  if (stage.kind === "unchecked" && branch.position.tip !== tipBefore) {
    return await deliverUntilCurrent(steps, { stage: { kind: "unchecked", failures: [] }, merges: 1 }, pusher);
  }
  return await deliverUntilCurrent(steps, { stage, merges: 0 }, pusher);
}

/**
 * Checks and delivers the work.
 * Whenever other commits reach the branch or the base first, merges them and starts over.
 */
async function deliverUntilCurrent(
  steps: CommitSteps,
  start: { stage: Stage; merges: number },
  pusher: CheckpointPusher,
): Promise<Delivered | Stopped> {
  const { branch, gate } = steps.context;
  let { stage } = start;

  for (let merges = start.merges; merges <= MAX_MERGES; merges++) {
    const leak = await gate.findSecretsInHistory();
    if (leak) return delivered({}, leak);

    const committed = await commitCheckedWork(steps, stage, merges, pusher);
    if (committed.kind === "stopped") return committed;

    // The loop repeats only after other commits have been merged in, so the next pass must run the checks again.
    stage = { kind: "unchecked", failures: [] };
    if (committed.kind === "moved") continue;

    const outcome = await showAndDeliver(steps, committed.work, { isFirstTry: merges === start.merges });
    if (outcome.kind !== "behind") return outcome;

    // On the last try, the newer base is not merged in. The branch then stays at a commit that has passed the checks,
    // which a later run can deliver without calling the agent.
    if (merges === MAX_MERGES && outcome.isBase) return stopped(baseBusyReason(branch.spec.baseName, merges));

    const refusal = await mergeNewerCommit(branch, outcome, pusher);
    if (refusal) return refusal;
  }
  return stopped(TOO_MANY_MERGES);
}

/** Runs `show` before the delivery, so that a pull request has what it shows. */
async function showAndDeliver(
  steps: CommitSteps,
  work: CheckedCommit,
  { isFirstTry }: { isFirstTry: boolean },
): ReturnType<Delivery["deliver"]> {
  const { context, delivery, show, firstPush } = steps;
  await using _onSignal = pushFirstOnSignal(context.branch, work, firstPush);

  if (isFirstTry || !context.branch.spec.target.movesBase) {
    await show?.run(work);
    return await delivery.deliver(work, workReport(steps));
  }

  // Other tickets may be waiting for one that the merge queue has sent back, so that one lands first.
  const outcome = await delivery.deliver(work, workReport(steps));
  if (outcome.kind !== "delivered") return outcome;

  delivery.release?.();
  await show?.run(work);
  return outcome;
}

/** Merges the base into the branch, if the plan asks for that. Returns how the ticket ends, or null if it can go on. */
async function catchUpWithBase(
  { branch, gate }: DeliveryContext,
  how: BranchPreparation["base"],
): Promise<Delivered | Stopped | null> {
  const { tip, fork, base, conflicts } = branch.position;
  if (how === "leave" || fork === base || conflicts.length > 0) return null;

  if (how === "merge-if-conflicting") {
    const trial = await mergeTrees(gitWithRemoteAccess(branch.repo), tip, base);
    if (trial.conflicts.length > 0) await branch.mergeIn(base);
    return null;
  }

  // Secrets are looked for before the base is merged. To remove one, the user must rebase the branch, which is harder
  // once it has a merge commit.
  const leak = await gate.findSecretsInHistory();
  if (leak) return delivered({}, leak);

  // The merge is refused if the work needs commits that were removed from the base. That stops the ticket only with
  // `deliver: merge`, since the work can still be delivered as a branch.
  const merge = await mergeBaseInto(branch, base);
  if (merge.kind === "refused" && branch.spec.target.movesBase) return stopped(merge.reason);
  return null;
}

/** Merges the commit that reached the remote branch or the base first. Returns why the ticket stops, or null. */
async function mergeNewerCommit(
  branch: TicketBranch,
  newer: Behind,
  pusher: CheckpointPusher,
): Promise<Stopped | null> {
  if (!newer.isBase) {
    await branch.mergeIn(newer.commit);
    return null;
  }

  await pusher.push();
  const merge = await mergeBaseInto(branch, newer.commit);
  if (merge.kind === "refused") return stopped(merge.reason);
  return null;
}

/** Makes attempts until the work passes the checks, and puts the checked commit on the branch. */
async function commitCheckedWork(
  steps: CommitSteps,
  stage: Stage,
  merges: number,
  pusher: CheckpointPusher,
): Promise<CommitResult> {
  if (stage.kind === "checked") return stage;

  const { branch } = steps.context;
  const failures = stage.kind === "unchecked" ? stage.failures : [];
  const rules = await attemptRules(steps, { checksFirst: stage.kind === "unchecked", merges, failures });
  const checked = await attemptUntilChecked(steps.task, {
    ...rules,
    beforeRetry: (reason) => pusher.push(stopFor(reason, steps)),
    check: async (request) => {
      // The checks may take long, and the agent is not called again if the run is killed after they have passed.
      await steps.show?.folder.save();

      steps.delivery.expectWork?.(true);
      const verdict = await retryIfPruned(branch.repo, () => rules.check(request));
      if (verdict.kind !== "checked") steps.delivery.expectWork?.(false);
      return verdict;
    },
  });
  if (checked.kind === "stopped") return checked;

  branch.reporter.step("deliver", `commit to ${branch.spec.branch}`);
  const isSavedWithoutMerge = await branch.save(checked.work);
  if (!isSavedWithoutMerge) return { kind: "moved" };
  return checked;
}

/**
 * Builds what a checkpoint's commit message records. That includes the agent's summary and proposed subject, since a
 * later run may deliver the work without calling an agent.
 */
function stopFor({ code, message }: Reason, { task, context }: CommitSteps): Stop {
  const { summary, subject, hasFinished } = task.conversation;
  const stop: Stop = { code, message, rejected: context.gate.rejected, hunks: context.gate.hunkProver?.trailer };

  // The last words of an agent that was interrupted are not a summary of the work.
  if (hasFinished || task.attempts === 0) stop.summary = summary;
  if (subject) stop.proposed = safeSubject(subject, context.branch.runtime.secrets);
  return stop;
}

function workReport({ task }: CommitSteps): WorkReport {
  const { summary, meter } = task.conversation;
  return { summary, costUsd: meter.costUsd };
}
