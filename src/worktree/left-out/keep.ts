import { copyFile, link, mkdir, mkdtemp } from "node:fs/promises";
import { dirname, join } from "node:path";
import { formatList } from "../../contract/wording.js";
import { type Checkout, type Repo, recordsPath } from "../../git/repository.js";
import type { WorktreeRecord } from "../../state/store/record.js";
import { grantAccess } from "../../system/access.js";
import { findFilesWorthKeeping } from "./find.js";
import { type FileName, locationOf, untrackedTops } from "./walk.js";

/** A branch's name is cut to this length, so that the folder named after it fits the file system's limit. */
const MAX_BRANCH_NAME_LENGTH = 200;

/**
 * Saves files that are about to be deleted into a new folder in the clone's git folder, and returns a sentence that
 * tells the user where. The files go into no commit, since an ignored file may hold a secret.
 */
export async function keepFiles(
  repo: Repo,
  worktree: { path: string; branch: string },
  files: readonly FileName[],
): Promise<string> {
  const parent = recordsPath(repo, "kept-files");
  await mkdir(parent, { recursive: true });

  const name = worktree.branch.replaceAll("/", "-").slice(0, MAX_BRANCH_NAME_LENGTH);
  const day = new Date().toISOString().slice(0, "YYYY-MM-DD".length);
  const folder = await mkdtemp(join(parent, `${name}-${day}-`));

  for (const { rawPath } of files) {
    const source = locationOf(worktree.path, rawPath);
    const target = locationOf(folder, rawPath);
    await mkdir(locationOf(folder, dirname(rawPath)), { recursive: true });
    grantAccess(source);
    // A hard link takes no time and no space. It fails across file systems, and then the file is copied.
    await link(source, target).catch(() => copyFile(source, target));
  }
  return `Files that are in no commit are kept in ${folder}: ${formatList(files.map(({ path }) => path))}.`;
}

/**
 * Saves the ignored files that somebody may want, before all ignored files are deleted. Returns warnings for the user.
 */
export async function saveIgnoredFiles(
  repo: Repo,
  worktree: Checkout & { branch: string; record: WorktreeRecord | null },
): Promise<string[]> {
  const ignored = await untrackedTops(repo, worktree, "ignored");
  const files = await findFilesWorthKeeping(worktree.path, worktree.record, ignored);
  if (files.length === 0) return [];

  return [await keepFiles(repo, worktree, files)];
}
