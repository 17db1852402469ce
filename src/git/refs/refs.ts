import { UsageError } from "../../contract/errors.js";
import { objectInfos } from "../batch/objects.js";
import { changeRefs } from "../batch/ref-changes.js";
import { MissingObject } from "../errors.js";
import type { Git } from "../git.js";
import { isObjectId } from "./ref-files.js";

// These refs always point directly to a commit, and never to a tag object that git would have to resolve further.
const COMMIT_REF = /^(HEAD$|refs\/(heads|remotes)\/)/;

// These are valid in a ref's name, but git does not accept them as the name of a branch.
const RESERVED_BRANCH_NAME = /^(-|HEAD$|@$)/;
const SIMPLE_BRANCH_NAME = /^[\w-]+(\/[\w-]+)*$/;

/** Returns the full ref name of a local branch. */
export function headRef(branch: string): string {
  return `refs/heads/${branch}`;
}

export function shortName(ref: string): string {
  return ref.replace(/^refs\/(heads|remotes|tags)\//, "");
}

/** Returns the id of the commit that a revision names, or null if this clone has no such commit. */
export async function commitAt(git: Git, revision: string): Promise<string | null> {
  if (COMMIT_REF.test(revision)) {
    const lookup = git.refFiles?.resolve(revision);
    if (lookup?.kind === "read") return lookup.value;
  }

  if (isObjectId(revision)) {
    const [object] = await objectInfos(git, [revision]);
    if (object?.type === "commit") return revision;
    if (object?.type !== "tag") return null;
  }

  return git.runOrNull(["rev-parse", "--quiet", "--verify", "--end-of-options", `${revision}^{commit}`]);
}

export async function treeOf(git: Git, commit: string): Promise<string> {
  if (!isObjectId(commit)) return git.run(["rev-parse", "--verify", `${commit}^{tree}`]);

  const [tree] = await objectInfos(git, [`${commit}^{tree}`]);
  if (!tree) throw new MissingObject(commit);
  return tree.id;
}

/** Returns the ref of the checked-out branch, or null if HEAD is detached. */
export async function currentRef(git: Git): Promise<string | null> {
  const lookup = git.refFiles?.head();
  if (lookup?.kind === "read") return lookup.value;

  return git.runOrNull(["symbolic-ref", "--quiet", "HEAD"]);
}

/** Maps the name of each ref under these prefixes to the object id that it points to. */
export async function listRefs(git: Git, ...prefixes: string[]): Promise<Map<string, string>> {
  const lookup = git.refFiles?.list(prefixes);
  if (lookup?.kind === "read") return lookup.value;

  const lines = await git.lines(["for-each-ref", "--format=%(refname) %(objectname)", ...prefixes]);
  return new Map(lines.map((line) => line.split(" ") as [string, string]));
}

/**
 * Moves a ref only if it still points to `from`. A `from` of null means that the ref must not exist yet.
 * Returns false if somebody else has moved the ref.
 */
export async function moveRef(git: Git, ref: string, from: string | null, to: string): Promise<boolean> {
  try {
    await changeRefs(git, { ref, from, to });
    return true;
  } catch (error) {
    const current = await commitAt(git, ref);
    if (current !== from) return false;
    throw error;
  }
}

export async function deleteRefs(git: Git, refs: readonly string[]): Promise<void> {
  if (refs.length === 0) return;

  const input = refs.map((ref) => `delete ${ref}\n`).join("");
  await git.run(["update-ref", "--stdin"], { input });
}

/** Throws a `UsageError` unless git could create a branch with this name in this clone. */
export async function requireBranchName(git: Git, branch: string): Promise<void> {
  if (!(await isValidBranchName(git, branch))) {
    throw new UsageError(
      `${JSON.stringify(branch)} is not a valid branch name. Use letters, digits, "-", "_" and "/", as in fix/login.`,
    );
  }

  const [firstPart = branch] = branch.split("/");
  const similarRefs = await listRefs(git, headRef(firstPart));
  const conflictingRef = findConflictingRef(branch, [...similarRefs.keys()]);
  if (conflictingRef) {
    throw new UsageError(
      `There cannot be a branch ${branch} beside the branch ${shortName(conflictingRef)}, because git cannot use one name for both a branch and a folder of branches. Choose another name or \`branch-prefix\`.`,
    );
  }
}

async function isValidBranchName(git: Git, branch: string): Promise<boolean> {
  if (RESERVED_BRANCH_NAME.test(branch)) return false;
  if (SIMPLE_BRANCH_NAME.test(branch)) return true;

  const answer = await git.runOrNull(["check-ref-format", headRef(branch)]);
  return answer !== null;
}

/**
 * Finds a ref that prevents this branch from being created. Git stores refs as files, so the branches `a` and `a/b`
 * cannot both exist.
 */
export function findConflictingRef(branch: string, refs: readonly string[]): string | undefined {
  const ref = headRef(branch);
  return refs.find((other) => ref.startsWith(`${other}/`) || other.startsWith(`${ref}/`));
}
