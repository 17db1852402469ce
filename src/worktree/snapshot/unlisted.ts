// Git passes over two things without a word: a `.git` that is no repository, and a path that is too long.

import { lstatSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path/posix";
import { hasCode } from "../../contract/errors.js";
import { clipped } from "../../contract/wording.js";
import { type Git, terminated } from "../../git/git.js";
import { foldersAbove } from "../../system/folders.js";
import { orNull } from "../../system/identity.js";
import { isToolFolder } from "../left-out/names.js";

interface Work {
  /** The changed files. */
  files: readonly string[];
  /** The untracked folders, each with a slash at its end. */
  folders: readonly string[];
  /** Holds the repositories that git or setup knows of, in the same form. */
  known: ReadonlySet<string>;
}

/** Those in and beside the work that are not ignored, each as a path and why. */
export async function unlistedIn(git: Git, top: string, { files, folders, known }: Work): Promise<string[]> {
  const found = new Map<string, string>();
  const lookForGit = (folder: string): void => {
    const entry = folder === "." ? null : orNull(() => lstatSync(join(top, folder, ".git"), { throwIfNoEntry: false }));
    // Some tools, such as uv, put an empty file of that name in their caches.
    if (entry && (entry.isDirectory() || entry.size > 0)) found.set(folder, `${folder}/.git (git refuses the name)`);
  };

  foldersAbove(files).forEach(lookForGit);
  const pending = folders.map((folder) => folder.slice(0, -1));
  for (const folder of pending) {
    if (known.has(`${folder}/`) || isToolFolder(basename(folder))) continue;
    try {
      for (const entry of readdirSync(join(top, folder), { withFileTypes: true })) {
        if (entry.name === ".git") lookForGit(folder);
        else if (entry.isDirectory()) pending.push(`${folder}/${entry.name}`);
      }
    } catch (error) {
      // Git names the other causes itself.
      if (hasCode(error, "ENAMETOOLONG")) found.set(dirname(folder), `${clipped(folder, 200)} (the path is too long)`);
    }
  }
  if (found.size === 0) return [];

  const options = { input: terminated([...found.keys()], "\0"), env: { GIT_LITERAL_PATHSPECS: "0" } };
  const { stdout } = await git.attempt(["check-ignore", "--stdin", "-z"], options);
  for (const ignored of stdout.toString().split("\0")) found.delete(ignored);
  return [...found.values()];
}
