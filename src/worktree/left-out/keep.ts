import { copyFile, link, mkdir, mkdtemp } from "node:fs/promises";
import { dirname, join } from "node:path";
import { listed } from "../../contract/wording.js";
import { type Checkout, type Repo, recordsPath } from "../../git/repository.js";
import type { WorktreeRecord } from "../../state/store/record.js";
import { grantAccess } from "../../system/access.js";
import { worthKeeping } from "./find.js";
import { type FileName, locationOf, untrackedTops } from "./walk.js";

/**
 * Puts files that are about to be deleted into a new folder in the clone's git folder, and gives the sentence that says
 * so. They go into no commit, since an ignored file may hold a secret.
 */
export async function keepFiles(
  repo: Repo,
  worktree: { path: string; branch: string },
  files: readonly FileName[],
): Promise<string> {
  const parent = recordsPath(repo, "kept-files");
  await mkdir(parent, { recursive: true });
  const day = new Date().toISOString().slice(0, 10);
  const folder = await mkdtemp(join(parent, `${worktree.branch.replaceAll("/", "-").slice(0, 200)}-${day}-`));

  for (const { rawPath } of files) {
    const source = locationOf(worktree.path, rawPath);
    const target = locationOf(folder, rawPath);
    await mkdir(locationOf(folder, dirname(rawPath)), { recursive: true });
    grantAccess(source);
    // A hard link takes no time and no space, but cannot lead to another file system.
    await link(source, target).catch(() => copyFile(source, target));
  }
  return `Files that are in no commit are kept in ${folder}: ${listed(files.map(({ path }) => path))}.`;
}

/** Call this before all of a worktree's ignored files are deleted. Gives any warning. */
export async function keepIgnoredFiles(
  repo: Repo,
  worktree: Checkout & { branch: string; record: WorktreeRecord | null },
): Promise<string[]> {
  const files = await worthKeeping(worktree.path, worktree.record, await untrackedTops(repo, worktree, "ignored"));
  return files.length > 0 ? [await keepFiles(repo, worktree, files)] : [];
}
