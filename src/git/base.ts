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

/** The refs that git inside a sandbox shows for the base branch, so that a script can run `git diff origin/main`. */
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

/**
 * Lists the refs that a name such as "main" may stand for, in the order in which to try them. An entry of null means
 * that git resolves the name itself, as a tag or a commit.
 */
async function candidateRefs(repo: Repo, name: string): Promise<(string | null)[]> {
  if (name === "HEAD") return [await currentRef(repo.git)];

  // A name such as main~1 is a commit and not a branch. It must not be tried as refs/heads/main~1, which
  // git would accept too.
  if (REVISION_SYNTAX.test(name)) return [null];

  const localRef = name.startsWith("refs/") ? name : headRef(name);
  return [localRef, `refs/remotes/${name}`, trackingRef(repo, name), null];
}

export async function requireBase(repo: Repo, name?: string): Promise<Base> {
  const base = await findBase(repo, name);
  if (base) return base;

  if (name === undefined) {
    throw new UsageError(
      `The checked-out branch of ${repo.path} has no commit yet. Make a commit, or set \`base\` to another branch.`,
    );
  }
  throw new UsageError(
    `The base ${JSON.stringify(name)} is not a branch, tag or commit of ${repo.path}. Check its name, or fetch it first.`,
  );
}

/** Fetches the branch that a pull request is to be merged into, and returns its latest commit on the remote. */
export async function fetchBase(repo: Repo, branch: string, signal: AbortSignal): Promise<Base> {
  const commit = await fetchBranch(repo, branch, signal);
  if (!commit) throw new Error(`the remote has no branch ${branch}, which is the base of this ticket's pull request`);

  return { ref: trackingRef(repo, branch), commit };
}
