import { UsageError } from "../contract/errors.js";
import { commitAt, currentRef, headRef, shortName } from "./refs/refs.js";
import { branchOfRef, fetchBranch, trackingRef } from "./remote/remote.js";
import type { Repo } from "./repository.js";

/** What work starts from, and is merged into. */
export interface Base {
  /** Null for a bare commit, such as a detached HEAD. */
  ref: string | null;
  commit: string;
}

export function baseName({ ref, commit }: Base): string {
  return ref ? shortName(ref) : commit.slice(0, 12);
}

/** The name by which people and GitHub know the base. */
export function branchNameOf(repo: Repo, base: Base): string {
  return branchOfRef(repo, base.ref) ?? baseName(base);
}

/** The base as a sandbox sees it. */
export interface ShownBase {
  /** Every name that a script may know it by, though this clone may have only some. */
  refs: readonly string[];
  commit: string;
}

export function shownBase(repo: Repo, base: Base): ShownBase {
  const branch = branchOfRef(repo, base.ref);
  const names = branch ? [headRef(branch), trackingRef(repo, branch), `refs/remotes/origin/${branch}`] : [];
  return { refs: [...new Set([...names, ...(base.ref ? [base.ref] : [])])], commit: base.commit };
}

/** A branch wins over a tag of the same name. */
export async function findBase(repo: Repo, name = "HEAD"): Promise<Base | null> {
  const refs =
    name === "HEAD"
      ? [await currentRef(repo.git)]
      : [name.startsWith("refs/") ? name : headRef(name), `refs/remotes/${name}`, trackingRef(repo, name), null];
  for (const ref of refs) {
    // A name such as main~1 is a commit, though it would resolve behind refs/heads/ as well.
    if (ref && /[~^:]|@\{/.test(name)) continue;
    const commit = await commitAt(repo.git, ref ?? name).catch(() => null);
    if (commit) return { ref, commit };
  }
  return null;
}

export async function requireBase(repo: Repo, name?: string): Promise<Base> {
  const base = await findBase(repo, name);
  if (base) return base;
  throw new UsageError(
    name === undefined
      ? `The checked-out branch of ${repo.path} has no commit yet. Make one, or name another base.`
      : `The base ${JSON.stringify(name)} is not a branch, tag or commit of ${repo.path}. Check its name, or fetch it first.`,
  );
}

/** The remote's tip of a pull request's base. */
export async function fetchBase(repo: Repo, branch: string, signal: AbortSignal): Promise<Base> {
  const commit = await fetchBranch(repo, branch, signal);
  if (!commit) throw new Error(`the remote has no branch ${branch}, which is the base of this ticket's pull request`);
  return { ref: trackingRef(repo, branch), commit };
}
