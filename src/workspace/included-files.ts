import { join } from "node:path";
import { isInstructionFile } from "../contract/instruction-files.js";
import { listed } from "../contract/wording.js";
import { terminated } from "../git/git.js";
import type { Repo } from "../git/repository.js";
import { entryAt, isWithin, realPathOf, userPath, walk } from "../system/files.js";

const INCLUDE_FILE = ".worktreeinclude";

/** The ignored files of the user's checkout that other checkouts get a copy of, by their paths from the top. */
export interface IncludedFiles {
  /** For the agent, `setup` and `verify`. */
  named: string[];
  /** For the agent alone. */
  instructions: string[];
  warnings: string[];
}

export const NO_FILES: IncludedFiles = { named: [], instructions: [], warnings: [] };

export async function findIncludedFiles(repo: Repo, allowRead: readonly string[]): Promise<IncludedFiles> {
  const [asked, instructions] = await Promise.all([namedFiles(repo), ignoredInstructions(repo)]);
  // The repository chooses what is named, so the user has to agree. A folder above the checkout never shows the checkout.
  const readable = await Promise.all(allowRead.map((path) => realPathOf(userPath(path, repo.host))));
  const allowed = readable.filter((path) => isWithin(repo.path, path));
  const isAllowed = (path: string): boolean => allowed.some((folder) => isWithin(folder, join(repo.path, path)));
  const refused = asked.filter((path) => !isAllowed(path) && !instructions.includes(path));
  const warning = `${INCLUDE_FILE} names ${listed(refused)}, which may hold secrets and is not copied. To have that copied, list it in \`allow-read\`.`;
  return { named: asked.filter(isAllowed), instructions, warnings: refused.length > 0 ? [warning] : [] };
}

/** The ignored files that `.worktreeinclude` names, whether or not they may be copied. */
export async function namedFiles({ git, path }: Repo): Promise<string[]> {
  if (!(await entryAt(join(path, INCLUDE_FILE)))?.isFile()) return [];
  const named = await git.fields(["ls-files", "--others", "--ignored", `--exclude-from=${INCLUDE_FILE}`, "-z"]);
  const options = { input: terminated(named, "\0"), env: { GIT_LITERAL_PATHSPECS: "0" } };
  const ignored = named.length > 0 ? await git.ask(["check-ignore", "--stdin", "-z"], options) : null;
  return ignored?.split("\0").filter(Boolean) ?? [];
}

async function ignoredInstructions({ git, path: top }: Repo): Promise<string[]> {
  const paths = await git.fields(["ls-files", "--others", "--ignored", "--exclude-standard", "--directory", "-z"]);
  for (const folder of paths.filter((path) => /(^|\/)\.claude\/(rules\/.*)?$/.test(path) && path.endsWith("/"))) {
    const inner = folder.endsWith(".claude/") ? [`${folder}CLAUDE.md`, `${folder}AGENTS.md`] : [];
    // Not all of .claude, which may hold claude's own worktrees.
    for await (const { path } of walk(top, inner.length > 0 ? `${folder}rules/` : folder)) inner.push(path);
    paths.push(...inner);
  }
  const found: string[] = [];
  for (const path of new Set(paths.filter(isInstructionFile))) if (await entryAt(join(top, path))) found.push(path);
  return found;
}
