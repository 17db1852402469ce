import { formatList } from "../contract/wording.js";
import { isAncestor, type Merge, mergeTrees } from "../git/history/history.js";
import { treeOf } from "../git/refs/refs.js";
import { gitWithRemoteAccess } from "../git/remote/online.js";
import type { Stop } from "../state/store/message.js";
import type { RepoRuntime } from "../workspace/runtime.js";
import { MAX_LISTED_CONFLICTS, withConflictNote } from "./conflicts.js";

export interface Combined {
  commit: string;
  /** `parents` and `conflicts` are set only if the commit is a merge that was just made. */
  parents?: string[];
  conflicts?: string[];
}

interface CombineOptions {
  /** Creates the merge commit, and returns its id. */
  commitMerge(tree: string, parents: string[], stop: Stop): Promise<string>;
  /** Resolves the conflicts that need no agent. */
  resolve(merge: Merge): Promise<Merge>;
  /** Whether our commit was just made, and is on no branch yet. */
  isOursNew: boolean;
}

/**
 * Returns a commit that has the work of two commits. If neither contains the other, that is a new checkpoint which
 * merges them, with any conflicts marked in the files.
 */
export async function combine(
  { repo, scratch }: RepoRuntime,
  [ours, theirs]: [string, string],
  { commitMerge, resolve, isOursNew }: CombineOptions,
): Promise<Combined> {
  const { git } = repo;
  if (await isAncestor(git, theirs, ours)) return { commit: ours };
  if (await isAncestor(git, ours, theirs)) return { commit: theirs };

  const parents = [ours, theirs];
  const merge = await mergeTrees(gitWithRemoteAccess(repo), ours, theirs);
  const resolved = await resolve(merge);
  const { tree, conflicts } = await withConflictNote(git, resolved, parents, scratch);

  // If our new commit adds nothing to theirs, theirs is used and no merge is made. That happens if a killed run or a
  // person has already committed the same files.
  if (isOursNew && conflicts.length === 0) {
    const theirTree = await treeOf(git, theirs);
    if (tree === theirTree) return { commit: theirs };
  }

  const commit = await commitMerge(tree, parents, stopAfterMerge(conflicts));
  return { commit, parents, conflicts };
}

function stopAfterMerge(conflicts: readonly string[]): Stop {
  if (conflicts.length > 0) {
    const files = formatList(conflicts, MAX_LISTED_CONFLICTS);
    return { code: "conflict", message: `Other commits were merged in, and conflict with this work in: ${files}.` };
  }
  return { code: "merged", message: "Other commits were merged in, and the result has yet to be checked." };
}
