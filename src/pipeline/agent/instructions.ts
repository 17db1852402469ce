// Finds the project's instructions for agents: CLAUDE.md, AGENTS.md and the files in .claude/rules.

import { accessSync, constants } from "node:fs";
import { join } from "node:path";
import { type Instructions, readInstructions } from "../../brief/instructions.js";
import type { Warn } from "../../contract/errors.js";
import { formatList } from "../../contract/wording.js";
import type { Repo } from "../../git/repository.js";
import { pathsMatching } from "../../git/trees.js";
import { entryAt, resolveUserPath, walk } from "../../system/files.js";
import { tryOrNull } from "../../system/identity.js";

const GLOBS = ["**/CLAUDE*.md", "**/AGENTS.md", "**/.claude/rules/**"];

/**
 * Matches folders whose CLAUDE.md or AGENTS.md files are not the project's own, such as those of installed packages.
 */
const FOREIGN_FOLDER = /(^|\/)(node_modules|site-packages|\.venv|\.claude\/worktrees)(\/|$)/;

/**
 * Reads the project's instructions for agents from a checkout. Besides the files that git tracks, this looks among
 * `untracked`, the files that `setup` or the user added.
 */
export async function instructionsIn(
  repo: Repo,
  checkout: { path: string; commit: string },
  untracked: readonly string[],
  warn: Warn,
): Promise<Instructions> {
  const tracked = await pathsMatching(repo.git, checkout.commit, GLOBS);
  const paths = [...tracked, ...untracked.filter(belongsToProject)];
  const instructions = await readInstructions(checkout.path, paths, repo.projectFolder);

  const missing = await filesOnHost(repo, instructions.missing);
  if (missing.length > 0) {
    const sentences = [
      `The agent does not get the instructions in ${formatList(missing)}, since only text files of up to 1 MiB inside the repository are read.`,
      "Put the instructions in a regular file in the repository.",
      "If you import a file that git ignores, also list that file in .worktreeinclude and in `allow-read`.",
    ];
    warn(sentences.join(" "));
  }
  return instructions;
}

/**
 * Returns those of `imports` that are real files on this machine. CLAUDE.md imports a file with `@path`, but many words
 * that start with @, such as package names, are not paths.
 */
async function filesOnHost(repo: Repo, imports: readonly string[]): Promise<string[]> {
  const files: string[] = [];
  for (const path of new Set(imports)) {
    const hostPath = resolveUserPath(path, { cwd: repo.path, home: repo.host.home });
    const entry = await entryAt(hostPath).catch(() => null);
    if (entry && !entry.isDirectory()) files.push(path);
  }
  return files;
}

/** Reads the instructions in a folder as it is on disk, whether or not git tracks them. */
export async function instructionsOnDisk(root: string): Promise<Instructions> {
  const isReadable = (folder: string): boolean =>
    tryOrNull(() => accessSync(join(root, folder), constants.R_OK)) !== null;
  const shouldEnter = (folder: string): boolean => belongsToProject(folder) && isReadable(folder);

  const paths: string[] = [];
  for await (const { path } of walk(root, "", shouldEnter)) paths.push(path);
  return readInstructions(root, paths, "");
}

function belongsToProject(path: string): boolean {
  return !FOREIGN_FOLDER.test(path);
}
