import { join } from "node:path";
import { withConflictNote } from "../checks/conflicts.js";
import { listed } from "../contract/wording.js";
import { commitTree } from "../git/commit.js";
import { isAncestor, mergeTrees } from "../git/history.js";
import { treeOf } from "../git/refs.js";
import { online } from "../git/remote.js";
import type { Job } from "../pipeline/result.js";
import { tempFolder } from "../system/scratch.js";
import { checkpointMessage } from "./message.js";

export interface Position {
  commit: string;
  /** Set if the commit is a merge that was just made. */
  parents?: string[];
  conflicts?: string[];
}

/** A commit with the work of both: one of the two, or a checkpoint that merges them, with its conflicts marked. */
export async function combine(job: Job, ours: string, theirs: string, { isOursNew = false } = {}): Promise<Position> {
  const { repo, scratch, secrets } = job.run;
  const { git } = repo;
  if (await isAncestor(git, theirs, ours)) return { commit: ours };
  if (await isAncestor(git, ours, theirs)) return { commit: theirs };
  const merge = await mergeTrees(online(repo), ours, theirs);
  await using temp = merge.conflicts.length > 0 ? await tempFolder(scratch) : null;
  const { tree, conflicts } = temp
    ? await withConflictNote(git, merge, [ours, theirs], join(temp.path, "index"))
    : merge;
  // A commit just made is not needed if the branch has that very work: after a kill, or if a person committed it.
  if (isOursNew && conflicts.length === 0 && tree === (await treeOf(git, theirs))) return { commit: theirs };
  const stop =
    conflicts.length > 0
      ? { code: "conflict", message: `Other commits were merged in, and conflict in: ${listed(conflicts, 30)}.` }
      : { code: "merged", message: "Other commits were merged in, and the result has yet to be checked." };
  const parents = [ours, theirs];
  return {
    commit: await commitTree(repo, tree, parents, checkpointMessage(job.ticket, stop, secrets)),
    parents,
    conflicts,
  };
}
