// Work in progress has a ref on the remote that is no branch, so that pushing it starts no CI. The ref of the same name
// in this clone says where the remote's was last seen.

import type { Git } from "./git.js";
import { deleteRefs, listRefs } from "./refs.js";
import { fetch, pushRefs, remoteRefs } from "./remote.js";
import type { Repo } from "./repository.js";
import { commitsOfTicket } from "./trailers.js";

const WIP = "refs/offshoot/wip";

export function wipRef(branch: string): string {
  return `${WIP}/${branch}`;
}

export function fetchWip(repo: Repo, signal: AbortSignal): Promise<void> {
  return fetch(repo, ["--prune", "--no-prune-tags"], [`+${WIP}/*:${WIP}/*`], signal);
}

/** Commits by branch. */
export async function allWip(git: Git): Promise<Map<string, string>> {
  return new Map([...(await listRefs(git, WIP))].map(([ref, commit]) => [ref.slice(WIP.length + 1), commit]));
}

export async function wipOf(git: Git, branch: string): Promise<string | null> {
  return (await listRefs(git, wipRef(branch))).get(wipRef(branch)) ?? null;
}

/** Whether one of these tips has work on the ticket that is no older than `wip`, and that `wip` lacks. */
export async function isSuperseded(git: Git, wip: string, id: string, tips: readonly string[]): Promise<boolean> {
  const since = await git.run(["log", "-1", "--format=%ct", wip, "--"]);
  return (await commitsOfTicket(git, [`--since=@${since} +0000`, ...tips, `^${wip}`], id)).length > 0;
}

/** Deletes a branch's work in progress, if the remote's is the one that was last seen. Gives git's error, or null. */
export async function deleteWip(repo: Repo, branch: string): Promise<string | null> {
  const [ref, known] = [wipRef(branch), await wipOf(repo.git, branch)];
  if (!known) return null;
  const error = await pushRefs(repo, [{ ref, to: null, replacing: known }]);
  if (
    error !== null &&
    (await remoteRefs(repo, ref).then(
      (refs) => refs.has(ref),
      () => true,
    ))
  )
    return error;
  await deleteRefs(repo.git, [ref]);
  return null;
}
