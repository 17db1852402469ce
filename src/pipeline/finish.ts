import type { TicketBranch } from "../branch/branch.js";
import { cleanUp } from "../branch/clean-up.js";
import { droppedText } from "../branch/merge-base.js";
import { messageOf } from "../contract/errors.js";
import { asksForMore, type Request } from "../contract/request.js";
import type { Cleanup, TicketResult } from "../contract/result.js";
import type { Ticket } from "../contract/ticket.js";
import type { Delivered, DeliveryContext } from "../deliver/delivery.js";
import { diffStat } from "../git/patch.js";
import { runUrlOf } from "../github/repo-id.js";
import { droppedCommits } from "../state/read/fork-point.js";
import { deleteWip, wipRef } from "../state/store/wip.js";
import { stays } from "../worktree/cleanup/cleanup.js";
import type { RunContext } from "./context.js";
import { copyLeftOutToReport, warnOfLeftOut } from "./left-out/tell-user.js";
import type { Outcome } from "./result.js";
import type { StatusComment } from "./status-comment.js";

/** Notes what the branch holds, and removes the work in progress and the worktree if that loses nothing. */
export async function finish(context: DeliveryContext, { facts, reason, cleanup }: Delivered): Promise<Outcome> {
  const { branch, hardStop } = context;
  if (branch.spec.push && (facts.pushed || reason?.code === "no-change")) await removeWorkInProgress(branch);
  const onBranch = facts.landedOn ? {} : await branchFacts(branch);
  await copyLeftOutToReport(context);

  // What was delivered stays in the result, whatever happens to the worktree.
  const failed = (error: unknown): Cleanup => stays("unknown", messageOf(error));
  const cleaned = await cleanUp(branch, hardStop, cleanup).catch(failed);
  warnOfLeftOut(branch.workspace, cleaned);
  return { ...onBranch, ...facts, reason, cleanup: cleaned };
}

async function removeWorkInProgress({ repo, spec, reporter }: TicketBranch): Promise<void> {
  const error = await deleteWip(repo, spec.branch).catch(messageOf);
  if (error !== null) reporter.warn(`${wipRef(spec.branch)} stays on the remote until \`sweep\` removes it: ${error}`);
}

async function branchFacts(branch: TicketBranch): Promise<Partial<TicketResult>> {
  const { spec, repo, reporter } = branch;
  const { tip, fork, base } = branch.position;
  if (!spec.target.commits || tip === fork || addsNothingToPull(branch)) return { commit: null, files: [] };

  const dropped = await droppedCommits(repo.git, fork, base);
  if (dropped.length > 0) reporter.warn(`${droppedText(spec, dropped)} They are still on ${spec.branch}.`);
  const stat = await diffStat(repo.git, await branch.newestOfBase(), tip);
  return { commit: tip, notVerified: spec.notVerified, ...stat };
}

/** Whether more was asked for than the pull request has, and the branch is still at its head. */
export function addsNothingToPull({ position, published, saved }: TicketBranch): boolean {
  return position.tip === published.pull?.head && asksForMore(saved.request);
}

/** Null for a ticket that is not on GitHub, for which the Markdown parser is not worth loading. */
export async function statusCommentFor(
  ticket: Ticket,
  request: Request,
  { github, id, runtime }: Pick<RunContext, "github" | "id" | "runtime">,
): Promise<StatusComment | null> {
  if (!github || !ticket.github) return null;
  const { StatusComment } = await import("./status-comment.js");
  const isAwaited = request.kind === "feedback";
  return new StatusComment(ticket, github, id, runUrlOf(runtime.repo.host.env), isAwaited);
}
