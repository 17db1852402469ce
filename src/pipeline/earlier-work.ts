import type { CheckFailure } from "../checks/check.js";
import type { CheckedCommit, Gate } from "../checks/gate.js";
import { isSameTicket } from "../contract/origin.js";
import type { Reason } from "../contract/result.js";
import { idKey, personsPull, textHash } from "../contract/ticket.js";
import type { TicketSpec } from "../contract/ticket-spec.js";
import { isAncestor } from "../git/history/history.js";
import { againIfPruned } from "../git/refs/pins.js";
import { archived, treeOf } from "../git/refs/refs.js";
import { commitsOfTicket, type OwnCommit, readTrailers } from "../state/store/trailers.js";
import { marked } from "../workspace/mark.js";
import { summaryIn } from "../workspace/message.js";
import type { Workspace } from "../workspace/workspace.js";
import { earlierSummary } from "./earlier-summary.js";

/** What earlier runs have left for this one to do. */
export type ResumeState =
  /** With `mergesBase`, it goes on from unfinished work, which first gets the present base. */
  | { kind: "needs-agent"; summary: string; mergesBase: boolean }
  | { kind: "checked"; summary: string; work: CheckedCommit }
  /** Its agent had finished, so it gets the present base and the checks, and the agent only if they fail. */
  | { kind: "needs-checks"; summary: string; failures: CheckFailure[] }
  /** It breaks a rule that was not in force when it was committed, so the branch must go no further. */
  | { kind: "refused"; summary: string; reason: Reason };

/** What another attempt can mend without rewriting the branch. */
export const MENDABLE = ["verify-failed", "setup-failed", "tests-weakened", "no-failing-test", "review-rejected"];

/** The agent had finished, and a moved base or another option may be all that the work needs to pass. */
const AFTER_FINISHING = ["verify-failed", "tests-weakened"];

/** Reads what the branch's tip says of itself, and puts checked work through today's checks. */
export async function earlierWork(workspace: Workspace, gate: Gate): Promise<ResumeState> {
  const { spec, repo, start, fork } = workspace;
  const { ticket } = spec;
  const isEmpty = ticket.steered === "check" && (await treeOf(repo.git, start)) === (await treeOf(repo.git, fork));
  if (isEmpty)
    return {
      kind: "refused",
      summary: "",
      reason: { code: "no-change", message: "The files are those of the base, so there is nothing to check." },
    };
  if (spec.fresh || start === fork) return { kind: "needs-agent", summary: "", mergesBase: false };
  const { trailers, body } = await readTrailers(repo.git, start);
  gate.recall(trailers);
  const isCurrent =
    !ticket.isRequested && idKey(trailers?.id ?? "") === idKey(ticket.id) && trailers?.textHash === textHash(ticket);
  if (isCurrent && trailers.kind === "checked") return checkedWork(workspace, gate, body);

  if (ticket.steered === "check" || ticket.github?.pull?.repair === "base")
    return { kind: "needs-checks", summary: await earlierSummary(workspace), failures: [] };

  // Half-done work often passes the old tests, so no other stop may skip the agent.
  const hasFinished = isCurrent && trailers.kind === "checkpoint" && AFTER_FINISHING.includes(trailers.stopped);
  // Only the agent can give `output`.
  if (hasFinished && !workspace.runtime.options.outputSchema) {
    const hasWork = (await treeOf(repo.git, start)) !== (await treeOf(repo.git, fork));
    if (hasWork && (await lastEnding(workspace))?.commit === start)
      return { kind: "needs-checks", summary: summaryIn(body), failures: [] };
  }
  // A follow-up on finished work stays small, and a person's pull request stays theirs.
  const isFollowUp = spec.pullHead !== null && ticket.isRequested && trailers?.kind !== "checkpoint";
  return { kind: "needs-agent", summary: "", mergesBase: mustMergeBase(spec) || (!isFollowUp && !personsPull(ticket)) };
}

/** A stack is kept up to date, and CI has run on the merge with the base. */
export function mustMergeBase({ ticket, stack, followsBase, isBelowMerged }: TicketSpec): boolean {
  return Boolean(stack || followsBase || isBelowMerged || ticket.github?.pull?.repair);
}

/** Whether finished work would show more than its own diff in a stack, or less than the stack has. */
async function isBehindItsStack({ repo, spec, runtime, fork, base }: Workspace): Promise<boolean> {
  return mustMergeBase(spec) ? fork !== base : runtime.options.stack && !(await isAncestor(repo.git, fork, base));
}

async function checkedWork(workspace: Workspace, gate: Gate, summary: string): Promise<ResumeState> {
  const { spec, fork, reporter } = workspace;
  if (await isBehindItsStack(workspace)) return { kind: "needs-checks", summary, failures: [] };
  // Work that is to land is verified where it will land.
  const mayVerify = spec.delivery !== "merge" || fork === spec.base.commit;
  const verdict = await againIfPruned(workspace.repo, () => gate.checkTip({ mayVerify }));
  if (verdict?.kind === "checked") {
    const { tree } = verdict.work;
    if (spec.delivery !== "merge" && (await marked(workspace, tree)) !== tree)
      reporter.warn(`The work was committed without \`mark\`, so the ticket's status is not ${spec.mark}.`);
    if (spec.delivery !== "merge" && spec.signOff && !/^Signed-off-by: /im.test(verdict.work.message))
      reporter.warn("The work was committed without `sign-off`. Amend its commit, or start again with `fresh`.");
    return { ...verdict, summary };
  }
  const broken = verdict?.failures.find(({ code }) => !MENDABLE.includes(code));
  if (!broken) return { kind: "needs-checks", summary, failures: verdict?.failures ?? [] };
  const message = `${broken.message}\nThat is in an earlier run's commit, on ${spec.branch}. Start again with \`fresh\`.`;
  return { kind: "refused", summary, reason: broken.stop ?? { code: broken.code, message } };
}

/** The commit with which the ticket's last round of work ended, on the branch or held off it. */
export async function lastEnding({
  repo,
  spec,
  start,
  fork,
}: Workspace): Promise<(OwnCommit & { isHeld: boolean }) | null> {
  const held = spec.fresh ? [] : [...(await archived(repo.git, "held", spec.branch)).values()];
  if (fork === start && held.length === 0) return null;
  const commits = await commitsOfTicket(repo.git, [start, ...held, `^${fork}`], spec.ticket.id);
  const last = commits.find(({ trailers, isMerge }) => {
    const isMereMerge = isMerge && trailers.kind === "checkpoint" && ["merged", "conflict"].includes(trailers.stopped);
    return !isMereMerge && isSameTicket(trailers.origin, spec.origin);
  });
  return last ? { ...last, isHeld: held.includes(last.commit) } : null;
}
