import { rm } from "node:fs/promises";
import { grantAccessTo } from "../../system/access.js";
import { keepFiles } from "../../worktree/left-out/keep.js";
import { type FileName, locationOf, pathsOf } from "../../worktree/left-out/walk.js";
import type { Workspace } from "../workspace.js";

/** Takes files out of the worktree, and says why, and where they are kept. */
export async function moveOut(workspace: Workspace, files: readonly FileName[], why: string): Promise<void> {
  const { repo, worktree, reporter } = workspace;
  if (files.length === 0) return;
  grantAccessTo(worktree.path, pathsOf(files));
  reporter.warn(`${why} ${await keepFiles(repo, worktree, files)}`);
  for (const { rawPath } of files) await rm(locationOf(worktree.path, rawPath));
}
