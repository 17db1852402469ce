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
import { baseBusy } from "../deliver/merge.js";
import { deliverStopped } from "../deliver/stopped.js";
import { mergeTrees } from "../git/history/history.js";
import { againIfPruned } from "../git/refs/pins.js";
import { online } from "../git/remote/online.js";
import type { CommitPlan, Start } from "../state/decide/plan.js";
import { type Stop, safeSubject } from "../state/store/message.js";
import { whyStopped } from "./agent/assignment.js";
import { attemptUntilChecked } from "./agent/attempts.js";
import { type AttemptStart, attemptRules, type RoundSteps } from "./agent/check-round.js";
import { recheck } from "./earlier-work.js";
import { reasonOf } from "./result.js";
import { prepareBranch } from "./start.js";
import { saveUnfinished } from "./unfinished.js";
import { WipPusher } from "./wip.js";

const MOST_MERGES = 20;

const KEPT_ARRIVING: Reason = {
  code: "conflict",
  message: "Other commits kept arriving first. Run the ticket again when they have stopped.",
};

export interface CommitSteps extends RoundSteps {
  delivery: Delivery;
}

/** What the work on the branch needs first. */
type Need =
  { kind: "agent" } | { kind: "unchecked"; failures: CheckFailure[] } | { kind: "checked"; work: CheckedCommit };

/** Takes a ticket from whatever earlier runs left to a delivered commit, or else to a saved checkpoint. */
export async function commitAndDeliver(plan: CommitPlan, steps: CommitSteps): Promise<Delivered> {
  const { context, task, delivery } = steps;
  const { branch, gate } = context;
  await prepareBranch(branch, plan.from);
  if (plan.kind === "refuse") return delivered({}, plan.reason);

  gate.recall(plan.earlier);
  task.conversation.summary = plan.kind === "agent" ? "" : plan.summary;
  const need = await needOf(plan, context);
  if (need.kind === "refused") return delivered({}, need.reason);

  const outcome = await checkAndDeliver(steps, need, plan.from.base).catch((error: unknown) =>
    stopped(reasonOf(error)),
  );
  if (outcome.kind === "delivered") return outcome;

  const reason = whyStopped(outcome.reason, task, branch.spec, branch.repo);
  await saveUnfinished(context, stopFor(reason, steps), branch.spec.origin);
  return deliverStopped(context, delivery, workReport(steps), reason);
}

async function needOf(plan: CommitPlan, context: DeliveryContext): Promise<Need | { kind: "refused"; reason: Reason }> {
  if (plan.kind === "deliver") return recheck(context, plan.summary);
  return plan.kind === "check" ? { kind: "unchecked", failures: [] } : { kind: "agent" };
}

/** Whenever other commits get in the way, on the branch or the base, they are merged in and the whole is checked again. */
async function checkAndDeliver(steps: CommitSteps, need: Need, base: Start["base"]): Promise<Delivered | Stopped> {
  const { branch, gate } = steps.context;
  await using wip = new WipPusher(steps.context);
  const before = branch.position.tip;
  const obstacle = need.kind === "checked" ? null : await catchUpWithBase(steps.context, base);
  if (obstacle) return obstacle;

  // What the checks found is about the files from before that merge.
  const hasMerged = need.kind === "unchecked" && branch.position.tip !== before;
  for (let merges = hasMerged ? 1 : 0; merges <= MOST_MERGES; merges++) {
    const leak = await gate.checkHistory();
    if (leak) return delivered({}, leak);

    const next: Need = merges === 0 ? need : { kind: "unchecked", failures: [] };
    const checked = next.kind === "checked" ? next : await commitChecked(steps, startOf(next, merges), wip);
    if (checked.kind === "stopped") return checked;
    if (checked.kind === "moved") continue;

    const outcome = await steps.delivery.deliver(checked.work, workReport(steps));
    if (outcome.kind !== "behind") return outcome;

    // The branch is left at its checked commit, so that a rerun needs no model.
    if (merges === MOST_MERGES && outcome.isBase) return stopped(baseBusy(branch.spec.baseName, merges));
    const refusal = await mergeWhatCameFirst(steps.context, outcome, wip);
    if (refusal) return refusal;
  }
  return stopped(KEPT_ARRIVING);
}

function startOf(need: Exclude<Need, { kind: "checked" }>, merges: number): AttemptStart {
  if (need.kind === "agent") return { checksFirst: false, merges, failures: [] };
  return { checksFirst: true, merges, failures: need.failures };
}

/** Null if the work can go on. */
async function catchUpWithBase(
  { branch, gate }: DeliveryContext,
  how: Start["base"],
): Promise<Delivered | Stopped | null> {
  const { tip, fork, base, conflicts } = branch.position;
  if (how === "leave" || fork === base || conflicts.length > 0) return null;

  if (how === "merge-if-conflicting") {
    const trial = await mergeTrees(online(branch.repo), tip, base);
    if (trial.conflicts.length > 0) await branch.mergeIn(base);
    return null;
  }

  // A branch that has to be rewritten is easier to rewrite without a new merge.
  const leak = await gate.checkHistory();
  if (leak) return delivered({}, leak);

  const merge = await mergeBaseInto(branch, base);
  // Work that needs commits which the base has dropped can stay on its branch, but never land.
  return merge.kind === "refused" && branch.spec.target.movesBase ? stopped(merge.reason) : null;
}

/** Null if the work can go on. */
async function mergeWhatCameFirst({ branch }: DeliveryContext, other: Behind, wip: WipPusher): Promise<Stopped | null> {
  if (!other.isBase) {
    await branch.mergeIn(other.commit);
    return null;
  }

  await wip.push();
  const merge = await mergeBaseInto(branch, other.commit);
  return merge.kind === "refused" ? stopped(merge.reason) : null;
}

/** Runs the attempts, and puts the checked commit on the branch. `moved` means that somebody's commit had to be merged with it. */
async function commitChecked(
  steps: CommitSteps,
  start: AttemptStart,
  wip: WipPusher,
): Promise<{ kind: "checked"; work: CheckedCommit } | { kind: "moved" } | Stopped> {
  const { branch } = steps.context;
  const rules = await attemptRules(steps, start);
  const checked = await attemptUntilChecked(steps.task, {
    ...rules,
    beforeRetry: (reason) => wip.push(stopFor(reason, steps)),
    check: (round) => againIfPruned(branch.repo, () => rules.check(round)),
  });
  if (checked.kind === "stopped") return checked;

  branch.reporter.step("deliver", `commit to ${branch.spec.branch}`);
  return (await branch.save(checked.work)) ? checked : { kind: "moved" };
}

/** The summary and the subject are kept for work that may yet pass without its agent. */
function stopFor({ code, message }: Reason, { task, context }: CommitSteps): Stop {
  const { summary, subject, hasFinished } = task.conversation;
  const proposed = subject ? safeSubject(subject, context.branch.runtime.secrets) : undefined;
  const { rejected } = context.gate;
  return { code, message, summary: hasFinished || task.attempts === 0 ? summary : undefined, proposed, rejected };
}

function workReport({ task }: CommitSteps): WorkReport {
  const { summary, meter } = task.conversation;
  return { summary, costUsd: meter.costUsd };
}
