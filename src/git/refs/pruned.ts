// `git gc --prune=now` deletes every object that no ref reaches, even one that was created a moment ago.
// The functions here recognise the errors that this causes.

import { GitError, MissingObject } from "../errors.js";
import { type Git, joinTerminated } from "../git.js";
import { isObjectId } from "./ref-files.js";

// `git gc` also deletes empty folders and temporary files in .git/objects, even while another git is writing there.
// That leaves no trace on disk, so it can be recognised only by these error messages.
const PRUNE_RACE_MESSAGES = [
  /^(error|fatal): unable to create temporary file: No such file or directory$/m,
  /^(error|fatal): unable to write file (.*\/)?objects\/([\da-f]{2}\/|pack\/pack-)[\da-f]{38,64}(\.\w+)?: No such file or directory$/m,
  /^(error|fatal): .*\bobjects\/([\da-f]{2}|pack)\/tmp_\w+'?( for reading)?: No such file or directory$/m,
];

const PATH_IN_REVISION = /:.*/s;
const REVISION_OPERATORS = /\.{2,3}|[\^~]/;

/** Says whether an error was caused by `git gc` deleting objects. If so, creating the objects again will help. */
export async function wasPruned(git: Git, error: unknown): Promise<boolean> {
  // If cleaning up after an error fails too, JavaScript throws a wrapper with the original error in `suppressed`. The
  // original is the one to examine.
  if (error instanceof Error && "suppressed" in error) return wasPruned(git, error.suppressed);

  if (error instanceof MissingObject) return true;
  if (!(error instanceof GitError)) return false;
  if (lostRaceWithPrune(error)) return true;

  // A fetch names objects that this clone does not have yet. Their absence does not mean that `git gc` deleted them.
  if (error.args[0] === "fetch") return false;

  return hasMissingObjects(git, objectIdsIn([...error.args, ...error.inputObjects]));
}

/** Says whether git failed because `git gc` deleted a folder or temporary file that git was writing objects to. */
export function lostRaceWithPrune(error: GitError): boolean {
  return PRUNE_RACE_MESSAGES.some((message) => message.test(error.stderr));
}

/**
 * Says whether one of these objects, or a file or folder inside one, is missing from the repository. Whatever is also
 * in the `known` objects is not checked. An object that a partial clone can fetch does not count as missing.
 */
export async function hasMissingObjects(
  git: Git,
  ids: readonly string[],
  known: readonly string[] = [],
): Promise<boolean> {
  if (ids.length === 0) return false;

  const exclusions = known.map((id) => `^${id}`);
  const input = joinTerminated([...ids.map(revisionThatMustExist), ...exclusions], "\n");

  async function canListObjects(...flags: string[]): Promise<boolean> {
    const { code } = await git.tryRun(["rev-list", "--quiet", "--objects", "--no-walk", ...flags, "--stdin"], {
      input,
    });
    return code === 0;
  }

  if (await canListObjects("--missing=allow-promisor")) return false;

  // The listing failed. A missing object was the cause only if the listing succeeds when git may skip such objects.
  return canListObjects("--missing=allow-any", "--ignore-missing");
}

/**
 * Writes an object id so that `git rev-list --missing` fails if the object is missing. Recent versions of git, such as
 * 2.56, silently skip a missing object that is named by its bare id.
 */
export function revisionThatMustExist(id: string): string {
  return `${id}^{object}`;
}

/** Finds the object ids in git's arguments, including those in `A..B`, `^A`, `A^{tree}` and `A:path`. */
function objectIdsIn(args: readonly string[]): string[] {
  // Arguments after "--" are paths.
  const separatorIndex = args.indexOf("--");
  const revisions = separatorIndex === -1 ? args : args.slice(0, separatorIndex);

  const parts = revisions.flatMap((revision) => revision.replace(PATH_IN_REVISION, "").split(REVISION_OPERATORS));
  return [...new Set(parts.filter(isObjectId))];
}
