import { join } from "node:path";
import { isInstructionFile } from "../contract/instruction-files.js";
import { formatList } from "../contract/wording.js";
import { joinTerminated } from "../git/git.js";
import type { Repo } from "../git/repository.js";
import { entryAt, isWithin, realPathOf, resolveUserPath, walk } from "../system/files.js";

const INCLUDE_FILE = ".worktreeinclude";
// This matches a `.claude` folder, its `rules` folder, and anything inside `rules`.
const CLAUDE_OR_RULES_FOLDER = /(^|\/)\.claude\/(rules\/.*)?$/;

/**
 * The ignored files of the user's checkout that are copied into other checkouts. Paths are from the top of the
 * checkout.
 */
export interface IncludedFiles {
  /** The files that `.worktreeinclude` names and `allow-read` allows. The agent, `setup` and `verify` all get them. */
  named: string[];
  /** The ignored instruction files, such as `CLAUDE.local.md`. Only the agent gets them. */
  instructions: string[];
  warnings: string[];
}

export const NO_FILES: IncludedFiles = { named: [], instructions: [], warnings: [] };

export async function findIncludedFiles(repo: Repo, allowRead: readonly string[]): Promise<IncludedFiles> {
  const [requested, instructions] = await Promise.all([namedFiles(repo), ignoredInstructionFiles(repo)]);

  // The repository decides what `.worktreeinclude` names, so the user must agree to each file with `allow-read`.
  const readable = await Promise.all(allowRead.map((path) => realPathOf(resolveUserPath(path, repo.host))));
  // Only an `allow-read` entry inside the checkout permits a copy. A broad one, such as the home folder, does not, just
  // as it does not make the checkout readable in the sandbox.
  const allowed = readable.filter((path) => isWithin(repo.path, path));
  const isAllowed = (path: string): boolean => allowed.some((folder) => isWithin(folder, join(repo.path, path)));

  const warnings: string[] = [];
  const refused = requested.filter((path) => !isAllowed(path) && !instructions.includes(path));
  if (refused.length > 0) {
    warnings.push(
      `${INCLUDE_FILE} names ${formatList(refused)}, which Offshoot did not copy, since ignored files may hold secrets. To have a file copied into worktrees, list it in \`allow-read\`.`,
    );
  }
  return { named: requested.filter(isAllowed), instructions, warnings };
}

/** Lists the ignored files that `.worktreeinclude` names, whether or not they may be copied. */
export async function namedFiles({ git, path }: Repo): Promise<string[]> {
  const includeFile = await entryAt(join(path, INCLUDE_FILE));
  if (!includeFile?.isFile()) return [];

  const named = await git.fields(["ls-files", "--others", "--ignored", `--exclude-from=${INCLUDE_FILE}`, "-z"]);
  if (named.length === 0) return [];

  const options = { input: joinTerminated(named, "\0"), env: { GIT_LITERAL_PATHSPECS: "0" } };
  const ignored = await git.runOrNull(["check-ignore", "--stdin", "-z"], options);
  return ignored?.split("\0").filter(Boolean) ?? [];
}

async function ignoredInstructionFiles({ git, path: root }: Repo): Promise<string[]> {
  const paths = await git.fields(["ls-files", "--others", "--ignored", "--exclude-standard", "--directory", "-z"]);
  // Git lists an ignored folder without its contents, so the folders that may hold instructions are searched here.
  const folders = paths.filter((path) => CLAUDE_OR_RULES_FOLDER.test(path) && path.endsWith("/"));
  for (const folder of folders) paths.push(...(await instructionCandidatesIn(root, folder)));

  const found: string[] = [];
  for (const path of new Set(paths.filter(isInstructionFile))) {
    if (await entryAt(join(root, path))) found.push(path);
  }
  return found;
}

async function instructionCandidatesIn(root: string, folder: string): Promise<string[]> {
  const candidates: string[] = [];
  let rulesFolder = folder;
  if (folder.endsWith(".claude/")) {
    candidates.push(`${folder}CLAUDE.md`, `${folder}AGENTS.md`);
    // The rest of `.claude` is not searched, since it may hold whole worktrees that claude made.
    rulesFolder = `${folder}rules/`;
  }

  for await (const { path } of walk(root, rulesFolder)) candidates.push(path);
  return candidates;
}
