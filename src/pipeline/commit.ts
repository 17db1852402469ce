import type { CheckedCommit } from "../checks/gate.js";
import { secretsInHistory } from "../checks/secrets-in-history.js";
import type { Reason } from "../contract/result.js";
import { personsPull } from "../contract/ticket.js";
import { deleteTicketBranch } from "../deliver/branch.js";
import type { Delivered, Delivery, DeliveryContext, Stopped, WorkReport } from "../deliver/delivery.js";
import { delivered, stopped } from "../deliver/delivery.js";
import { baseBusy } from "../deliver/merge.js";
import { changesNothing } from "../git/history/history.js";
import { againIfPruned } from "../git/refs/pins.js";
import { type Stop, safeSubject } from "../workspace/message.js";
import { whyStopped } from "./assignment.js";
import { attemptUntilChecked } from "./attempts.js";
import { attemptRules, type Beginning, type RoundSteps } from "./check-round.js";
import { mustMergeBase, type ResumeState } from "./earlier-work.js";
import { reasonOf } from "./result.js";
import { resume } from "./resume.js";
import { deliverUnfinished, saveUnfinished } from "./unfinished.js";
import { WipPusher } from "./wip.js";

const MOST_MERGES = 20;

export interface CommitSteps extends RoundSteps {
  delivery: Delivery;
}

/** Takes a ticket from whatever earlier runs left to a delivered commit, or else to a saved checkpoint. */
export async function commitAndDeliver(steps: CommitSteps): Promise<Delivered> {
  const { context, task, delivery } = steps;
  const earlier = await resume(context);
  task.conversation.summary = earlier.summary;
  if (earlier.kind === "refused") return delivered({}, earlier.reason);

  const outcome = await checkAndDeliver(steps, earlier).catch((error: unknown) => stopped(reasonOf(error)));
  if (outcome.kind === "delivered") return outcome;
  const reason = whyStopped(outcome.reason, task, context.workspace);
  await saveUnfinished(context, stopFor(reason, steps), context.workspace.spec.origin);
  const isAtPullHead = context.workspace.start === context.workspace.spec.pullHead;
  if (reason.code === "no-change" && !isAtPullHead) return endUnchanged(context, reason);
  return deliverUnfinished(context, delivery, workReport(steps), reason);
}

/** Whenever other commits get in the way, on the branch or the base, they are merged in and the whole is checked again. */
async function checkAndDeliver(steps: CommitSteps, earlier: ResumeState): Promise<Delivered | Stopped> {
  const { workspace } = steps.context;
  await using wip = new WipPusher(steps.context);
  const { start, fork, base, conflicts } = workspace;
  const isRecheck = earlier.kind === "needs-checks";
  const { spec } = workspace;
  const staysAsItIs = spec.ticket.steered === "check" && spec.delivery !== "merge" && !mustMergeBase(spec);
  const wantsBase = (isRecheck && !staysAsItIs) || (earlier.kind === "needs-agent" && earlier.mergesBase);
  const mergesBase = wantsBase && fork !== base && conflicts.length === 0;
  // A branch that has to be rewritten is easier to rewrite without a new merge.
  const earlierLeak = mergesBase && (await secretsInHistory(workspace));
  if (earlierLeak) return delivered({}, earlierLeak);
  const failure = mergesBase && (await workspace.mergeBase(base));
  // Work that needs commits which the base has dropped can stay on its branch, but never land.
  if (failure && workspace.spec.delivery === "merge") return stopped(failure);

  for (let merges = isRecheck && workspace.start !== start ? 1 : 0; merges <= MOST_MERGES; merges++) {
    const leak = await secretsInHistory(workspace);
    if (leak) return delivered({}, leak);
    const failures = isRecheck && merges === 0 ? earlier.failures : [];
    const beginning = { checksFirst: isRecheck || merges > 0, merges, failures };
    const checked = merges === 0 && earlier.kind === "checked" ? earlier : await attempt(steps, beginning, wip);
    if (checked.kind === "stopped") return checked;
    if (checked !== earlier) {
      workspace.reporter.step("deliver", `commit to ${workspace.spec.branch}`);
      if (!(await workspace.save(checked.work))) continue;
    }
    const outcome = await steps.delivery.deliver(checked.work, workReport(steps));
    if (outcome.kind !== "behind") return outcome;
    // The branch is left at its checked commit, so that a rerun needs no model.
    if (merges === MOST_MERGES && outcome.isBase) return stopped(baseBusy(workspace.spec.baseName, merges));
    if (outcome.isBase) await wip.push();
    const conflict = await (outcome.isBase ? workspace.mergeBase(outcome.commit) : workspace.mergeIn(outcome.commit));
    if (conflict) return stopped(conflict);
  }
  return stopped({
    code: "conflict",
    message: "Other commits kept arriving first. Run the ticket again when they have stopped.",
  });
}

async function attempt(
  steps: CommitSteps,
  beginning: Beginning,
  wip: WipPusher,
): Promise<{ kind: "checked"; work: CheckedCommit } | Stopped> {
  const rules = await attemptRules(steps, beginning);
  return attemptUntilChecked(steps.task, {
    ...rules,
    beforeRetry: (reason) => wip.push(stopFor(reason, steps)),
    check: (round) => againIfPruned(steps.context.workspace.repo, () => rules.check(round)),
  });
}

/** The summary and the subject are kept for work that may yet pass without its agent. */
function stopFor({ code, message }: Reason, { task, context }: CommitSteps): Stop {
  const { summary, subject, hasFinished } = task.conversation;
  const proposed = subject ? safeSubject(subject, context.workspace.runtime.secrets) : undefined;
  const rejected = context.gate.rejected;
  return { code, message, summary: hasFinished || task.attempts === 0 ? summary : undefined, proposed, rejected };
}

/** A branch that only ever held the agent's question has served its purpose. */
async function endUnchanged(context: DeliveryContext, reason: Reason): Promise<Delivered> {
  const { repo, spec, start, fork } = context.workspace;
  const since = spec.pullHead && personsPull(spec.ticket) ? spec.pullHead : fork;
  const isOwnPull = spec.pullHead !== null && since === fork;
  if (start === since || isOwnPull || !(await changesNothing(repo.git, `${since}..${start}`)))
    return delivered({}, reason);
  await deleteTicketBranch(context, { id: start });
  return { ...delivered({ commit: null, files: [], diffSize: null }, reason), cleanup: { mergedTip: start } };
}

function workReport({ task }: CommitSteps): WorkReport {
  const { summary, meter } = task.conversation;
  return { summary, costUsd: meter.costUsd };
}
