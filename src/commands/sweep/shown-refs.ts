// Removes the commits that hold a pull request's images, once that pull request has been closed for long enough.

import { refusalFrom } from "../../git/remote/remote.js";
import type { GitHub } from "../../github/client.js";
import { GitHubError } from "../../github/errors.js";
import { findPullOfBranch, getPull } from "../../github/pulls/pulls.js";
import type { Pull } from "../../github/schemas.js";
import { claimUnlessDryRun } from "../../state/store/claims.js";
import { allShownRefs, deleteShownRefs, type ShownOwner, type ShownRef } from "../../state/store/shown-refs.js";
import { groupBy } from "../../system/group-by.js";
import { createWarner } from "../caller.js";
import type { Sweep } from "./context.js";
import { RETENTION_MS } from "./expire.js";

/** Deletes the expired refs from the remote, and returns their names. */
export async function sweepShownRefs(sweep: Sweep): Promise<string[]> {
  const { repo, caller, dryRun } = sweep;
  const all = await allShownRefs(repo, caller.signal);

  const removed: string[] = [];
  for (const refs of groupBy(all, ({ branch, foreignPull }) => `${branch} ${foreignPull}`).values()) {
    const newest = refs.at(-1);
    if (!newest || caller.signal.aborted) break;
    if (!(await hasExpired(sweep, newest))) continue;

    await using claim = await claimUnlessDryRun(repo, newest.branch, dryRun);
    if (!claim) continue;

    if (!dryRun) {
      const answer = await deleteShownRefs(repo, refs, caller.signal).catch(refusalFrom);
      if (answer.kind === "refused") {
        createWarner(caller)(`${newest.ref} stays on the remote: ${answer.cause}`);
        continue;
      }
    }
    removed.push(...refs.map(({ ref }) => ref));
  }
  return removed;
}

async function hasExpired({ github, caller }: Sweep, newest: ShownRef): Promise<boolean> {
  const limitMs = Date.now() - RETENTION_MS;
  if (newest.pushedAtMs > limitMs) return false;

  const stays = `${newest.ref} stays on the remote, since its pull request may be open.`;
  if (!github) {
    createWarner(caller)(`${stays} Give \`sweep\` a GitHub token, so that it can find out.`);
    return false;
  }

  try {
    const pull = await pullOf(github, newest);
    if (!pull) return true;
    return pull.state === "closed" && Date.parse(pull.closed_at ?? "") <= limitMs;
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    createWarner(caller)(`${stays} ${error.message}`);
    return false;
  }
}

function pullOf(github: GitHub, { branch, foreignPull }: ShownOwner): Promise<Pull | undefined> {
  if (foreignPull === null) return findPullOfBranch(github, branch);
  return getPull(github, foreignPull);
}
