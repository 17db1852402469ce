import { DynamicChecks } from "../checks/dynamic.js";
import { Gate } from "../checks/gate.js";
import { Reviewer } from "../checks/review.js";
import { messageOf } from "../contract/errors.js";
import { NONE } from "../contract/options/options.js";
import type { Cleanup, Reason, TicketResult } from "../contract/result.js";
import { personsPull, type Ticket, textHash } from "../contract/ticket.js";
import type { TicketSpec } from "../contract/ticket-spec.js";
import { BranchDelivery } from "../deliver/branch.js";
import type { Delivered, Delivery, DeliveryContext } from "../deliver/delivery.js";
import { MergeDelivery, type Queued } from "../deliver/merge.js";
import { PullRequestDelivery } from "../deliver/pull/pull-request.js";
import { runUrlOf } from "../github/repo-id.js";
import { commandLogs } from "../report/command-logs.js";
import { Reporter } from "../report/reporter.js";
import { deleteWip, wipRef } from "../state/store/wip.js";
import { abortReason, stopwatch } from "../system/deadline.js";
import { cleanUp } from "../workspace/clean-up.js";
import { openWorkspace } from "../workspace/open.js";
import { stays } from "../worktree/cleanup/cleanup.js";
import { claimBranch } from "../worktree/record.js";
import { agentFor, imageSaverFor } from "./assignment.js";
import { commitAndDeliver } from "./commit.js";
import type { RunContext, TicketInputs } from "./context.js";
import { copyLeftOutToReport, warnOfLeftOut } from "./left-out/tell-user.js";
import { startLimits, type TicketLimits } from "./limits.js";
import { report, withoutClaims } from "./read-only.js";
import { handOverIfFailed, permitRepair } from "./repair.js";
import { destinationOf, resolveTicket } from "./resolve.js";
import { agentFacts, announce, branchFacts, failedBy, type Outcome, reasonOf, ticketResult } from "./result.js";
import { markFeedbackHeard } from "./spec.js";
import type { StatusComment } from "./status-comment.js";
import { defaultVerifyText } from "./verify-commands.js";

/** One ticket, from its text to its result. It never throws: every ending is a result. */
export async function runTicket(ticket: Ticket, run: RunContext, inputs: TicketInputs): Promise<TicketResult> {
  const startedAt = new Date().toISOString();
  const elapsed = stopwatch();
  const comment = await statusCommentFor(ticket, run);
  const reporter = new Reporter(
    (event) => {
      const shown = inputs.outputCheck ? withoutClaims(event) : event;
      if (shown) run.emit({ ...shown, ticket: ticket.id });
      if (event.type === "step") comment?.onStep(event.step);
    },
    commandLogs(run, ticket.id),
  );
  const { title, file, github } = ticket;
  reporter.emit({ type: "ticket_started", title, origin: { textHash: textHash(ticket), file, github } });
  reporter.warn(...ticket.warnings);

  const outcome = await workOn(ticket, run, inputs, reporter).catch(failedBy);
  const facts = { ...outcome, startedAt };
  const resultOf = (reason: Reason | null): TicketResult =>
    ticketResult(
      ticket,
      { ...facts, ...reporter.collected, reason, durationMs: elapsed() },
      run.runtime.secrets,
      run.agents.budget,
    );
  const reason = comment ? await comment.end(resultOf(outcome.reason), outcome.pullHead ?? null, reporter) : null;
  await handOverIfFailed(ticket, resultOf(outcome.reason), run.github, reporter);
  return announce(run.emit, resultOf(reason ?? outcome.reason));
}

async function workOn(ticket: Ticket, run: RunContext, inputs: TicketInputs, reporter: Reporter): Promise<Outcome> {
  const { repo, options } = run.runtime;
  using limits = startLimits(options, run.signal);
  // A fetch that was stopped fails too, and the cause is what stopped it.
  const failed = (error: unknown): Outcome => ({ reason: abortReason(limits.signal) ?? reasonOf(error) });
  const destination = destinationOf(ticket, options, run.agents.catalog);
  const branch = destination.delivery === "report" ? null : destination.branch;
  await using claim = run.claim ?? (await claimBranch(repo, destination.branch));
  if (!claim)
    return { branch, reason: { code: "busy", message: "Another run in this clone is working on this ticket." } };

  const spec = await resolveTicket(ticket, { ...destination, place: inputs.place }, run, reporter, limits.signal).catch(
    failed,
  );
  if ("reason" in spec) return { branch, ...spec };
  const known = { branch, pullRequest: spec.pullRequest, pullHead: spec.pullHead };
  const refusal = ticket.github?.pull?.repair === "checks" && (await permitRepair(ticket, run));
  if (refusal) return { ...known, reason: refusal };
  return { ...known, ...(await workInWorktree(spec, run, { ...inputs, reporter, limits }).catch(failed)) };
}

