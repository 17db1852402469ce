import { rm } from "node:fs/promises";
import { grantAccessTo } from "../../system/access.js";
import { keepFiles } from "../../worktree/left-out/keep.js";
import { type FileName, locationOf, pathsOf } from "../../worktree/left-out/walk.js";
import type { Workspace } from "../workspace.js";

/**
 * Moves files out of the worktree to a safe folder. The user gets a warning that starts with `why` and names the
 * folder.
 */
export async function moveFilesOut(workspace: Workspace, files: readonly FileName[], why: string): Promise<void> {
  const { repo, worktree, reporter } = workspace;
  if (files.length === 0) return;

  grantAccessTo(worktree.path, pathsOf(files));
  const where = await keepFiles(repo, worktree, files);
  reporter.warn(`${why} ${where}`);

  for (const { rawPath } of files) await rm(locationOf(worktree.path, rawPath));
}
