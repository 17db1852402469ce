import type { Checkpoint } from "../checks/gate.js";
import { messageOf } from "../contract/errors.js";
import { isAncestor } from "../git/history/history.js";
import { pushLfsObjects } from "../git/lfs.js";
import { headRef } from "../git/refs/refs.js";
import { fetchBranch, pushRefs, type RefUpdate, remoteRefs } from "../git/remote/remote.js";
import type { Repo } from "../git/repository.js";
import { setAsideRefOf } from "../state/store/kept-work.js";
import { replaceWip } from "../state/store/wip.js";

export type Push =
  | { kind: "pushed" }
  /** The remote's branch has commits that this one lacks. They have been fetched. */
  | { kind: "behind"; tip: string }
  | { kind: "refused"; cause: string };

/** Pushes a commit to its branch, never over anybody's work, and confirms that the remote has it. */
export async function pushBranch(repo: Repo, branch: string, work: Checkpoint, signal: AbortSignal): Promise<Push> {
  const commit = work.id;
  const ref = headRef(branch);
  // If the remote cannot be asked again, its answer to the push stands.
  const isConfirmed = (): Promise<boolean> =>
    remoteRefs(repo, ref, signal).then(
      (refs) => refs.get(ref) === commit,
      () => true,
    );
  try {
    let errorText = await pushToRef(repo, ref, work, signal);
    if (errorText === null && (await isConfirmed())) return { kind: "pushed" };

    const tip = await fetchBranch(repo, branch, signal).catch(() => null);
    if (tip === commit) return { kind: "pushed" };
    if (tip && errorText === null && (await isAncestor(repo.git, commit, tip))) return { kind: "pushed" };
    if (tip && !(await isAncestor(repo.git, tip, commit))) {
      const keeping = await setAsideRefOf(repo.git, branch, tip);
      if (!keeping) return { kind: "behind", tip };
      // The old work stays reachable on the remote too, since this clone may not outlast the job.
      const updates: RefUpdate[] = [
        { ref: keeping, to: tip },
        { ref, to: commit, replacing: tip },
      ];
      errorText = await pushRefs(repo, updates, signal);
      if (errorText === null && (await isConfirmed())) return { kind: "pushed" };
    }
    return { kind: "refused", cause: errorText ?? "the remote took the push, but does not have the commit" };
  } catch (error) {
    return { kind: "refused", cause: signal.aborted ? "there was no time left" : messageOf(error) };
  }
}

/** Gives git's error, or null. */
export async function pushToRef(
  repo: Repo,
  ref: string,
  { id }: Checkpoint,
  signal: AbortSignal,
): Promise<string | null> {
  return (await pushLfsObjects(repo, id, signal)) ?? pushRefs(repo, [{ ref, to: id }], signal);
}

/** Replaces a branch's work in progress. `remoteTip` is where the remote has the branch. Gives git's error, or null. */
export async function pushWip(
  repo: Repo,
  { branch, remoteTip }: { branch: string; remoteTip: string | null },
  { id }: Checkpoint,
  signal: AbortSignal,
): Promise<string | null> {
  return (await pushLfsObjects(repo, id, signal)) ?? replaceWip(repo, branch, id, { remoteTip, signal });
}
