// People's commits, which are all those that Offshoot did not make.

import type { Git } from "../../git/git.js";
import { BY_OFFSHOOT } from "../store/trailers.js";

const BY_PEOPLE = ["--invert-grep", BY_OFFSHOOT];

/** Whether `tip` has a person's commit that none of the `known` commits has. Those may be missing from this clone. */
export async function hasPeoplesCommits(git: Git, tip: string, known: readonly string[]): Promise<boolean> {
  const found = await git.run(["rev-list", "-1", "--ignore-missing", ...BY_PEOPLE, tip, "--not", ...known, "--"]);
  return found !== "";
}

/** The newest commit of a person's on the first-parent line of a range of history. */
export async function newestByPeople(git: Git, range: string): Promise<string | null> {
  return (await git.run(["rev-list", "-1", "--first-parent", ...BY_PEOPLE, range, "--"])) || null;
}

export async function isChangedByPeople(git: Git, range: string, path: string): Promise<boolean> {
  return (await git.run(["rev-list", "-1", ...BY_PEOPLE, range, "--", path])) !== "";
}

/** The paths that people's commits changed in a range of history, and Offshoot's did not. */
export async function pathsChangedOnlyByPeople(git: Git, range: string): Promise<Set<string>> {
  // A merge counts for what its author changed beyond what git would have merged.
  const log = ["log", "--format=", "--name-only", "-z", "--no-renames", "--diff-merges=remerge"];
  const paths = new Set(await git.fields([...log, ...BY_PEOPLE, range, "--"]));
  if (paths.size === 0) return paths;

  for (const path of await git.fields([...log, BY_OFFSHOOT, range, "--"])) paths.delete(path);
  return paths;
}

/** The last of people's commits in a range of history, merges apart, and all the paths that they changed. */
export async function editsByPeople(git: Git, range: string): Promise<{ last: string; paths: string[] } | null> {
  const theirs = ["--no-merges", ...BY_PEOPLE, range, "--"];
  const last = await git.run(["rev-list", "-1", "--topo-order", ...theirs]);
  if (!last) return null;

  const paths = await git.fields(["log", "-z", "--format=", "--name-only", "--no-renames", ...theirs]);
  return { last, paths };
}
