import { type CheckFailure, failuresOf } from "../checks/check.js";
import { diffOfFiles } from "../checks/diff.js";
import type { CheckedCommit } from "../checks/gate.js";
import { runStaticChecks } from "../checks/static.js";
import type { AgentTask } from "../claude/task.js";
import { toolsDenied } from "../claude/verdict.js";
import type { Reason } from "../contract/result.js";
import { listed } from "../contract/wording.js";
import type { Delivered, Delivery, DeliveryContext, Stopped, WorkReport } from "../deliver/delivery.js";
import { delivered, stopped } from "../deliver/delivery.js";
import { treeOf } from "../git/refs.js";
import { readTrailers } from "../git/trailers.js";
import { abortReason } from "../system/deadline.js";
import { marked } from "../workspace/mark.js";
import type { Workspace } from "../workspace/workspace.js";
import { type AttemptRules, attemptUntilChecked } from "./attempts.js";
import { reasonOf } from "./result.js";
import { type ResumeState, resume } from "./resume.js";
import { deliverUnfinished, saveUnfinished } from "./unfinished.js";

const MOST_MERGES = 20;
const AFTER_MERGE = "Other people's or tickets' commits have been merged into the worktree.";

export interface CommitSteps {
  context: DeliveryContext;
  task: AgentTask;
  delivery: Delivery;
  signal: AbortSignal;
}

/** Takes a ticket from whatever earlier runs left to a delivered commit, or else to a saved checkpoint. */
export async function commitAndDeliver(steps: CommitSteps): Promise<Delivered> {
  const { context, task, delivery } = steps;
  const earlier = await resume(context);
  task.conversation.summary = earlier.summary;
  if (earlier.kind === "refused") return delivered({}, earlier.reason);

  const outcome = await checkAndDeliver(steps, earlier).catch((error: unknown) => stopped(reasonOf(error)));
  if (outcome.kind === "delivered") return outcome;
  await saveUnfinished(context, outcome.reason);
  if (outcome.reason.code === "no-change") return delivered({}, outcome.reason);
  return deliverUnfinished(context, delivery, workReport(steps), outcome.reason);
}

/** Whenever other commits get in the way, on the branch or the base, they are merged in and the whole is checked again. */
async function checkAndDeliver(steps: CommitSteps, earlier: ResumeState): Promise<Delivered | Stopped> {
  const { workspace } = steps.context;
  const failure = earlier.kind === "outdated" ? await workspace.mergeBase(workspace.spec.base.commit) : null;
  if (failure) return stopped(failure);

  for (let merges = earlier.kind === "outdated" ? 1 : 0; merges <= MOST_MERGES; merges++) {
    const checked =
      merges === 0 && earlier.kind === "checked"
        ? earlier
        : await attemptUntilChecked(steps.task, attemptRules(steps, merges));
    if (checked.kind === "stopped") return checked;
    if (checked !== earlier) {
      workspace.reporter.step("deliver", `commit to ${workspace.spec.branch}`);
      if (!(await workspace.save(checked.work))) continue;
    }
    const outcome = await steps.delivery.deliver(checked.work, workReport(steps));
    if (outcome.kind !== "behind") return outcome;
    const conflict = await (outcome.isBase ? workspace.mergeBase(outcome.commit) : workspace.mergeIn(outcome.commit));
    if (conflict) return stopped(conflict);
  }
  return stopped({
    code: "conflict",
    message: "Other commits kept arriving first. Run the ticket again when they have stopped.",
  });
}

/** After a merge, the agent is called only if that conflicts or the checks fail. */
function attemptRules({ context, task, signal }: CommitSteps, merges: number): AttemptRules<CheckedCommit> {
  const { workspace, gate } = context;
  const { conflicts, reporter, runtime } = workspace;
  const message = `${AFTER_MERGE} They conflict with this work in: ${listed(conflicts, 30)}. Resolve that and remove any conflict markers, keeping what both sides meant.`;
  if (merges > 0 && conflicts.length > 0)
    reporter.emit({ type: "check", name: "conflicts", passed: false, detail: message });
  return {
    // A ticket that has merged the base once, and is overtaken again, has done nothing wrong.
    mostAttempts: runtime.options.attempts + Math.max(0, merges - 1),
    failures: conflicts.length > 0 ? [{ code: "conflict", message }] : [],
    checksFirst: merges > 0,
    check: async ({ isAfterAgent, earlier }) => {
      const files = await workspace.snapshot();
      reporter.step("checks");
      const isEmpty =
        (await isUnchanged(workspace, files.tree)) &&
        failuresOf(await runStaticChecks(await diffOfFiles(workspace, files))).length === 0;
      const verdict = isEmpty
        ? stopped(whyUnchanged(task, earlier))
        : await gate.checkFiles(files, task.conversation.summary, isAfterAgent);
      const reason = abortReason(signal);
      if (reason) return stopped(reason);
      if (verdict.kind !== "failed" || isAfterAgent) return verdict;
      return {
        ...verdict,
        failures: verdict.failures.map((each) => ({ ...each, message: `${AFTER_MERGE} ${each.message}` })),
      };
    },
  };
}

/**
 * Whether the files are those of the base, but for the status that an earlier round may have set; or, where a person
 * has asked for more, those that the pull request has already.
 */
async function isUnchanged(workspace: Workspace, tree: string): Promise<boolean> {
  const { spec, repo, start, fork } = workspace;
  const isAsPushed = start === spec.pullHead && spec.ticket.isRequested && tree === (await treeOf(repo.git, start));
  if (isAsPushed && (await readTrailers(repo.git, start)).trailers?.kind !== "checkpoint") return true;
  const original = await treeOf(repo.git, fork);
  return tree === original || (spec.path !== null && tree === (await marked(workspace, original)));
}

function whyUnchanged({ conversation }: AgentTask, [earlier]: readonly CheckFailure[]): Reason {
  if (earlier)
    return { code: earlier.code, message: `The agent gave up its work after this check failed: ${earlier.message}` };
  if (conversation.deniedTools.size > 0) return toolsDenied([...conversation.deniedTools]);
  return {
    code: "no-change",
    message: "The agent changed nothing, so there is nothing to deliver. Its summary may say why.",
  };
}

function workReport({ task, context }: CommitSteps): WorkReport {
  const { summary, meter } = task.conversation;
  return { summary, costUsd: meter.costUsd, checks: context.workspace.reporter.collected.checks };
}
