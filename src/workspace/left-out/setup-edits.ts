import { findFilesWorthKeeping } from "../../worktree/left-out/find.js";
import { editedSinceStamped } from "../../worktree/left-out/stamps.js";
import { untrackedTops } from "../../worktree/left-out/walk.js";
import type { Workspace } from "../workspace.js";
import { moveFilesOut } from "./move-out.js";

/**
 * Lists the files that `setup` made and that have been edited since. They count as work if the agent runs `git add` on
 * them.
 */
export async function editedSetupFiles(workspace: Workspace): Promise<string[]> {
  const { worktree } = workspace;
  const edited = await editedSinceStamped(worktree.path, worktree.record?.stamps ?? []);
  if (edited.length === 0) return [];

  const usersFiles = await copiesOfUsersFiles(workspace);
  return edited.filter((path) => !usersFiles.has(path));
}

/**
 * Lists the ignored files that were copied from the user's checkout. They may hold secrets, so they never count as
 * work.
 */
export async function copiesOfUsersFiles({ runtime }: Workspace): Promise<Set<string>> {
  const { named, instructions } = await runtime.includedFiles();
  return new Set([...named, ...instructions]);
}

/**
 * Setting up a used worktree again deletes the ignored files and folders that the last `setup` made. This first saves
 * what somebody has written there. It returns the edited files that git does not ignore, which will stay in place.
 */
export async function saveEditsToSetupFiles(workspace: Workspace): Promise<string[]> {
  const { repo, worktree, sandboxed } = workspace;
  const { record } = worktree;
  if (worktree.isNew || !record || record.leftovers.files.length === 0) return [];

  const setupFiles = new Set(record.leftovers.files);
  const willBeDeleted = (path: string): boolean =>
    setupFiles.has(path) || record.leftovers.tops.some((top) => path.startsWith(`${top}/`));

  const ignoredTops = await untrackedTops(repo, worktree, "ignored");
  const wanted = await findFilesWorthKeeping(worktree.path, record, ignoredTops);
  const atRisk = wanted.filter(({ path }) => willBeDeleted(path));
  await moveFilesOut(workspace, atRisk, "The worktree is being set up again, which would overwrite edited files.");

  const edited = await editedSinceStamped(worktree.path, record.stamps ?? []);
  if (edited.length === 0) return [];

  const ignored = new Set(await sandboxed.ignoredAmong(edited));
  return edited.filter((path) => !ignored.has(path));
}
