// Finds people's commits in git's history. Every commit that Offshoot did not make counts as a person's.

import type { Git } from "../../git/git.js";
import { BY_OFFSHOOT } from "../store/trailers.js";

const BY_PEOPLE = ["--invert-grep", BY_OFFSHOOT];

/** Whether `tip` has a person's commit that none of the `known` commits has. This clone may lack a `known` commit. */
export async function hasPeoplesCommits(git: Git, tip: string, known: readonly string[]): Promise<boolean> {
  const found = await git.run(["rev-list", "-1", "--ignore-missing", ...BY_PEOPLE, tip, "--not", ...known, "--"]);
  return found !== "";
}

/** Finds the newest commit by a person on the first-parent line of a range of history. */
export async function newestByPeople(git: Git, range: string): Promise<string | null> {
  const commit = await git.run(["rev-list", "-1", "--first-parent", ...BY_PEOPLE, range, "--"]);
  return commit || null;
}

export async function isChangedByPeople(git: Git, range: string, path: string): Promise<boolean> {
  const commit = await git.run(["rev-list", "-1", ...BY_PEOPLE, range, "--", path]);
  return commit !== "";
}

/** Lists the paths that people's commits changed in a range of history, and that Offshoot's commits did not. */
export async function pathsChangedOnlyByPeople(git: Git, range: string): Promise<Set<string>> {
  // With `remerge`, a merge commit lists only what its author changed beyond git's automatic merge.
  const log = ["log", "--format=", "--name-only", "-z", "--no-renames", "--diff-merges=remerge"];
  const paths = new Set(await git.fields([...log, ...BY_PEOPLE, range, "--"]));
  if (paths.size === 0) return paths;

  const changedByOffshoot = await git.fields([...log, BY_OFFSHOOT, range, "--"]);
  for (const path of changedByOffshoot) paths.delete(path);
  return paths;
}

/**
 * Returns the newest of people's commits in a range, and all the paths that those commits changed. Merges are ignored.
 */
export async function editsByPeople(git: Git, range: string): Promise<{ last: string; paths: string[] } | null> {
  const theirs = ["--no-merges", ...BY_PEOPLE, range, "--"];
  const last = await git.run(["rev-list", "-1", "--topo-order", ...theirs]);
  if (!last) return null;

  const paths = await git.fields(["log", "-z", "--format=", "--name-only", "--no-renames", ...theirs]);
  return { last, paths };
}
