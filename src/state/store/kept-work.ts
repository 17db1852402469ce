// A ticket's commits that are on no branch. Each function that keeps one gives the ref.

import { changeRefs } from "../../git/batch/ref-changes.js";
import type { Git } from "../../git/git.js";
import { headRef, listRefs } from "../../git/refs/refs.js";
import { pushRefs, remoteRefs } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";

/**
 * - `held`: work that broke a rule or could not go on its branch; it is never pushed
 * - `side`: an agent's stashes and side branches
 * - `kept`: a branch's tip before it was started afresh, rewritten or removed by force, and edits that were in the way of a reset
 * - `backup`: the tip of a branch that was merged by squash or rebase, and work in progress that was superseded; only these expire
 */
export type KeptKind = "held" | "side" | "kept" | "backup";

const ROOT = "refs/offshoot";

/** The ref that would keep a commit, for a caller that writes it together with other refs. */
export function keepingRef(kind: KeptKind, branch: string, commit: string): string {
  // A ref has no date of its own, and a backup needs one to expire.
  const date = kind === "backup" ? `${Math.floor(Date.now() / 1000)}-` : "";
  return `${ROOT}/${kind}/${branch}/${date}${commit.slice(0, 12)}`;
}

function patternOf(kind: KeptKind, branch: string): string {
  return `${ROOT}/${kind}/${branch}/*`;
}

async function keep(git: Git, kind: KeptKind, branch: string, commit: string): Promise<string> {
  const ref = keepingRef(kind, branch, commit);
  await changeRefs(git, { ref, to: commit });
  return ref;
}

/** Commits by ref. */
export function keptOn(git: Git, kind: KeptKind, branch: string): Promise<Map<string, string>> {
  return listRefs(git, patternOf(kind, branch));
}

/** Keeps a tip for good, and marks it so that no run goes on from it. */
export function setAside(git: Git, branch: string, tip: string): Promise<string> {
  return keep(git, "kept", branch, tip);
}

export function hold(git: Git, branch: string, commit: string): Promise<string> {
  return keep(git, "held", branch, commit);
}

export function keepSideWork(git: Git, branch: string, commit: string): Promise<string> {
  return keep(git, "side", branch, commit);
}

export function backUp(git: Git, branch: string, tip: string): Promise<string> {
  return keep(git, "backup", branch, tip);
}

/** The ref that holds a tip which was set aside, if it was. */
export async function setAsideRefOf(git: Git, branch: string, tip: string): Promise<string | null> {
  const refs = await keptOn(git, "kept", branch);
  return [...refs].find(([, commit]) => commit === tip)?.[0] ?? null;
}

/** For a fetch: the refs that say whether another clone has set the branch's work aside. */
export function setAsidePattern(branch: string): string {
  return patternOf("kept", branch);
}

/** Sets `tip` aside on the remote, if the branch still points to it there, so no commit is sent. Gives git's error, or null. */
export async function setAsideOnRemote(
  repo: Repo,
  branch: string,
  tip: string,
  signal: AbortSignal,
): Promise<string | null> {
  const refs = await remoteRefs(repo, headRef(branch), signal);
  if (refs.get(headRef(branch)) !== tip) return null;
  return pushRefs(repo, [{ ref: keepingRef("kept", branch, tip), to: tip }], signal);
}

/** The backups of any branch that were made before this time. */
export async function backupsBefore(git: Git, timeMs: number): Promise<string[]> {
  const refs = await listRefs(git, `${ROOT}/backup`);
  return [...refs.keys()].filter((ref) => Number(/\/(\d+)-[\da-f]+$/.exec(ref)?.[1]) * 1000 < timeMs);
}
