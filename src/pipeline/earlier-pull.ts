import { messageOf } from "../contract/errors.js";
import { isSameTicket } from "../contract/origin.js";
import type { Reason } from "../contract/result.js";
import type { TicketSpec } from "../contract/ticket-spec.js";
import { pullRequestOf } from "../deliver/pull-request.js";
import { hasInHistory } from "../git/history/history.js";
import { revertsIn } from "../git/history/reverts.js";
import { commitAt, headRef, keptRefOf } from "../git/refs/refs.js";
import { wipOf } from "../git/remote/wip.js";
import type { Repo } from "../git/repository.js";
import type { GitHub } from "../github/client.js";
import { ownMarker, pullOfBranch, updatePull } from "../github/pulls.js";
import type { Pull } from "../github/schemas.js";
import { positionOf } from "../github/stacks.js";
import type { Outcome } from "./result.js";

/** There is nothing to do for the ticket, or it cannot begin. */
export type Skip = Pick<Outcome, "reason" | "pullRequest">;

function refused(what: string, error: unknown): Skip {
  return { reason: { code: "pr-refused", message: `${what}. ${messageOf(error)}` } };
}

/** Takes account of the pull request that an earlier run opened. */
export async function withEarlierPull(spec: TicketSpec, repo: Repo, github: GitHub): Promise<TicketSpec | Skip> {
  const { branch, ticket } = spec;
  let pull: Pull | undefined;
  try {
    pull = await pullOfBranch(github, branch);
  } catch (error) {
    return refused(`The pull requests of ${branch} could not be listed`, error);
  }
  if (!pull) return spec;
  const marker = await ownMarker(github, pull);
  const isOpen = pull.state === "open";
  if (!spec.fresh && !isSameTicket(marker?.origin, spec.origin)) {
    const message = `${pull.html_url} is open for another ticket with the id ${ticket.id}. Merge or close that, or give this ticket its own id.`;
    return isOpen ? { reason: { code: "bad-ticket", message } } : spec;
  }
  const isStacked = isOpen && Boolean(spec.stack ?? marker?.stack);
  const skip = isStacked && pull.base.ref !== spec.baseName && (await retarget(github, pull.number, spec.baseName));
  if (skip || spec.fresh) return skip || spec;
  if (!isOpen) return withClosedPull(spec, repo, pull);
  const mergedBelow = isStacked ? (await positionOf(github, pull)).mergedBelow : null;
  return { ...spec, pullRequest: pullRequestOf(pull), pullHead: pull.head.sha, mergedBelow };
}

/** Before the push, since only a push starts CI against the new base. */
export function retarget(github: GitHub, number: number, base: string): Promise<Skip | null> {
  return updatePull(github, number, { base }).then(
    () => null,
    (error: unknown) => refused(`#${number} could not be retargeted to ${base}`, error),
  );
}

async function withClosedPull(spec: TicketSpec, { git }: Repo, pull: Pull): Promise<TicketSpec | Skip> {
  const { branch, base, baseName, ticket } = spec;
  const [pullRequest, head] = [pullRequestOf(pull), pull.head.sha];
  const revertedBy =
    pull.merged_at && (spec.revertedBy ?? (await revertsIn(git, base.commit)).get(pull.merge_commit_sha ?? head));
  if (revertedBy) return { ...spec, revertedBy };

  const localTip = await commitAt(git, headRef(branch));
  let hasItsWork = localTip !== null && (await hasInHistory(git, localTip, head));
  // What a run set aside before it vanished needs no second fresh start.
  for (const tip of [spec.remoteTip, spec.push ? await wipOf(git, branch) : null].filter((each) => each !== null))
    hasItsWork ||= (await hasInHistory(git, tip, head)) && !(await keptRefOf(git, branch, tip));
  let hasNewerWork = false;
  for (const tip of [spec.remoteTip, localTip].filter((each) => each !== null))
    hasNewerWork ||= tip !== head && !(await hasInHistory(git, base.commit, tip));
  // A squash may have dropped the trailer by which the base's history would tell.
  if (pull.merged_at && !ticket.isRequested && !hasNewerWork) {
    const merged = `Its pull request #${pull.number} was merged`;
    const reason: Reason = (await hasInHistory(git, base.commit, pull.merge_commit_sha ?? head))
      ? { code: "done", message: `${merged}.` }
      : { code: "blocked", message: `${merged}, but this checkout's ${baseName} does not have that yet.` };
    return { reason, pullRequest };
  }
  return { ...spec, fresh: hasItsWork && !(pull.merged_at && hasNewerWork) };
}
