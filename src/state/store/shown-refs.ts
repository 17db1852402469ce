// A pull request links to its shown files by the id of their commit. Each such commit has a ref of its own on the
// remote, so that the links in earlier comments keep working. The ref is not a branch, so pushing it starts no CI.

import { commitTree } from "../../git/commit.js";
import { commitAt, treeOf } from "../../git/refs/refs.js";
import { ACCEPTED, fetchCommit, type PushAnswer, pushRefs, remoteRefs } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";

const ROOT = "refs/offshoot/shown";
/** A ref is named ROOT/BRANCH/SECONDS, and ends in -prNUMBER for a person's pull request. */
const REF_NAME = new RegExp(`^${ROOT}/(.+)/(\\d{1,12})(?:-pr(\\d{1,12}))?$`);
const MESSAGE = "What a ticket's show script wrote before and after the change\n";

export interface ShownOwner {
  /** The ticket's branch. */
  branch: string;
  /** The number of a pull request that a person opened. Null for Offshoot's own, which is found by its branch. */
  foreignPull: number | null;
}

export interface ShownRef extends ShownOwner {
  ref: string;
  commit: string;
  pushedAtMs: number;
}

/** Lists the remote's refs for every ticket, oldest first. A name that a later release has chosen is left out. */
export function allShownRefs(repo: Repo, signal?: AbortSignal): Promise<ShownRef[]> {
  return refsBelow(repo, ROOT, signal);
}

/** Lists the remote's refs for one ticket, oldest first. */
export async function shownRefsOf(repo: Repo, branch: string, signal?: AbortSignal): Promise<ShownRef[]> {
  const refs = await refsBelow(repo, `${ROOT}/${branch}`, signal);
  return refs.filter((ref) => ref.branch === branch);
}

async function refsBelow(repo: Repo, folder: string, signal?: AbortSignal): Promise<ShownRef[]> {
  const refs: ShownRef[] = [];
  for (const [ref, commit] of await remoteRefs(repo, `${folder}/*`, signal)) {
    const [, branch, seconds, pull] = REF_NAME.exec(ref) ?? [];
    if (!branch) continue;

    const foreignPull = pull ? Number(pull) : null;
    refs.push({ ref, commit, branch, foreignPull, pushedAtMs: Number(seconds) * 1000 });
  }
  return refs.sort((a, b) => a.pushedAtMs - b.pushedAtMs);
}

/** Whether this clone has pushed or fetched the ref's commit. */
export async function hasSeen(repo: Repo, { commit }: ShownRef): Promise<boolean> {
  return (await commitAt(repo.git, commit)) !== null;
}

export type ShownPush = { kind: "pushed"; commit: string } | { kind: "refused"; cause: string };

/** Makes sure that the ticket's newest ref has this tree. Nothing is pushed if it has that tree already. */
export async function pushShownTree(
  repo: Repo,
  owner: ShownOwner,
  tree: string,
  signal: AbortSignal,
): Promise<ShownPush> {
  const first = await pushUnlessNewest(repo, owner, tree, signal);
  if (first.kind === "pushed" || signal.aborted) return first;

  // The error may be a passing one, or only the remote's answer may have been lost.
  return pushUnlessNewest(repo, owner, tree, signal);
}

async function pushUnlessNewest(repo: Repo, owner: ShownOwner, tree: string, signal: AbortSignal): Promise<ShownPush> {
  // The commit is made first, since that protects the tree from `git gc` while the remote is asked.
  const commit = await commitTree(repo, tree, [], MESSAGE);

  const refs = await shownRefsOf(repo, owner.branch, signal);
  const newest = refs.at(-1);
  if (newest?.foreignPull === owner.foreignPull) {
    await fetchCommit(repo, newest.commit, signal);
    if ((await treeOf(repo.git, newest.commit)) === tree) return { kind: "pushed", commit: newest.commit };
  }

  const answer = await pushRefs(repo, [{ ref: nextRef(owner, newest), to: commit, replacing: "" }], signal);
  if (answer.kind === "refused") return answer;
  return { kind: "pushed", commit };
}

/** The name has the time, since git does not record when a ref was made. It sorts last even if a clock is wrong. */
function nextRef({ branch, foreignPull }: ShownOwner, newest: ShownRef | undefined): string {
  const timeMs = Math.max(Date.now(), (newest?.pushedAtMs ?? 0) + 1000);
  const ending = foreignPull === null ? "" : `-pr${foreignPull}`;
  return `${ROOT}/${branch}/${Math.floor(timeMs / 1000)}${ending}`;
}

export async function deleteShownRefs(repo: Repo, refs: readonly ShownRef[], signal: AbortSignal): Promise<PushAnswer> {
  if (refs.length === 0) return ACCEPTED;

  const deletions = refs.map(({ ref, commit }) => ({ ref, to: null, replacing: commit }));
  return pushRefs(repo, deletions, signal);
}
