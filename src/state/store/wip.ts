// Work in progress has a ref on the remote that is no branch, so that pushing it starts no CI. The ref of the same name
// in this clone says where the remote's was last seen.

import type { Git } from "../../git/git.js";
import { listRefs } from "../../git/refs/refs.js";
import { fetch, pushRefs, remoteRefs } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import { keptOn, setAsidePattern } from "./kept-work.js";

const WIP = "refs/offshoot/wip";

export function wipRef(branch: string): string {
  return `${WIP}/${branch}`;
}

export async function fetchWip(repo: Repo, signal: AbortSignal): Promise<void> {
  await fetch(repo, ["--prune", "--no-prune-tags"], [`+${WIP}/*:${WIP}/*`], signal);
  // These say what the runs that vanished had set aside.
  const kept = [...(await allWip(repo.git)).keys()].map((branch) => setAsidePattern(branch));
  if (kept.length > 0)
    await fetch(
      repo,
      [],
      kept.map((refs) => `+${refs}:${refs}`),
      signal,
    );
}

/** Commits by branch. */
export async function allWip(git: Git): Promise<Map<string, string>> {
  return new Map([...(await listRefs(git, WIP))].map(([ref, commit]) => [ref.slice(WIP.length + 1), commit]));
}

export async function wipOf(git: Git, branch: string): Promise<string | null> {
  return (await listRefs(git, wipRef(branch))).get(wipRef(branch)) ?? null;
}

/**
 * Moves or deletes a branch's work in progress, if the remote's is the one that was last seen. Gives git's error, or null.
 * If that, or the branch at `remoteTip`, has been set aside, its `kept` ref goes along, since this clone may not last.
 */
export async function replaceWip(
  repo: Repo,
  branch: string,
  to: string | null,
  { remoteTip, signal }: { remoteTip?: string | null; signal?: AbortSignal } = {},
): Promise<string | null> {
  const { git } = repo;
  const [ref, known] = [wipRef(branch), await wipOf(git, branch)];
  if (known === to) return null;
  const kept = [...(await keptOn(git, "kept", branch))].filter(([, tip]) => tip === known || tip === remoteTip);
  const updates = [...kept.map(([name, tip]) => ({ ref: name, to: tip })), { ref, to, replacing: known ?? "" }];
  const error = await pushRefs(repo, updates, signal);
  if (error !== null) {
    const refs = await remoteRefs(repo, ref).catch(() => null);
    if (!refs || (refs.get(ref) ?? null) !== to) return error;
  }
  await git.run(to ? ["update-ref", ref, to] : ["update-ref", "-d", ref]);
  return null;
}

export function deleteWip(repo: Repo, branch: string): Promise<string | null> {
  return replaceWip(repo, branch, null);
}
