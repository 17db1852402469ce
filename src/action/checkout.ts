// actions/checkout takes the commit that the branch was at when the event came. "Re-run" keeps that commit, and so
// does a job that waited in its concurrency group.

import { messageOf, type Warn } from "../contract/errors.js";
import type { Env } from "../contract/host.js";
import type { Given } from "../contract/options/resolve.js";
import { fastForward } from "../deliver/queue/fast-forward.js";
import { findBase } from "../git/base.js";
import { isAncestor } from "../git/history/history.js";
import { branchOfRef, fetchBranch } from "../git/remote/remote.js";
import type { Repo } from "../git/repository.js";
import { shutdown } from "../system/shutdown.js";

/** Fast-forwards the checkout to its branch's tip, unless the workflow chose its commit. Says what it did, if anything. */
export async function updateCheckout(repo: Repo, given: Given, warn: Warn): Promise<string | null> {
  const head = await findBase(repo);
  const branch = head && branchOfRef(repo, head.ref);
  if (!head || !branch || !repo.remote || given.push === false) return null;
  if (!isEventsCommit(repo.host.env, head.ref, head.commit)) return null;
  if (given.base && !branchOfRef(repo, (await findBase(repo, given.base))?.ref ?? null)) return null;

  const stays = (cause: string): null => {
    warn(`The checkout stays at ${head.commit.slice(0, 12)}, without any later change to ${branch}: ${cause}`);
    return null;
  };
  const tip = await fetchBranch(repo, branch, shutdown).catch((error: unknown) =>
    stays(`the remote could not be asked. ${messageOf(error)}`),
  );
  if (!tip || tip === head.commit) return null;
  if (!(await isAncestor(repo.git, head.commit, tip)))
    return stays("the branch no longer has that commit. Start a new run.");
  const move = await fastForward(repo, branch, head.commit, tip);
  if (move.kind !== "moved") return stays(move.kind === "in-use" ? `${move.cause}.` : "another process has moved it.");
  if (move.warning) warn(move.warning);
  return `${branch} has moved since this run's event, so the checkout is now at its tip, ${tip.slice(0, 12)}.`;
}

/** Whether the checkout is where actions/checkout put it by default. The first run for a push is about that very commit. */
function isEventsCommit(env: Env, ref: string | null, commit: string): boolean {
  const { GITHUB_SHA, GITHUB_REF = ref, GITHUB_EVENT_NAME = "", GITHUB_RUN_ATTEMPT = "1" } = env;
  const isAboutCommit = ["push", "merge_group"].includes(GITHUB_EVENT_NAME) && GITHUB_RUN_ATTEMPT === "1";
  return commit === GITHUB_SHA && ref === GITHUB_REF && !isAboutCommit;
}
