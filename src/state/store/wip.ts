// While an agent works, Offshoot pushes checkpoints to a `wip` (work in progress) ref. That ref is not a branch, so
// the push starts no CI. The ref of the same name in this clone records where the remote's ref was last seen.

import { objectInfos } from "../../git/batch/objects.js";
import type { Git } from "../../git/git.js";
import { listRefs } from "../../git/refs/refs.js";
import type { RefUpdate } from "../../git/remote/remote.js";
import { ACCEPTED, fetch, type PushAnswer, pushRefs, remoteRefs } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import { listSetAside, setAsidePattern } from "./kept-work.js";
import { STOP_RECORDS_REFSPEC } from "./stop-refs.js";

const WIP = "refs/offshoot/wip";

export function wipRef(branch: string): string {
  return `${WIP}/${branch}`;
}

/**
 * Fetches every ticket's work-in-progress checkpoint. For those tickets it also fetches the refs of set-aside work, so
 * that a run does not resume work that was discarded. The stop records come in the same call.
 */
export async function fetchWip(repo: Repo, signal: AbortSignal): Promise<void> {
  await fetch(repo, ["--prune", "--no-prune-tags"], [`+${WIP}/*:${WIP}/*`, STOP_RECORDS_REFSPEC], signal);

  const wipByBranch = await allWip(repo.git);
  if (wipByBranch.size === 0) return;

  const patterns = [...wipByBranch.keys()].map((branch) => setAsidePattern(branch));
  const refspecs = patterns.map((pattern) => `+${pattern}:${pattern}`);
  await fetch(repo, [], refspecs, signal);
}

/** Lists the `wip` refs in this clone, as a map from the ticket's branch to the commit. */
export async function allWip(git: Git): Promise<Map<string, string>> {
  const commitByBranch = new Map<string, string>();
  for (const [ref, commit] of await listRefs(git, WIP)) {
    commitByBranch.set(ref.slice(`${WIP}/`.length), commit);
  }
  return commitByBranch;
}

export async function wipOf(git: Git, branch: string): Promise<string | null> {
  const ref = wipRef(branch);
  const refs = await listRefs(git, ref);
  return refs.get(ref) ?? null;
}

interface WipChange {
  branch: string;
  /** Null deletes the ref. */
  to: string | null;
  /** The commit that the ticket's branch has on the remote. */
  remoteTip?: string | null;
}

/**
 * Moves a branch's `wip` ref on the remote, or deletes it if `to` is null. The push is refused if somebody else has
 * moved the ref since this clone last saw it.
 */
export async function replaceWip(
  repo: Repo,
  branch: string,
  to: string | null,
  { remoteTip, signal }: { remoteTip?: string | null; signal?: AbortSignal } = {},
): Promise<PushAnswer> {
  const change = { branch, to, remoteTip };
  const answer = await replaceWips(repo, [change], signal);
  if (answer.kind === "accepted") return answer;

  // Git's error does not matter if the remote's ref is where it should be anyway.
  const ref = wipRef(branch);
  const refs = await remoteRefs(repo, ref).catch(() => null);
  if (!refs) return answer;

  const onRemote = refs.get(ref) ?? null;
  if (onRemote !== to) return answer;

  await noteOnRemote(repo.git, [change]);
  return ACCEPTED;
}

/** Moves the `wip` refs of several branches in one push. If the remote refuses one, none moves. */
export async function replaceWips(
  repo: Repo,
  changes: readonly WipChange[],
  signal?: AbortSignal,
): Promise<PushAnswer> {
  const updatesByChange = await Promise.all(changes.map((change) => updatesFor(repo.git, change)));
  const updates = updatesByChange.flat();
  if (updates.length === 0) return ACCEPTED;

  const answer = await pushRefs(repo, updates, signal);
  if (answer.kind === "accepted") await noteOnRemote(repo.git, changes);
  return answer;
}

async function updatesFor(git: Git, { branch, to, remoteTip }: WipChange): Promise<RefUpdate[]> {
  const lastSeen = await wipOf(git, branch);
  if (lastSeen === to) return [];

  // If the old checkpoint or the remote's branch was set aside, the ref that saves it goes in the same push. Otherwise
  // only this clone, which may be deleted after the job, would have that ref.
  const updates: RefUpdate[] = [];
  for (const [setAsideRef, commit] of await listSetAside(git, "kept", branch)) {
    if (commit === lastSeen || commit === remoteTip) updates.push({ ref: setAsideRef, to: commit });
  }
  updates.push({ ref: wipRef(branch), to, replacing: lastSeen ?? "" });
  return updates;
}

async function noteOnRemote(git: Git, changes: readonly WipChange[]): Promise<void> {
  const lines = changes.map(({ branch, to }) =>
    to ? `update ${wipRef(branch)} ${to}\n` : `delete ${wipRef(branch)}\n`,
  );
  await git.run(["update-ref", "--stdin"], { input: lines.join("") });
}

/**
 * A run that is killed just as its push ends has not noted where the remote's `wip` ref is, so no later push from this
 * clone could replace that ref. This notes it, but only if it has the same files as `tip`. Other work stays there.
 */
export async function noteWipIfSameFiles(repo: Repo, branch: string, tip: string): Promise<void> {
  const ref = wipRef(branch);
  const refs = await remoteRefs(repo, ref).catch(() => null);
  const onRemote = refs?.get(ref);
  if (!onRemote) return;

  const [wipTree, tipTree] = await objectInfos(repo.git, [`${onRemote}^{tree}`, `${tip}^{tree}`]);
  if (wipTree && wipTree.id === tipTree?.id) await noteOnRemote(repo.git, [{ branch, to: onRemote }]);
}

export function deleteWip(repo: Repo, branch: string): Promise<PushAnswer> {
  return replaceWip(repo, branch, null);
}
