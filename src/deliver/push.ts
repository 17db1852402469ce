import type { Checkpoint } from "../checks/gate.js";
import { messageOf } from "../contract/errors.js";
import { isAncestor } from "../git/history/history.js";
import { pushLfsObjects } from "../git/lfs.js";
import { headRef } from "../git/refs/refs.js";
import { fetchBranch, type PushAnswer, pushRefs, type RefUpdate, remoteRefs } from "../git/remote/remote.js";
import type { Repo } from "../git/repository.js";
import { setAsideRefOf } from "../state/store/kept-work.js";
import { replaceWip, replaceWips } from "../state/store/wip.js";

export type Push =
  | { kind: "pushed" }
  /** The remote's branch has commits that the local branch lacks. They have been fetched. */
  | { kind: "behind"; tip: string }
  | { kind: "refused"; cause: string };

export const COMMIT_MISSING_AFTER_PUSH = "the remote accepted the push, but does not have the commit";

/** Pushes a commit to its branch without overwriting anybody's work, and confirms that the remote has it. */
export async function pushBranch(repo: Repo, branch: string, work: Checkpoint, signal: AbortSignal): Promise<Push> {
  try {
    return await pushAndConfirm(repo, branch, work, signal);
  } catch (error) {
    if (signal.aborted) return { kind: "refused", cause: "the run had no time left for the push" };
    return { kind: "refused", cause: messageOf(error) };
  }
}

async function pushAndConfirm(repo: Repo, branch: string, work: Checkpoint, signal: AbortSignal): Promise<Push> {
  const commit = work.id;
  const answer = await pushToRef(repo, headRef(branch), work, signal);
  const result = await confirmPush(repo, branch, commit, answer, signal);
  if (result.kind === "pushed") return result;

  const tip = await fetchBranch(repo, branch, signal).catch(() => null);
  if (!tip) return result;
  if (tip === commit) return { kind: "pushed" };

  if (answer.kind === "accepted") {
    // Somebody may have pushed another commit on top straight away.
    if (await isAncestor(repo.git, commit, tip)) return { kind: "pushed" };
  }

  const isFastForward = await isAncestor(repo.git, tip, commit);
  if (isFastForward) return result;

  const setAsideRef = await setAsideRefOf(repo.git, branch, tip);
  if (!setAsideRef) return { kind: "behind", tip };

  // The remote's branch holds old work that was set aside, as by `fresh` or `discard`, so it may be overwritten. The
  // ref that saves the old work goes to the remote in the same push, since this clone may be deleted after the job.
  const updates: RefUpdate[] = [
    { ref: setAsideRef, to: tip },
    { ref: headRef(branch), to: commit, replacing: tip },
  ];
  const secondAnswer = await pushRefs(repo, updates, signal);
  return confirmPush(repo, branch, commit, secondAnswer, signal);
}

/** Asks the remote whether a push that it accepted has really moved the branch to the commit. */
async function confirmPush(
  repo: Repo,
  branch: string,
  commit: string,
  answer: PushAnswer,
  signal: AbortSignal,
): Promise<Push> {
  if (answer.kind === "refused") return answer;

  const ref = headRef(branch);
  const refs = await remoteRefs(repo, ref, signal).catch(() => null);
  // If the remote cannot be asked again, Offshoot trusts its answer to the push.
  if (!refs || refs.get(ref) === commit) return { kind: "pushed" };
  return { kind: "refused", cause: COMMIT_MISSING_AFTER_PUSH };
}

/** Pushes a commit, with its Git LFS files, to any ref. */
export async function pushToRef(repo: Repo, ref: string, { id }: Checkpoint, signal: AbortSignal): Promise<PushAnswer> {
  const upload = await pushLfsObjects(repo, id, signal);
  if (upload.kind === "refused") return upload;

  return pushRefs(repo, [{ ref, to: id }], signal);
}

export interface WipPlace {
  branch: string;
  /** The commit that the ticket's branch has on the remote. */
  remoteTip: string | null;
}

/** Pushes a checkpoint while the agent is still working, to a ref under `refs/offshoot/wip/` so that no CI starts. */
export async function pushWip(
  repo: Repo,
  { branch, remoteTip }: WipPlace,
  { id }: Checkpoint,
  signal: AbortSignal,
): Promise<PushAnswer> {
  const upload = await pushLfsObjects(repo, id, signal);
  if (upload.kind === "refused") return upload;

  return replaceWip(repo, branch, id, { remoteTip, signal });
}

/** Pushes the checkpoints of several tickets, all or none. The caller must have uploaded their Git LFS files. */
export function pushWips(
  repo: Repo,
  checkpoints: readonly (WipPlace & { work: Checkpoint })[],
  signal: AbortSignal,
): Promise<PushAnswer> {
  const changes = checkpoints.map(({ branch, remoteTip, work }) => ({ branch, remoteTip, to: work.id }));
  return replaceWips(repo, changes, signal);
}
