import { worthKeeping } from "../../worktree/left-out/find.js";
import { editedSinceStamped } from "../../worktree/left-out/stamps.js";
import { untrackedTops } from "../../worktree/left-out/walk.js";
import type { Workspace } from "../workspace.js";
import { moveOut } from "./move-out.js";

/** The files of `setup`'s that have been edited, which the agent may add on purpose. */
export async function editedSetupFiles(workspace: Workspace): Promise<string[]> {
  const { worktree } = workspace;
  const edited = await editedSinceStamped(worktree.path, worktree.record?.stamps ?? []);
  if (edited.length === 0) return [];
  const usersFiles = await copiesOfUsersFiles(workspace);
  return edited.filter((path) => !usersFiles.has(path));
}

/** These may hold secrets, so they are never work. */
export async function copiesOfUsersFiles({ runtime }: Workspace): Promise<Set<string>> {
  const { named, instructions } = await runtime.includedFiles();
  return new Set([...named, ...instructions]);
}

/**
 * Setting up a used worktree deletes the ignored files that the last `setup` made, and all in its folders. This keeps
 * what somebody has written there, and gives the edited files that stay since git does not ignore them.
 */
export async function keepEditsToSetup(workspace: Workspace): Promise<string[]> {
  const { repo, worktree, sandboxed } = workspace;
  const { record } = worktree;
  if (worktree.isNew || !record || record.leftovers.files.length === 0) return [];

  const setupFiles = new Set(record.leftovers.files);
  const isReplaced = (path: string): boolean =>
    setupFiles.has(path) || record.leftovers.tops.some((top) => path.startsWith(`${top}/`));
  const ignored = await worthKeeping(worktree.path, record, await untrackedTops(repo, worktree, "ignored"));
  const replaced = ignored.filter(({ path }) => isReplaced(path));
  await moveOut(workspace, replaced, "The worktree is set up again.");

  const edited = await editedSinceStamped(worktree.path, record.stamps ?? []);
  if (edited.length === 0) return [];
  const remade = new Set(await sandboxed.ignoredAmong(edited));
  return edited.filter((path) => !remade.has(path));
}
