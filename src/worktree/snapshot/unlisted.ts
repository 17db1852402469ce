// When git stages files, it skips two things without any warning: a `.git` that is not a repository, and a path that is
// too long. This module finds them, so that the agent can be told that they will not be committed.

import { type Dirent, lstatSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path/posix";
import { hasErrorCode } from "../../contract/errors.js";
import { truncateText } from "../../contract/wording.js";
import { type Git, joinTerminated } from "../../git/git.js";
import { foldersAbove } from "../../system/folders.js";
import { tryOrNull } from "../../system/identity.js";
import { isToolFolder } from "../left-out/names.js";

const MAX_SHOWN_PATH_LENGTH = 200;

interface ChangedPaths {
  files: readonly string[];
  /** The untracked folders, each with a slash at its end. */
  folders: readonly string[];
  /**
   * The paths that need no search, such as repositories that git lists or that `setup` made. Folders end in a slash.
   */
  known: ReadonlySet<string>;
}

/** Maps a folder to a description, as "path (reason)", of what git skips in it. */
type Findings = Map<string, string>;

/**
 * Finds the paths that git would omit from a commit without a warning, such as a stray `.git` folder. It searches new
 * folders and the folders of changed files, and skips ignored paths. Each result is "path (reason)".
 */
export async function findUnlistedPaths(git: Git, root: string, changed: ChangedPaths): Promise<string[]> {
  const findings: Findings = new Map();
  for (const folder of foldersAbove(changed.files)) checkForDotGit(root, folder, findings);
  searchUntrackedFolders(root, changed, findings);
  if (findings.size === 0) return [];

  const options = { input: joinTerminated([...findings.keys()], "\0"), env: { GIT_LITERAL_PATHSPECS: "0" } };
  const { stdout } = await git.tryRun(["check-ignore", "--stdin", "-z"], options);
  for (const ignored of stdout.toString().split("\0")) findings.delete(ignored);
  return [...findings.values()];
}

function searchUntrackedFolders(root: string, { folders, known }: ChangedPaths, findings: Findings): void {
  const pending = folders.map((folder) => folder.slice(0, -1));
  for (const folder of pending) {
    if (known.has(`${folder}/`) || isToolFolder(basename(folder))) continue;

    for (const entry of listFolder(root, folder, findings)) {
      if (entry.name === ".git") checkForDotGit(root, folder, findings);
      else if (entry.isDirectory()) pending.push(`${folder}/${entry.name}`);
    }
  }
}

function listFolder(root: string, folder: string, findings: Findings): Dirent[] {
  try {
    return readdirSync(join(root, folder), { withFileTypes: true });
  } catch (error) {
    // Only a path that is too long is reported here, since git prints a warning for every other error.
    if (hasErrorCode(error, "ENAMETOOLONG")) {
      findings.set(dirname(folder), `${truncateText(folder, MAX_SHOWN_PATH_LENGTH)} (the path is too long)`);
    }
    return [];
  }
}

function checkForDotGit(root: string, folder: string, findings: Findings): void {
  if (folder === ".") return;

  const entry = tryOrNull(() => lstatSync(join(root, folder, ".git"), { throwIfNoEntry: false }));
  // An empty `.git` file is not reported, since tools such as uv put one in their caches.
  if (entry && (entry.isDirectory() || entry.size > 0)) findings.set(folder, `${folder}/.git (git refuses the name)`);
}
