import { UsageError } from "../contract/errors.js";
import { commitAt, currentRef, headRef, shortName } from "./refs/refs.js";
import { branchOfRef, fetchBranch, trackingRef } from "./remote/remote.js";
import type { Repo } from "./repository.js";

// These mark a revision such as main~1 or main@{2}, which names a commit and not a branch.
const REVISION_SYNTAX = /[~^:]|@\{/;

/** The branch or commit that a ticket's work starts from, and is merged into. */
export interface Base {
  /** This is null if the base is only a commit, such as a detached HEAD. */
  ref: string | null;
  commit: string;
}

/** Returns the base's short name in this clone, such as `main` or `origin/main`, or else its abbreviated commit id. */
export function baseName({ ref, commit }: Base): string {
  if (ref) return shortName(ref);
  return commit.slice(0, 12);
}

/** Returns the base's name as people and GitHub know it: `main`, even if the ref is `origin/main`. */
export function branchNameOf(repo: Repo, base: Base): string {
  return branchOfRef(repo, base.ref) ?? baseName(base);
}

/** Describes how the base appears to git inside a sandbox. */
export interface SandboxBase {
  /** Every ref name that a script might use for the base. This clone may have only some of them. */
  refs: readonly string[];
  commit: string;
}

export function sandboxBaseOf(repo: Repo, base: Base): SandboxBase {
  const refs = new Set<string>();

  const branch = branchOfRef(repo, base.ref);
  if (branch) {
    refs.add(headRef(branch));
    refs.add(trackingRef(repo, branch));
    refs.add(`refs/remotes/origin/${branch}`);
  }
  if (base.ref) refs.add(base.ref);

  return { refs: [...refs], commit: base.commit };
}

/** Resolves the name of a base, or returns null if nothing has that name. A branch wins over a tag of the same name. */
export async function findBase(repo: Repo, name = "HEAD"): Promise<Base | null> {
  for (const ref of await candidateRefs(repo, name)) {
    const commit = await commitAt(repo.git, ref ?? name).catch(() => null);
    if (commit) return { ref, commit };
  }
  return null;
}

/** Lists the refs that a base's name may stand for, in order. Null means that the name is tried as a tag or commit. */
async function candidateRefs(repo: Repo, name: string): Promise<(string | null)[]> {
  if (name === "HEAD") return [await currentRef(repo.git)];

  // Git would resolve refs/heads/main~1 too, and main~1 would then be mistaken for a branch.
  if (REVISION_SYNTAX.test(name)) return [null];

  const localRef = name.startsWith("refs/") ? name : headRef(name);
  return [localRef, `refs/remotes/${name}`, trackingRef(repo, name), null];
}

export async function requireBase(repo: Repo, name?: string): Promise<Base> {
  const base = await findBase(repo, name);
  if (base) return base;

  if (name === undefined) {
    throw new UsageError(`The checked-out branch of ${repo.path} has no commit yet. Make one, or name another base.`);
  }
  throw new UsageError(
    `The base ${JSON.stringify(name)} is not a branch, tag or commit of ${repo.path}. Check its name, or fetch it first.`,
  );
}

/** Fetches the base branch of a pull request, and returns its tip as the remote has it now. */
export async function fetchBase(repo: Repo, branch: string, signal: AbortSignal): Promise<Base> {
  const commit = await fetchBranch(repo, branch, signal);
  if (!commit) throw new Error(`the remote has no branch ${branch}, which is the base of this ticket's pull request`);

  return { ref: trackingRef(repo, branch), commit };
}
