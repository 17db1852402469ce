import type { Base } from "../../git/base.js";
import { fetchBranch } from "../../git/remote/remote.js";
import type { GitHub } from "../../github/client.js";
import { decide } from "../../state/decide/decide.js";
import { endingAt } from "../../state/read/commits.js";
import { landedIn } from "../../state/read/landed.js";
import { readLocalState } from "../../state/read/local-state.js";
import type { PullSource } from "../../state/read/pull.js";
import { claimUnlessDry } from "../../state/store/claims.js";
import { backUp } from "../../state/store/kept-work.js";
import { allWip, deleteWip, fetchWip, wipRef } from "../../state/store/wip.js";
import { OPEN } from "../../state/ticket-state.js";
import { warnerFor } from "../caller.js";
import type { Sweep } from "./context.js";

/** Removes from the remote the work in progress that no run would go on from. Gives the refs. */
export async function sweepInProgress(sweep: Sweep, base: Base): Promise<string[]> {
  const { repo, caller, dryRun } = sweep;
  await fetchWip(repo, caller.signal);
  const removed: string[] = [];
  for (const [branch, commit] of await allWip(repo.git)) {
    await using claim = await claimUnlessDry(repo, branch, dryRun);
    if (!claim || !(await isObsolete(sweep, base, branch, commit))) continue;

    if (!dryRun) await backUp(repo.git, branch, commit);
    const error = dryRun ? null : await deleteWip(repo, branch);
    if (error === null) removed.push(wipRef(branch));
    else warnerFor(caller)(`${wipRef(branch)} stays on the remote: ${error}`);
  }
  return removed;
}

async function isObsolete(
  { repo, github, caller }: Sweep,
  base: Base,
  branch: string,
  commit: string,
): Promise<boolean> {
  await fetchBranch(repo, branch, caller.signal);
  const ending = await endingAt(repo.git, commit);
  const id = ending?.ticketId ?? "";
  const landed = (await landedIn(repo.git, `${commit}..${base.commit}`)).find(id, ending?.origin) ?? null;
  const pull = pullNamedBy(id, github);

  const query = { id, branch, base, standing: { ...OPEN, landed }, pull, readsRemote: true, readsInProgress: true };
  const state = await readLocalState(repo, query);
  if (decide({ kind: "sweep" }, state).obsolete === commit) return true;

  if (pull.from === "number" && state.pull?.status === "unreadable")
    warnerFor(caller)(`The pull request #${pull.number} could not be read. ${state.pull.cause}`);
  return false;
}

/** A person's pull request lands with no trailer of its ticket's, so only GitHub can tell. */
function pullNamedBy(id: string, github: GitHub | null): PullSource {
  const number = /^pr-(\d+)$/.exec(id)?.[1];
  return github && number ? { from: "number", github, number: Number(number) } : { from: "nowhere" };
}
