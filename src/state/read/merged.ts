import { messageOf } from "../../contract/errors.js";
import { counted } from "../../contract/wording.js";
import { type Base, baseName } from "../../git/base.js";
import { type Git, terminated } from "../../git/git.js";
import { mergeBase, mergeTrees } from "../../git/history/history.js";
import { commitAt, treeOf } from "../../git/refs/refs.js";
import { online } from "../../git/remote/online.js";
import { deepen, isShallow } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import { changedPaths } from "../../git/trees.js";
import { wasQueued } from "./commits.js";

export type MergeProof =
  /** `content`: squashed or rebased, so the branch's own commits are in no other history. */
  { kind: "merged"; by: "ancestry" | "content" } | { kind: "unmerged" | "unknown"; reason: string };

const MOST_CANDIDATES = 200;

/** Proves that all of a branch's work is in the base. Patch ids and `git cherry` are not used: both call lost work merged. */
export async function proveMerged(repo: Repo, tip: string, base: Base): Promise<MergeProof> {
  let fork = await mergeBase(repo.git, tip, base.commit);
  if (!fork && (await isShallow(repo))) {
    try {
      await deepen(repo);
    } catch (error) {
      const reason = `this clone is too shallow to tell, and could not be deepened: ${messageOf(error)}`;
      return { kind: "unknown", reason };
    }
    fork = await mergeBase(repo.git, tip, base.commit);
  }
  if (!fork) return { kind: "unknown", reason: `its branch shares no history with ${baseName(base)}` };
  if (fork === tip) return { kind: "merged", by: "ancestry" };
  const isSquashed =
    fork !== base.commit &&
    ((await wasQueued(repo.git, `${fork}..${base.commit}`, tip)) ||
      (await isReplayed(online(repo), tip, fork, base.commit)));
  if (isSquashed) return { kind: "merged", by: "content" };

  const ahead = Number(await repo.git.run(["rev-list", "--count", `${base.commit}..${tip}`, "--"]));
  const reason = `its branch has ${counted(ahead, "commit")} that ${baseName(base)} does not have`;
  return { kind: "unmerged", reason };
}

/**
 * Looks for the place in the base's history where the branch came in: a commit with exactly the tree that merging
 * the branch gives, one commit earlier for a squash, or as many as the branch has for a rebase.
 */
async function isReplayed(git: Git, tip: string, fork: string, base: string): Promise<boolean> {
  const paths = await changedPaths(git, fork, tip);
  if (paths.length === 0) return false;
  const count = (...filter: string[]): Promise<string> =>
    git.run(["rev-list", "--count", "--no-merges", "--full-history", `${base}..${tip}`, "--", ...filter]);
  // A rebase may drop the commits that change nothing.
  const distances = new Set(["1", await count("."), await count()]);
  const input = terminated([`${fork}..${base}`, "--", ...paths.filter((path) => !path.includes("\n"))], "\n");
  const candidates = await git.lines(["rev-list", "--first-parent", "--reverse", "--stdin"], { input });

  for (const candidate of candidates.slice(0, MOST_CANDIDATES)) {
    const tree = await treeOf(git, candidate);
    for (const distance of distances) {
      const before = await commitAt(git, `${candidate}~${distance}`);
      // If nothing changed over those commits, a merge that adds nothing would pass for proof.
      if (!before || (await treeOf(git, before)) === tree) continue;
      const merge = await mergeTrees(git, before, tip);
      if (merge.conflicts.length === 0 && merge.tree === tree) return true;
    }
  }
  return false;
}
