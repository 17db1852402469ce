import type { Reason } from "../contract/result.js";
import { changesNothing } from "../git/history/history.js";
import { deleteTicketBranch } from "./branch.js";
import { bundleCheckpoint } from "./bundle.js";
import { type Delivered, type Delivery, type DeliveryContext, delivered, type WorkReport } from "./delivery.js";

/**
 * Delivers what is on the ticket's branch after a run ended without checked work. The caller must have committed the
 * worktree's files first.
 */
export async function deliverStopped(
  context: DeliveryContext,
  delivery: Delivery,
  report: WorkReport,
  reason: Reason,
): Promise<Delivered> {
  const { spec, position, published } = context.branch;
  if (position.tip === published.pull?.head) return delivery.deliverNothingNew(report, reason);
  if (reason.code === "no-change") return deleteBranchIfEmpty(context, reason);

  const needsPushOrSignature = spec.push || spec.signing !== null;
  const hasCommits = position.tip !== position.fork;
  if (!needsPushOrSignature || !hasCommits) return delivered({}, reason);

  const verdict = await context.gate.checkpoint();
  if (verdict.kind === "checked") return delivery.deliverUnfinished(verdict.work, report, reason);

  if (spec.push) await bundleCheckpoint(context, describeFailures(verdict.failures));
  return delivered({}, reason);
}

function describeFailures(failures: readonly Reason[]): string {
  const isOnlyConflict = failures.length === 1 && failures[0]?.code === "conflict";
  if (isOnlyConflict) return "the work has unresolved conflicts from a merge";
  return failures.map(({ message }) => message).join(" ");
}

/** Deletes the ticket's branch if none of its commits changes a file, as when it only held the agent's question. */
async function deleteBranchIfEmpty(context: DeliveryContext, reason: Reason): Promise<Delivered> {
  const { repo, spec, position, published } = context.branch;
  const { foreignHead } = spec.target;
  const { tip } = position;

  const start = foreignHead ?? position.fork;
  const hasOwnPull = published.pull !== null && foreignHead === null;
  if (tip === start || hasOwnPull) return delivered({}, reason);

  const isEmpty = await changesNothing(repo.git, `${start}..${tip}`);
  if (!isEmpty) return delivered({}, reason);

  await deleteTicketBranch(context, { id: tip });
  return { ...delivered({ commit: null, files: [], diffSize: null }, reason), cleanup: { mergedTip: tip } };
}
