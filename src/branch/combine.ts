import { listed } from "../contract/wording.js";
import { isAncestor, type Merge, mergeTrees } from "../git/history/history.js";
import { treeOf } from "../git/refs/refs.js";
import { online } from "../git/remote/online.js";
import type { Stop } from "../state/store/message.js";
import type { RepoRuntime } from "../workspace/runtime.js";
import { withConflictNote } from "./conflicts.js";

export interface Combined {
  commit: string;
  /** Set if the commit is a merge that was just made. */
  parents?: string[];
  conflicts?: string[];
}

/** A commit with the work of both: one of the two, or a checkpoint that merges them, with its conflicts marked. */
export async function combine(
  { repo, scratch }: RepoRuntime,
  [ours, theirs]: [string, string],
  commitMerge: (tree: string, parents: string[], stop: Stop) => Promise<string>,
  { isOursNew = false, resolve = async (merge: Merge): Promise<Merge> => merge } = {},
): Promise<Combined> {
  const { git } = repo;
  if (await isAncestor(git, theirs, ours)) return { commit: ours };
  if (await isAncestor(git, ours, theirs)) return { commit: theirs };
  const parents = [ours, theirs];
  const merge = await resolve(await mergeTrees(online(repo), ours, theirs));
  const { tree, conflicts } = await withConflictNote(git, merge, parents, scratch);
  // A commit just made is not needed if the branch has that very work: after a kill, or if a person committed it.
  if (isOursNew && conflicts.length === 0 && tree === (await treeOf(git, theirs))) return { commit: theirs };
  const stop =
    conflicts.length > 0
      ? { code: "conflict", message: `Other commits were merged in, and conflict in: ${listed(conflicts, 30)}.` }
      : { code: "merged", message: "Other commits were merged in, and the result has yet to be checked." };
  return { commit: await commitMerge(tree, parents, stop), parents, conflicts };
}
