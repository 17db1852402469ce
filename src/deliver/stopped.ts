import type { Reason } from "../contract/result.js";
import { changesNothing } from "../git/history/history.js";
import { deleteTicketBranch } from "./branch.js";
import { bundleCheckpoint } from "./bundle.js";
import { type Delivered, type Delivery, type DeliveryContext, delivered, type WorkReport } from "./delivery.js";

/** Delivers what the branch holds after a round has stopped short of checked work. Its files must have been saved. */
export async function deliverStopped(
  context: DeliveryContext,
  delivery: Delivery,
  report: WorkReport,
  reason: Reason,
): Promise<Delivered> {
  const { spec, position, published } = context.branch;
  if (position.tip === published.pull?.head) return delivery.deliverNothingNew(report, reason);
  if (reason.code === "no-change") return deleteBranchIfEmpty(context, reason);

  const isToLeave = spec.push || spec.signing !== null;
  if (!isToLeave || position.tip === position.fork) return delivered({}, reason);

  const verdict = await context.gate.checkpoint();
  if (verdict.kind === "checked") return delivery.deliverUnfinished(verdict.work, report, reason);
  if (!spec.push) return delivered({}, reason);

  const { failures } = verdict;
  const isOnlyConflict = failures.length === 1 && failures[0]?.code === "conflict";
  const cause = isOnlyConflict ? "it has unresolved conflicts" : failures.map(({ message }) => message).join(" ");
  await bundleCheckpoint(context, cause);
  return delivered({}, reason);
}

/** Deletes the ticket's branch if none of its commits changes a file, as when it only held the agent's question. */
async function deleteBranchIfEmpty(context: DeliveryContext, reason: Reason): Promise<Delivered> {
  const { repo, spec, position, published } = context.branch;
  const { foreignHead } = spec.target;
  const { tip } = position;
  const since = foreignHead ?? position.fork;
  const hasOwnPull = published.pull !== null && foreignHead === null;
  if (tip === since || hasOwnPull || !(await changesNothing(repo.git, `${since}..${tip}`)))
    return delivered({}, reason);

  await deleteTicketBranch(context, { id: tip });
  return { ...delivered({ commit: null, files: [], diffSize: null }, reason), cleanup: { mergedTip: tip } };
}
