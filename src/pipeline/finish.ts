import type { TicketBranch } from "../branch/branch.js";
import { cleanUp } from "../branch/clean-up.js";
import { describeDroppedCommits } from "../branch/merge-base.js";
import { messageOf } from "../contract/errors.js";
import { isFeedbackOrRepair, type Request } from "../contract/request.js";
import type { Cleanup, TicketResult } from "../contract/result.js";
import type { Ticket } from "../contract/ticket.js";
import type { Delivered, DeliveryContext } from "../deliver/delivery.js";
import { diffStat } from "../git/patch.js";
import { refusalFrom } from "../git/remote/remote.js";
import { runUrlOf } from "../github/repo-id.js";
import { droppedCommits } from "../state/read/fork-point.js";
import { deleteWip, wipRef } from "../state/store/wip.js";
import { notRemoved } from "../worktree/cleanup/cleanup.js";
import type { RunContext } from "./context.js";
import { copyLeftOutToReport, warnOfLeftOut } from "./left-out/tell-user.js";
import type { Outcome } from "./result.js";
import type { StatusComment } from "./status-comment.js";

/**
 * Ends a ticket. Adds the branch's commit and changed files to the result, and removes the checkpoint on the remote and
 * the worktree if no work would be lost.
 */
export async function finishTicket(context: DeliveryContext, { facts, reason, cleanup }: Delivered): Promise<Outcome> {
  const { branch, hardStop } = context;
  const isCheckpointObsolete = facts.pushed || reason?.code === "no-change";
  if (branch.spec.push && isCheckpointObsolete) await deletePushedCheckpoint(branch);

  let onBranch: Partial<TicketResult> = {};
  if (!facts.landedOn) onBranch = await describeBranch(branch);
  await copyLeftOutToReport(context);

  // An error during cleanup does not fail the ticket, so that the result still says what was delivered.
  const asFailedCleanup = (error: unknown): Cleanup => notRemoved("unknown", messageOf(error));
  const cleaned = await cleanUp(branch, hardStop, cleanup).catch(asFailedCleanup);
  warnOfLeftOut(branch.workspace, cleaned);
  return { ...onBranch, ...facts, reason, cleanup: cleaned };
}

async function deletePushedCheckpoint({ repo, spec, reporter }: TicketBranch): Promise<void> {
  const deletion = await deleteWip(repo, spec.branch).catch(refusalFrom);
  if (deletion.kind === "accepted") return;

  reporter.warn(
    `The checkpoint ${wipRef(spec.branch)} could not be deleted, so it stays on the remote until \`offshoot sweep\` removes it: ${deletion.cause}`,
  );
}

async function describeBranch(branch: TicketBranch): Promise<Partial<TicketResult>> {
  const { spec, repo, reporter } = branch;
  const { tip, fork, base } = branch.position;
  if (!spec.target.commits || tip === fork || addsNothingToPull(branch)) return { commit: null, files: [] };

  const dropped = await droppedCommits(repo.git, fork, base);
  if (dropped.length > 0) {
    reporter.warn(
      `${describeDroppedCommits(spec, dropped)} Those commits are still on ${spec.branch}, so merging that branch would add them to the base.`,
    );
  }

  const newestOfBase = await branch.newestSharedWithBase();
  const stat = await diffStat(repo.git, newestOfBase, tip);
  return { commit: tip, notVerified: spec.notVerified, ...stat };
}

/** Whether more work on a pull request was asked for, but the branch is still at the pull request's head. */
export function addsNothingToPull({ position, published, saved }: TicketBranch): boolean {
  return position.tip === published.pull?.head && isFeedbackOrRepair(saved.request);
}

/**
 * Creates the comment that shows a ticket's progress on GitHub. Returns null for a ticket that is not on GitHub, or if
 * `comment` is off.
 */
export async function statusCommentFor(
  ticket: Ticket,
  request: Request,
  { github, id, runtime }: Pick<RunContext, "github" | "id" | "runtime">,
): Promise<StatusComment | null> {
  if (!github || !ticket.github || !runtime.options.comment) return null;

  // This module is loaded only now, since it brings in a Markdown parser that other tickets do not need.
  const { StatusComment } = await import("./status-comment.js");
  return new StatusComment(ticket, github, id, runUrlOf(runtime.repo.host.env), request);
}