type Inputs = TicketInputs & { reporter: Reporter; limits: TicketLimits };

async function workInWorktree(spec: TicketSpec, run: RunContext, inputs: Inputs): Promise<Outcome> {
  const { reporter, limits } = inputs;
  const { deadline, memory, signal } = limits;
  await using workspace = await openWorkspace(spec, run.runtime, { reporter, memory });
  const forAgents = { signal, deadline, saveImages: imageSaverFor(workspace, run.github, signal) };
  await using task = agentFor(workspace, run, inputs, forAgents);
  const reviewer = spec.reviewer
    ? new Reviewer(spec.reviewer, workspace, run.agents, task.conversation.meter, forAgents)
    : null;
  if (spec.isVerifyDefault && spec.delivery !== "report") reporter.warn(defaultVerifyText(spec));
  const context = {
    workspace,
    gate: new Gate(workspace, new DynamicChecks(workspace, run.verifier, reviewer, signal, deadline), signal),
    github: run.github,
    reportDir: run.reportDir,
    hardStop: run.hardStop,
  };
  const queued = run.queue && { queue: run.queue, deadline, signal, permit: inputs.permit };
  const work =
    spec.delivery === "report"
      ? report(workspace, task, inputs.outputCheck)
      : commitAndDeliver({ context, task, signal, delivery: deliveryFor(context, queued) });
  const outcome = await work.then((result) => finish(context, result)).catch(failedBy);
  if (!outcome.reason) await task.keepNotes();
  if (!outcome.cleanup?.removed) await task.keepConversation();
  if (!outcome.cleanup?.removed && task.conversation.hasFinished) await markFeedbackHeard(workspace);
  const hasReviewer = (run.runtime.options.reviewer ?? NONE) !== NONE;
  if (spec.ticket.steered === "check" && hasReviewer && !outcome.reason)
    reporter.warn("The `reviewer` was not asked, since `check` calls no model.");
  return { worktreePath: workspace.worktree.path, ...agentFacts(task, inputs.outputCheck), ...outcome };
}

export function deliveryFor(context: DeliveryContext, queued: Queued | null): Delivery {
  const { github } = context;
  const { delivery, ticket } = context.workspace.spec;
  if (delivery === "merge" && queued) return new MergeDelivery(context, queued);
  // A person's pull request gets commits, and its description stays theirs.
  if (delivery === "pr" && github && !personsPull(ticket)) return new PullRequestDelivery(context, github);
  return new BranchDelivery(context);
}

/** Notes what the branch holds, and removes the work in progress and the worktree if that loses nothing. */
export async function finish(context: DeliveryContext, outcome: Delivered): Promise<Outcome> {
  const { workspace, hardStop } = context;
  const { facts, reason, cleanup } = outcome;
  const { repo, spec, reporter } = workspace;
  if (spec.push && (facts.pushed || reason?.code === "no-change")) {
    const error = await deleteWip(repo, spec.branch).catch(messageOf);
    if (error !== null)
      reporter.warn(`${wipRef(spec.branch)} stays on the remote until \`sweep\` removes it: ${error}`);
  }
  const onBranch = facts.landedOn ? {} : await branchFacts(workspace);
  // What was delivered stays in the result, whatever happens to the worktree.
  const failed = (error: unknown): Cleanup => stays("unknown", messageOf(error));
  await copyLeftOutToReport(context);
  const cleaned = await cleanUp(workspace, hardStop, cleanup).catch(failed);
  warnOfLeftOut(workspace, cleaned);
  return { ...onBranch, ...facts, reason, cleanup: cleaned };
}

/** Null for a ticket that is not on GitHub, for which the Markdown parser is not worth loading. */
export async function statusCommentFor(
  ticket: Ticket,
  { github, id, runtime }: Pick<RunContext, "github" | "id" | "runtime">,
): Promise<StatusComment | null> {
  if (!github || !ticket.github) return null;
  return new (await import("./status-comment.js")).StatusComment(ticket, github, id, runUrlOf(runtime.repo.host.env));
}
