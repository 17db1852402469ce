import type { Base } from "../../git/base.js";
import { fetchBranch } from "../../git/remote/remote.js";
import type { GitHub } from "../../github/client.js";
import { decide } from "../../state/decide/decide.js";
import { endingAt } from "../../state/read/commits.js";
import { landedIn } from "../../state/read/landed.js";
import { readLocalState } from "../../state/read/local-state.js";
import type { PullSource } from "../../state/read/pull.js";
import { claimUnlessDryRun } from "../../state/store/claims.js";
import { backUp } from "../../state/store/kept-work.js";
import { allWip, deleteWip, fetchWip, wipRef } from "../../state/store/wip.js";
import { READY_STANDING } from "../../state/ticket-state.js";
import { createWarner } from "../caller.js";
import type { Sweep } from "./context.js";

/** Deletes the checkpoints on the remote that no run would resume from, and returns their refs. */
export async function sweepCheckpoints(sweep: Sweep, base: Base): Promise<string[]> {
  const { repo, caller, dryRun } = sweep;
  const warn = createWarner(caller);
  await fetchWip(repo, caller.signal);

  const removed: string[] = [];
  for (const [branch, commit] of await allWip(repo.git)) {
    await using claim = await claimUnlessDryRun(repo, branch, dryRun);
    if (!claim) continue;
    if (!(await isCheckpointObsolete(sweep, base, branch, commit))) continue;

    if (!dryRun) {
      await backUp(repo.git, branch, commit);
      const deletion = await deleteWip(repo, branch);
      if (deletion.kind === "refused") {
        warn(`${wipRef(branch)} stays on the remote: ${deletion.cause}`);
        continue;
      }
    }
    removed.push(wipRef(branch));
  }
  return removed;
}

async function isCheckpointObsolete(
  { repo, github, caller }: Sweep,
  base: Base,
  branch: string,
  commit: string,
): Promise<boolean> {
  await fetchBranch(repo, branch, caller.signal);

  const ending = await endingAt(repo.git, commit);
  const id = ending?.ticketId ?? "";
  const landedSince = await landedIn(repo.git, `${commit}..${base.commit}`);
  const landed = landedSince.find(id, ending?.origin) ?? null;
  const pull = pullSourceFor(id, github);

  const query = {
    id,
    branch,
    base,
    standing: { ...READY_STANDING, landed },
    pull,
    readsRemote: true,
    readsInProgress: true,
  };
  const state = await readLocalState(repo, query);
  if (decide({ kind: "sweep" }, state).obsolete === commit) return true;

  if (pull.from === "number" && state.pull?.status === "unreadable") {
    const warn = createWarner(caller);
    warn(`The pull request #${pull.number} could not be read. ${state.pull.cause}`);
  }
  return false;
}

/**
 * Finds the pull request of a ticket with an id such as `pr-12`. A person's pull request is merged without Offshoot's
 * commit trailers, so only GitHub can say that it has landed.
 */
function pullSourceFor(ticketId: string, github: GitHub | null): PullSource {
  const number = /^pr-(\d+)$/.exec(ticketId)?.[1];
  if (!github || !number) return { from: "nowhere" };

  return { from: "number", github, number: Number(number) };
}
