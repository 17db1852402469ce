// actions/checkout checks out the commit that the branch was at when the event happened. That commit may be out of date
// if the job was re-run, or has waited in its concurrency group.

import { messageOf, type Warn } from "../contract/errors.js";
import type { Env } from "../contract/host.js";
import type { GivenOptions } from "../contract/options/resolve.js";
import { fastForward } from "../deliver/queue/fast-forward.js";
import { findBase } from "../git/base.js";
import { isAncestor } from "../git/history/history.js";
import { branchOfRef, fetchBranch } from "../git/remote/remote.js";
import type { Repo } from "../git/repository.js";
import { shutdown } from "../system/shutdown.js";

const SHORT_HASH_LENGTH = 12;

/**
 * For these events, the workflow is meant to run on the very commit that was pushed or queued for merging. The checkout
 * is therefore not moved, except in a re-run.
 */
const COMMIT_EVENTS = ["push", "merge_group"];

/**
 * Fast-forwards the checkout to its branch's tip on the remote, unless the workflow chose the commit on purpose.
 * Returns a notice for the log if the checkout moved, and null otherwise.
 */
export async function updateCheckout(repo: Repo, given: GivenOptions, warn: Warn): Promise<string | null> {
  const head = await findBase(repo);
  if (!head) return null;

  const branch = branchOfRef(repo, head.ref);
  if (!branch || !repo.remote || given.push === false) return null;
  if (!isDefaultCheckout(repo.host.env, head.ref, head.commit)) return null;

  if (given.base) {
    const base = await findBase(repo, given.base);
    const isBranch = Boolean(branchOfRef(repo, base?.ref ?? null));
    if (!isBranch) return null;
  }

  return moveToRemoteTip(repo, branch, head.commit, warn);
}

async function moveToRemoteTip(repo: Repo, branch: string, commit: string, warn: Warn): Promise<string | null> {
  const giveUp = (cause: string): null => {
    warn(
      `Offshoot could not update the checkout to the latest commit of ${branch}, so this run uses ${commit.slice(0, SHORT_HASH_LENGTH)}: ${cause}`,
    );
    return null;
  };

  const tip = await fetchBranch(repo, branch, shutdown).catch((error: unknown) =>
    giveUp(`the branch could not be fetched. ${messageOf(error)}`),
  );
  if (!tip || tip === commit) return null;

  const canFastForward = await isAncestor(repo.git, commit, tip);
  if (!canFastForward)
    return giveUp("the remote branch no longer has that commit, as after a force-push. Start a new workflow run.");

  const move = await fastForward(repo, branch, commit, tip);
  if (move.kind === "in-use") return giveUp(`${move.cause}.`);
  if (move.kind !== "moved") return giveUp("another process has moved the local branch.");

  if (move.warning) warn(move.warning);
  return `${branch} has new commits since this workflow was triggered, so Offshoot updated the checkout to ${tip.slice(0, SHORT_HASH_LENGTH)}.`;
}

/**
 * Whether the checkout is at the commit that actions/checkout takes by default. The workflow then did not choose that
 * commit, and it is safe to move to a newer one.
 */
function isDefaultCheckout(env: Env, ref: string | null, commit: string): boolean {
  const { GITHUB_SHA, GITHUB_REF = ref, GITHUB_EVENT_NAME = "", GITHUB_RUN_ATTEMPT = "1" } = env;

  const isAboutThisCommit = COMMIT_EVENTS.includes(GITHUB_EVENT_NAME) && GITHUB_RUN_ATTEMPT === "1";
  return commit === GITHUB_SHA && ref === GITHUB_REF && !isAboutThisCommit;
}
