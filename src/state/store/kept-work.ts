// Sets a ticket's commits aside: saves them under `refs/offshoot/`, on no branch, so that git does not prune them.

import { changeRefs } from "../../git/batch/ref-changes.js";
import type { Git } from "../../git/git.js";
import { headRef, listRefs } from "../../git/refs/refs.js";
import { ACCEPTED, type PushAnswer, pushRefs, remoteRefs } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";

/**
 * The folder of `refs/offshoot/` in which a commit is saved, which says why it was set aside.
 * - `held`: work that broke a rule, or could not be put on its branch. It is never pushed.
 * - `side`: an agent's stashes and side branches.
 * - `kept`: a branch's tip before the branch was started afresh, rewritten or removed by force. Edits that a reset
 *   would have overwritten go here too.
 * - `backup`: the tip of a branch that was merged by squash or rebase, or a pushed checkpoint that newer work
 *   replaced. Backups are the only kind that expires.
 */
type KeptKind = "held" | "side" | "kept" | "backup";

const ROOT = "refs/offshoot";
const SHORT_ID_LENGTH = 12;
/** The end of a backup's ref name: when it was made, in seconds since 1970, and the commit's short id. */
const BACKUP_SUFFIX = /\/(\d+)-[\da-f]+$/;

/** Returns the name of the ref under which to save a commit, for a caller that writes several refs at once. */
export function setAsideRefName(kind: KeptKind, branch: string, commit: string): string {
  // Git does not record when a ref was made, so a backup has the time in its name in order to expire.
  const date = kind === "backup" ? `${Math.floor(Date.now() / 1000)}-` : "";
  return `${ROOT}/${kind}/${branch}/${date}${commit.slice(0, SHORT_ID_LENGTH)}`;
}

function patternOf(kind: KeptKind, branch: string): string {
  return `${ROOT}/${kind}/${branch}/*`;
}

async function keep(git: Git, kind: KeptKind, branch: string, commit: string): Promise<string> {
  const ref = setAsideRefName(kind, branch, commit);
  await changeRefs(git, { ref, to: commit });
  return ref;
}

/** Lists a branch's set-aside commits in one folder of `refs/offshoot/`, as a map from ref to commit. */
export function listSetAside(git: Git, kind: KeptKind, branch: string): Promise<Map<string, string>> {
  return listRefs(git, patternOf(kind, branch));
}

/**
 * Saves a branch's tip permanently, and returns its ref. The ref also tells later runs not to continue from that tip.
 */
export function setAside(git: Git, branch: string, tip: string): Promise<string> {
  return keep(git, "kept", branch, tip);
}

/** Saves work that must stay off the ticket's branch, and returns its ref. */
export function setAsideOffBranch(git: Git, branch: string, commit: string): Promise<string> {
  return keep(git, "held", branch, commit);
}

/** Saves an agent's stash or side branch, and returns its ref. */
export function setAsideSideWork(git: Git, branch: string, commit: string): Promise<string> {
  return keep(git, "side", branch, commit);
}

/** Saves a tip under a ref that will expire, and returns that ref. */
export function backUp(git: Git, branch: string, tip: string): Promise<string> {
  return keep(git, "backup", branch, tip);
}

/** Returns the ref under which `setAside` saved this tip, or null if it never did. */
export async function setAsideRefOf(git: Git, branch: string, tip: string): Promise<string | null> {
  const refs = await listSetAside(git, "kept", branch);
  for (const [ref, commit] of refs) {
    if (commit === tip) return ref;
  }
  return null;
}

/** Returns the pattern of refs to fetch in order to learn whether another clone has set the branch's work aside. */
export function setAsidePattern(branch: string): string {
  return patternOf("kept", branch);
}

/**
 * Sets `tip` aside on the remote, but only if the remote's branch still points to it, so that no new commit is
 * uploaded.
 */
export async function setAsideOnRemote(
  repo: Repo,
  branch: string,
  tip: string,
  signal: AbortSignal,
): Promise<PushAnswer> {
  const refs = await remoteRefs(repo, headRef(branch), signal);
  if (refs.get(headRef(branch)) !== tip) return ACCEPTED;
  return pushRefs(repo, [{ ref: setAsideRefName("kept", branch, tip), to: tip }], signal);
}

/** Lists the backup refs, of all branches, that were made before the given time. */
export async function backupsBefore(git: Git, timeMs: number): Promise<string[]> {
  const refs = await listRefs(git, `${ROOT}/backup`);
  return [...refs.keys()].filter((ref) => {
    const madeAtSeconds = Number(BACKUP_SUFFIX.exec(ref)?.[1]);
    return madeAtSeconds * 1000 < timeMs;
  });
}
