import { messageOf } from "../contract/errors.js";
import { isSameTicket } from "../contract/origin.js";
import type { Reason } from "../contract/result.js";
import type { TicketSpec } from "../contract/ticket-spec.js";
import { pullRequestOf } from "../deliver/pull/pull-request.js";
import { fetchBase } from "../git/base.js";
import { hasInHistory } from "../git/history/history.js";
import { revertsIn } from "../git/history/reverts.js";
import { commitAt, headRef, keptRefOf } from "../git/refs/refs.js";
import type { Repo } from "../git/repository.js";
import type { GitHub } from "../github/client.js";
import { pullOfBranch } from "../github/pulls/pulls.js";
import type { Pull } from "../github/schemas.js";
import { noteStack, readOwnNotes } from "../state/github/pull-state.js";
import { lastToMerge, positionOf, retarget } from "../state/github/stacks.js";
import { wipOf } from "../state/store/wip.js";
import type { Outcome } from "./result.js";

/** There is nothing to do for the ticket, or it cannot begin. */
export type Skip = Pick<Outcome, "reason" | "pullRequest">;

/** Takes account of the pull request that an earlier run opened. */
export async function withEarlierPull(
  spec: TicketSpec,
  repo: Repo,
  github: GitHub,
  signal: AbortSignal,
): Promise<TicketSpec | Skip> {
  const { branch, ticket } = spec;
  let pull: Pull | undefined;
  try {
    pull = await pullOfBranch(github, branch);
  } catch (error) {
    return {
      reason: {
        code: "pr-refused",
        message: `The pull requests of ${branch} could not be listed. ${messageOf(error)}`,
      },
    };
  }
  if (!pull) return spec;
  const marker = await readOwnNotes(github, pull);
  const isOpen = pull.state === "open";
  if (!spec.fresh && !isSameTicket(marker?.origin, spec.origin)) {
    const message = `${pull.html_url} is open for another ticket with the id ${ticket.id}. Merge or close that, or give this ticket its own id.`;
    return isOpen ? { reason: { code: "bad-ticket", message } } : spec;
  }
  if (!isOpen) return spec.fresh ? spec : withClosedPull(spec, repo, github, pull);
  const placed = spec.stack || marker?.stack ? await inItsStack(spec, repo, github, pull, signal) : spec;
  if ("reason" in placed || spec.fresh) return placed;
  // GitHub's view of the head can lag behind the branch, and name a commit that this clone cannot have.
  return { ...placed, pullRequest: pullRequestOf(pull), pullHead: spec.remoteTip ?? pull.head.sha };
}

/** A run that knows of no dependency, as one for a comment does not, leaves a pull request where its stack has it. */
async function inItsStack(
  spec: TicketSpec,
  repo: Repo,
  github: GitHub,
  pull: Pull,
  signal: AbortSignal,
): Promise<TicketSpec | Skip> {
  const { stack, baseBranch, isBelowMerged } = await positionOf(github, pull);
  const isElsewhere = !spec.stack && baseBranch !== spec.baseName;
  const start = isElsewhere && {
    base: await fetchBase(repo, baseBranch, signal),
    baseName: baseBranch,
    baseAtStart: spec.base.commit,
    stack,
  };
  const placed = { ...spec, ...start, isBelowMerged };
  const skip = await aimAt(github, pull, placed.baseName);
  if (!skip && spec.stack && spec.stack.below !== stack?.below) await noteStack(github, pull, spec.stack);
  return skip ?? placed;
}

/** Before the push, since only a push starts CI against the new base. */
export async function aimAt(github: GitHub, pull: Pull, base: string): Promise<Skip | null> {
  const message = pull.base.ref === base ? null : await retarget(github, pull, base);
  return message ? { reason: { code: "pr-refused", message } } : null;
}

async function withClosedPull(spec: TicketSpec, { git }: Repo, github: GitHub, pull: Pull): Promise<TicketSpec | Skip> {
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
    const reason: Reason = (await hasInHistory(
      git,
      base.commit,
      (await lastToMerge(github, pull)).merge_commit_sha ?? head,
    ))
      ? { code: "done", message: `${merged}.` }
      : { code: "blocked", message: `${merged}, but this checkout's ${baseName} does not have that yet.` };
    return { reason, pullRequest };
  }
  return { ...spec, fresh: hasItsWork && !(pull.merged_at && hasNewerWork) };
}
