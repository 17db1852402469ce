// `git gc --prune=now` deletes every object that no ref reaches, however new.

import { GitError, MissingObject } from "../errors.js";
import { type Git, terminated } from "../git.js";
import { isId } from "./ref-files.js";

// A prune also deletes empty folders and temporary files in the store, under a git that is writing objects there.
// That leaves nothing to look at afterwards, so only git's own words tell it.
const STORE_CHANGED = [
  /^(error|fatal): unable to create temporary file: No such file or directory$/m,
  /^(error|fatal): unable to write file (.*\/)?objects\/([\da-f]{2}\/|pack\/pack-)[\da-f]{38,64}(\.\w+)?: No such file or directory$/m,
  /^(error|fatal): .*\bobjects\/([\da-f]{2}|pack)\/tmp_\w+'?( for reading)?: No such file or directory$/m,
];

/** Whether an error came of a prune, so that making the objects again will help. */
export async function wasPruned(git: Git, error: unknown): Promise<boolean> {
  // A failure while tidying up hides the one that came first.
  if (error instanceof Error && "suppressed" in error) return wasPruned(git, error.suppressed);
  if (error instanceof MissingObject) return true;
  if (!(error instanceof GitError)) return false;
  if (lostRaceWithPrune(error)) return true;
  // A fetch names objects that this clone is not expected to have.
  if (error.args[0] === "fetch") return false;
  return lacksPartOf(git, idsIn([...error.args, ...error.inputObjects]));
}

export function lostRaceWithPrune(error: GitError): boolean {
  return STORE_CHANGED.some((sign) => sign.test(error.stderr));
}

/**
 * Whether one of these objects is missing, or a file or folder in one that is not in `known` too. What a partial clone
 * can fetch is not missing.
 */
export async function lacksPartOf(git: Git, ids: readonly string[], known: readonly string[] = []): Promise<boolean> {
  if (ids.length === 0) return false;
  const input = terminated([...ids.map(mustExist), ...known.map((id) => `^${id}`)], "\n");
  const canList = async (...flags: string[]): Promise<boolean> => {
    const args = ["rev-list", "--quiet", "--objects", "--no-walk", ...flags, "--stdin"];
    return (await git.attempt(args, { input })).code === 0;
  };
  if (await canList("--missing=allow-promisor")) return false;
  // If git fails even when it may pass over what is missing, the cause is something else.
  return canList("--missing=allow-any", "--ignore-missing");
}

/** Under `--missing`, a recent git, such as 2.56, passes over a missing object that is named by its bare id. */
export function mustExist(id: string): string {
  return `${id}^{object}`;
}

/** The ids in revisions such as `A..B`, `^A`, `A^{tree}` and `A:path`. What follows `--` is a path. */
function idsIn(words: readonly string[]): string[] {
  const revisions = words.includes("--") ? words.slice(0, words.indexOf("--")) : words;
  const parts = revisions.flatMap((revision) => revision.replace(/:.*/s, "").split(/\.{2,3}|[\^~]/));
  return [...new Set(parts.filter(isId))];
}
