// Reads git's index (the staging area) in the separate git folder that an agent worked with. The agent may have
// corrupted that index, and its files must be saved all the same. So each read has a time limit, and an index that
// cannot be read counts as empty.

import type { Git, GitOptions } from "../../git/git.js";
import { rawPathsIn } from "../left-out/walk.js";

const READ_LIMIT_MS = 3000;
/** `git ls-files -t` prints this before a file that a sparse checkout leaves out. */
const SKIP_WORKTREE_TAG = "S ";

/** Lists the ignored files that the agent has staged with `git add --force`, as Latin-1 strings of the names' bytes. */
export function forciblyAdded(git: Git, agentIndex: string): Promise<string[]> {
  return listRawPaths(git, agentIndex, ["ls-files", "--cached", "--ignored", "--exclude-standard", "-z"]);
}

/** Returns those of `paths` that git tracks in the agent's staging area, as it does after `git add`. */
export async function addedByAgent(
  git: Git,
  agentIndex: string | undefined,
  paths: readonly string[],
): Promise<string[]> {
  if (!agentIndex || paths.length === 0) return [];
  return git.fields(["ls-files", "--cached", "-z", "--", ...paths], optionsFor(agentIndex)).catch(() => []);
}

/** Lists the files that the agent deleted in a sparse checkout: those that are absent, and not left out on purpose. */
export async function deletedInSparse(git: Git, agentIndex: string, missing: string[]): Promise<string[]> {
  const args = ["ls-files", "-t", "-z"];
  const agentEntries = await listRawPaths(git, agentIndex, args);
  // Only the agent's git index shows whether it deleted a file outside the sparse checkout's folders. If that index
  // cannot be read, such files are assumed not to be deleted.
  if (agentEntries.length === 0) return missing;

  const stillLeftOut = new Set(leftOutIn(agentEntries));
  const leftOutAtStart = leftOutIn(rawPathsIn(await git.bytes(args)));
  return [...missing, ...leftOutAtStart].filter((path) => !stillLeftOut.has(path));
}

function leftOutIn(entries: string[]): string[] {
  const leftOut = entries.filter((entry) => entry.startsWith(SKIP_WORKTREE_TAG));
  return leftOut.map((entry) => entry.slice(SKIP_WORKTREE_TAG.length));
}

function listRawPaths(git: Git, agentIndex: string, args: string[]): Promise<string[]> {
  return git.bytes(args, optionsFor(agentIndex)).then(rawPathsIn, () => []);
}

function optionsFor(agentIndex: string): GitOptions {
  return { env: { GIT_INDEX_FILE: agentIndex }, limitMs: READ_LIMIT_MS };
}
