import { accessSync, constants } from "node:fs";
import { join } from "node:path";
import { type Instructions, readInstructions } from "../../brief/instructions.js";
import type { Warn } from "../../contract/errors.js";
import { listed } from "../../contract/wording.js";
import { type Checkout, gitIn, type Repo } from "../../git/repository.js";
import { entryAt, userPath, walk } from "../../system/files.js";
import { orNull } from "../../system/identity.js";

const PATHSPECS = ["**/CLAUDE*.md", "**/AGENTS.md", "**/.claude/rules/**"].map((glob) => `:(glob)${glob}`);

/** The instructions in a checkout. `untracked` may hold more of them, as `setup` or the user made them. */
export async function instructionsIn(
  repo: Repo,
  checkout: Checkout,
  untracked: readonly string[],
  warn: Warn,
): Promise<Instructions> {
  const options = { env: { GIT_LITERAL_PATHSPECS: "0" } };
  const tracked = await gitIn(repo, checkout).fields(["ls-files", "-z", "--", ...PATHSPECS], options);
  const instructions = await readInstructions(
    checkout.path,
    [...tracked, ...untracked.filter(isProjects)],
    repo.projectFolder,
  );
  // Most words that start with @ name no file, and only the user's own machine can tell.
  const lost: string[] = [];
  for (const path of new Set(instructions.missing)) {
    const entry = await entryAt(userPath(path, { cwd: repo.path, home: repo.host.home })).catch(() => null);
    if (entry && !entry.isDirectory()) lost.push(path);
  }
  if (lost.length > 0)
    warn(
      `The agent does not get the instructions in ${listed(lost)}, which is not a text file of up to 1 MiB in its worktree. Put its text in a plain file of the checkout; an ignored one that is imported also needs .worktreeinclude and \`allow-read\`.`,
    );
  return instructions;
}

/** The same for a folder as it is on disk, whatever git knows of it. */
export async function instructionsOnDisk(top: string): Promise<Instructions> {
  const paths: string[] = [];
  const enters = (folder: string): boolean =>
    isProjects(folder) && orNull(() => accessSync(join(top, folder), constants.R_OK)) !== null;
  for await (const { path } of walk(top, "", enters)) paths.push(path);
  return readInstructions(top, paths, "");
}

/** Installed packages bring instructions for their own authors. */
function isProjects(path: string): boolean {
  return !/(^|\/)(node_modules|site-packages|\.venv|\.claude\/worktrees)(\/|$)/.test(path);
}
