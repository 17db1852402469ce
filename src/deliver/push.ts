import type { Checkpoint } from "../checks/gate.js";
import { messageOf } from "../contract/errors.js";
import { isAncestor } from "../git/history.js";
import { pushLfsObjects } from "../git/lfs.js";
import { archived, headRef } from "../git/refs.js";
import { fetchBranch, pushRefs, type RefUpdate, remoteRefs } from "../git/remote.js";
import type { Repo } from "../git/repository.js";

export type Push =
  | { kind: "pushed" }
  /** The remote's branch has commits that this one lacks. They have been fetched. */
  | { kind: "behind"; tip: string }
  | { kind: "refused"; cause: string };

/** Pushes a commit to its branch, never over anybody's work, and confirms that the remote has it. */
export async function pushBranch(repo: Repo, branch: string, work: Checkpoint, signal: AbortSignal): Promise<Push> {
  const commit = work.id;
  const ref = headRef(branch);
  try {
    let errorText =
      (await pushLfsObjects(repo, commit, signal)) ?? (await pushRefs(repo, [{ ref, to: commit }], signal));
    if (errorText === null && (await remoteRefs(repo, ref, signal)).get(ref) === commit) return { kind: "pushed" };

    const tip = await fetchBranch(repo, branch, signal).catch(() => null);
    if (tip === commit) return { kind: "pushed" };
    if (tip && errorText === null && (await isAncestor(repo.git, commit, tip))) return { kind: "pushed" };
    if (tip && !(await isAncestor(repo.git, tip, commit))) {
      const keeping = await refThatKeeps(repo, branch, tip);
      if (!keeping) return { kind: "behind", tip };
      // The old work stays reachable on the remote too, since this clone may not outlast the job.
      const updates: RefUpdate[] = [keeping, { ref, to: commit, replacing: tip }];
      errorText = await pushRefs(repo, updates, signal);
      if (errorText === null && (await remoteRefs(repo, ref, signal)).get(ref) === commit) return { kind: "pushed" };
    }
    return { kind: "refused", cause: errorText ?? "the remote took the push, but does not have the commit" };
  } catch (error) {
    return { kind: "refused", cause: signal.aborted ? "there was no time left" : messageOf(error) };
  }
}

/** The ref that holds a tip which the user set aside with `fresh`, if they did. */
export async function refThatKeeps(repo: Repo, branch: string, tip: string): Promise<RefUpdate | null> {
  const ref = [...(await archived(repo.git, "kept", branch))].find(([, commit]) => commit === tip)?.[0];
  return ref ? { ref, to: tip } : null;
}
