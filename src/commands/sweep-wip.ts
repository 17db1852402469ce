import { messageOf, type Warn } from "../contract/errors.js";
import type { Base } from "../git/base.js";
import { isAncestor } from "../git/history/history.js";
import { archive, keptRefOf } from "../git/refs/refs.js";
import { fetchBranch } from "../git/remote/remote.js";
import type { Repo } from "../git/repository.js";
import type { GitHub } from "../github/client.js";
import { getPull } from "../github/pulls/pulls.js";
import { landedIn } from "../state/read/landed.js";
import { readTrailers } from "../state/store/trailers.js";
import { allWip, deleteWip, fetchWip, isSuperseded, wipRef } from "../state/store/wip.js";
import { proveMerged } from "../worktree/cleanup/merged.js";
import { claimUnlessDry } from "../worktree/record.js";

/** Removes from the remote the work in progress that no run would go on from. Gives the refs. */
export async function sweepWip(
  repo: Repo,
  base: Base,
  { dryRun, github, signal, warn }: { dryRun: boolean; github: GitHub | null; signal: AbortSignal; warn: Warn },
): Promise<string[]> {
  await fetchWip(repo, signal);
  const removed: string[] = [];
  for (const [branch, wip] of await allWip(repo.git)) {
    await using claim = await claimUnlessDry(repo, branch, dryRun);
    if (!claim) continue;
    const tip = await fetchBranch(repo, branch, signal);
    const isSetAside = (await keptRefOf(repo.git, branch, wip)) !== null;
    const isUnwanted = isSetAside || (await isObsolete(repo, base, wip, tip));
    if (!isUnwanted && !(await isOnMergedPull(repo, github, wip, warn))) continue;
    if (!dryRun) await archive(repo.git, "backup", branch, wip);
    const error = dryRun ? null : await deleteWip(repo, branch);
    if (error === null) removed.push(wipRef(branch));
    else warn(`${wipRef(branch)} stays on the remote: ${error}`);
  }
  return removed;
}

/** Its ticket has landed since, or the ticket's branch, at `tip`, has that work or later work. */
async function isObsolete(repo: Repo, base: Base, wip: string, tip: string | null): Promise<boolean> {
  const { git } = repo;
  const { trailers } = await readTrailers(git, wip);
  if (tip && (await isAncestor(git, wip, tip))) return true;
  if (trailers && (await landedIn(git, `${wip}..${base.commit}`)).find(trailers.id, trailers.origin ?? null))
    return true;
  if (trailers && tip && (await isSuperseded(git, wip, trailers.id, [tip]))) return true;
  return (await proveMerged(repo, wip, base)).kind === "merged";
}

/** A person's pull request lands with no trailer of its ticket's, so only GitHub can tell. */
async function isOnMergedPull({ git }: Repo, github: GitHub | null, wip: string, warn: Warn): Promise<boolean> {
  const number = /^pr-(\d+)$/.exec((await readTrailers(git, wip)).trailers?.id ?? "")?.[1];
  try {
    return Boolean(github && number && (await getPull(github, Number(number))).merged_at);
  } catch (error) {
    warn(`The pull request #${number} could not be read. ${messageOf(error)}`);
    return false;
  }
}
