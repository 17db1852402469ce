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

/**
 * Where Offshoot keeps commits that are on no branch.
 * - `held`: work that broke a rule or could not go on its branch
 * - `side`: an agent's stashes and side branches
 * - `kept`: a branch's tip before it was started afresh, rewritten or removed by force, and edits that were in the way of a reset
 * - `backup`: the tip of a branch that was merged by squash or rebase, and work in progress that was superseded; only these expire
 */
export type ArchiveKind = "held" | "side" | "kept" | "backup";

export function archivePrefix(kind: ArchiveKind, branch: string, name = ""): string {
  return `refs/offshoot/${kind}/${branch}/${name}`;
}

export function archiveRef(kind: ArchiveKind, branch: string, commit: string): string {
  // A ref has no date of its own, and a backup needs one to expire.
  const date = kind === "backup" ? `${Math.floor(Date.now() / 1000)}-` : "";
  return archivePrefix(kind, branch, date + commit.slice(0, 12));
}

export async function archive(git: Git, kind: ArchiveKind, branch: string, commit: string): Promise<string> {
  const ref = archiveRef(kind, branch, commit);
  await changeRefs(git, { ref, to: commit });
  return ref;
}

/** The ref that holds a tip which was set aside, as `fresh` does, if it was. */
export async function keptRefOf(git: Git, branch: string, tip: string): Promise<string | null> {
  return [...(await archived(git, "kept", branch))].find(([, commit]) => commit === tip)?.[0] ?? null;
}

export async function archived(git: Git, kind: ArchiveKind, branch: string): Promise<Map<string, string>> {
  return listRefs(git, archivePrefix(kind, branch, "*"));
}
