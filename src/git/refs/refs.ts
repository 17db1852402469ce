import { UsageError } from "../../contract/errors.js";
import { objectInfos } from "../batch/objects.js";
import { changeRefs } from "../batch/ref-changes.js";
import { MissingObject } from "../errors.js";
import type { Git } from "../git.js";
import { isId } from "./ref-files.js";

export function headRef(branch: string): string {
  return `refs/heads/${branch}`;
}

export async function commitAt(git: Git, revision: string): Promise<string | null> {
  // These never hold a tag, which would have to be peeled.
  const read = /^(HEAD$|refs\/(heads|remotes)\/)/.test(revision) ? git.refFiles?.resolve(revision) : undefined;
  if (read !== undefined) return read;
  if (isId(revision)) {
    const [found] = await objectInfos(git, [revision]);
    if (found?.type !== "tag") return found?.type === "commit" ? revision : null;
  }
  return git.ask(["rev-parse", "--quiet", "--verify", "--end-of-options", `${revision}^{commit}`]);
}

export async function treeOf(git: Git, commit: string): Promise<string> {
  if (!isId(commit)) return git.run(["rev-parse", "--verify", `${commit}^{tree}`]);
  const [tree] = await objectInfos(git, [`${commit}^{tree}`]);
  if (!tree) throw new MissingObject(commit);
  return tree.id;
}

/** The ref that HEAD is on, or null if it is detached. */
export async function currentRef(git: Git): Promise<string | null> {
  const read = git.refFiles?.head();
  return read !== undefined ? read : git.ask(["symbolic-ref", "--quiet", "HEAD"]);
}

/** Object ids by ref name, for the refs under these prefixes. */
export async function listRefs(git: Git, ...prefixes: string[]): Promise<Map<string, string>> {
  const read = git.refFiles?.list(prefixes);
  if (read) return read;
  const lines = await git.lines(["for-each-ref", "--format=%(refname) %(objectname)", ...prefixes]);
  return new Map(lines.map((line) => line.split(" ") as [string, string]));
}

/** Moves a ref only if it is still where it was seen (null: if it does not exist). */
export async function moveRef(git: Git, ref: string, from: string | null, to: string): Promise<boolean> {
  try {
    await changeRefs(git, { ref, from, to });
    return true;
  } catch (error) {
    if ((await commitAt(git, ref)) !== from) return false;
    throw error;
  }
}

export async function deleteRefs(git: Git, refs: readonly string[]): Promise<void> {
  if (refs.length > 0)
    await git.run(["update-ref", "--stdin"], { input: refs.map((ref) => `delete ${ref}\n`).join("") });
}

export async function requireBranchName(git: Git, branch: string): Promise<void> {
  const isPlain = /^[\w-]+(\/[\w-]+)*$/.test(branch);
  const isValid =
    !/^(-|HEAD$|@$)/.test(branch) && (isPlain || (await git.ask(["check-ref-format", headRef(branch)])) !== null);
  if (!isValid) {
    throw new UsageError(
      `${JSON.stringify(branch)} is not a valid branch name. Use letters, digits, "-", "_" and "/", as in fix/login.`,
    );
  }
  const relatives = await listRefs(git, headRef(branch.split("/")[0] ?? branch));
  const clash = clashOf(branch, [...relatives.keys()]);
  if (clash) {
    throw new UsageError(
      `There cannot be a branch ${branch} beside the branch ${shortName(clash)}. Choose another name or \`branch-prefix\`.`,
    );
  }
}

/** The first of these refs beside which there cannot be such a branch: refs are files, and cannot also be folders. */
export function clashOf(branch: string, refs: readonly string[]): string | undefined {
  const ref = headRef(branch);
  return refs.find((other) => ref.startsWith(`${other}/`) || other.startsWith(`${ref}/`));
}

export function shortName(ref: string): string {
  return ref.replace(/^refs\/(heads|remotes|tags)\//, "");
}
