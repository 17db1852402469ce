import type { Checkpoint } from "../checks/gate.js";
import { messageOf } from "../contract/errors.js";
import { isAncestor } from "../git/history.js";
import { pushLfsObjects } from "../git/lfs.js";
import { archived, headRef } from "../git/refs.js";
import { fetchBranch, pushRefs, type RefUpdate, remoteRefs } from "../git/remote.js";
import type { Repo } from "../git/repository.js";
import { wipOf, wipRef } from "../git/wip.js";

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
    let errorText =
      (await pushLfsObjects(repo, commit, signal)) ?? (await pushRefs(repo, [{ ref, to: commit }], signal));
    if (errorText === null && (await isConfirmed())) return { kind: "pushed" };

    const tip = await fetchBranch(repo, branch, signal).catch(() => null);
    if (tip === commit) return { kind: "pushed" };
    if (tip && errorText === null && (await isAncestor(repo.git, commit, tip))) return { kind: "pushed" };
    if (tip && !(await isAncestor(repo.git, tip, commit))) {
      const keeping = await refThatKeeps(repo, branch, tip);
      if (!keeping) return { kind: "behind", tip };
      // The old work stays reachable on the remote too, since this clone may not outlast the job.
      const updates: RefUpdate[] = [keeping, { ref, to: commit, replacing: tip }];
      errorText = await pushRefs(repo, updates, signal);
      if (errorText === null && (await isConfirmed())) return { kind: "pushed" };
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

/** Replaces a branch's work in progress, if the remote's is the one that was last seen. Gives git's error, or null. */
export async function pushWip(
  repo: Repo,
  branch: string,
  { id }: Checkpoint,
  signal: AbortSignal,
): Promise<string | null> {
  const [ref, known] = [wipRef(branch), await wipOf(repo.git, branch)];
  const error =
    (await pushLfsObjects(repo, id, signal)) ??
    (await pushRefs(repo, [{ ref, to: id, replacing: known ?? "" }], signal));
  if (error !== null && (await remoteRefs(repo, ref).catch(() => null))?.get(ref) !== id) return error;
  await repo.git.run(["update-ref", ref, id]);
  return null;
}
