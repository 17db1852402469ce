import { messageOf } from "../../contract/errors.js";
import { formatCount } from "../../contract/wording.js";
import { type Base, baseName } from "../../git/base.js";
import { type Git, joinTerminated } from "../../git/git.js";
import { mergeBase, mergeTrees } from "../../git/history/history.js";
import { commitAt, treeOf } from "../../git/refs/refs.js";
import { gitWithRemoteAccess } from "../../git/remote/online.js";
import { isShallow, unshallow } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import { changedPaths } from "../../git/trees.js";
import { wasLandedByMergeQueue } from "./commits.js";

export type MergeProof =
  /** `by: "content"` means that the branch was squashed or rebased, so the base has its changes but not its commits. */
  { kind: "merged"; by: "ancestry" | "content" } | { kind: "unmerged" | "unknown"; reason: string };

const MOST_CANDIDATES = 200;

/**
 * Proves that the base has all of a branch's work. Patch ids and `git cherry` are not used, because both can report
 * work as merged when part of it was lost.
 */
export async function proveMerged(repo: Repo, tip: string, base: Base): Promise<MergeProof> {
  const fork = await mergeBase(repo.git, tip, base.commit);
  if (fork) return proveFromFork(repo, tip, fork, base);

  const unrelated = { kind: "unknown", reason: `its branch shares no history with ${baseName(base)}` } as const;
  if (!(await isShallow(repo))) return unrelated;

  try {
    await unshallow(repo);
  } catch (error) {
    const reason = `this clone is too shallow to tell whether the branch is merged, and more history could not be fetched: ${messageOf(error)}`;
    return { kind: "unknown", reason };
  }

  const deeperFork = await mergeBase(repo.git, tip, base.commit);
  if (!deeperFork) return unrelated;
  return proveFromFork(repo, tip, deeperFork, base);
}

async function proveFromFork(repo: Repo, tip: string, fork: string, base: Base): Promise<MergeProof> {
  if (fork === tip) return { kind: "merged", by: "ancestry" };

  if (fork !== base.commit) {
    if (await wasLandedByMergeQueue(repo.git, `${fork}..${base.commit}`, tip)) return { kind: "merged", by: "content" };
    if (await wasSquashedOrRebased(gitWithRemoteAccess(repo), tip, fork, base.commit)) {
      return { kind: "merged", by: "content" };
    }
  }

  const ahead = Number(await repo.git.run(["rev-list", "--count", `${base.commit}..${tip}`, "--"]));
  const reason = `its branch has ${formatCount(ahead, "commit")} that ${baseName(base)} does not have`;
  return { kind: "unmerged", reason };
}

/**
 * Looks for the commit at which the branch's work entered the base. That commit has exactly the tree that results
 * from merging the branch into an earlier commit: its parent for a squash, or for a rebase the ancestor that is as
 * many commits back as the branch is long.
 */
async function wasSquashedOrRebased(git: Git, tip: string, fork: string, base: string): Promise<boolean> {
  const paths = await changedPaths(git, fork, tip);
  if (paths.length === 0) return false;

  const distances = await possibleCommitCounts(git, `${base}..${tip}`);
  const candidates = await commitsThatChange(git, `${fork}..${base}`, paths);

  for (const candidate of candidates.slice(0, MOST_CANDIDATES)) {
    const tree = await treeOf(git, candidate);
    for (const distance of distances) {
      if (await mergeGivesTree(git, `${candidate}~${distance}`, tip, tree)) return true;
    }
  }
  return false;
}

/** Returns how many commits a branch may have become on the base: one if squashed, or all of them if rebased. */
async function possibleCommitCounts(git: Git, range: string): Promise<Set<string>> {
  const count = ["rev-list", "--count", "--no-merges", "--full-history", range, "--"];
  // A rebase may or may not drop the commits that change no file, so both counts are tried.
  const withoutEmpty = await git.run([...count, "."]);
  const all = await git.run(count);
  return new Set(["1", withoutEmpty, all]);
}

/** Lists the commits on the first-parent line of a range that change any of the paths, oldest first. */
function commitsThatChange(git: Git, range: string, paths: readonly string[]): Promise<string[]> {
  const singleLinePaths = paths.filter((path) => !path.includes("\n"));
  const input = joinTerminated([range, "--", ...singleLinePaths], "\n");
  return git.lines(["rev-list", "--first-parent", "--reverse", "--stdin"], { input });
}

async function mergeGivesTree(git: Git, revision: string, tip: string, tree: string): Promise<boolean> {
  const before = await commitAt(git, revision);
  if (!before) return false;

  // If the base already had this tree, a merge that adds nothing would match it without proving anything.
  if ((await treeOf(git, before)) === tree) return false;

  const merge = await mergeTrees(git, before, tip);
  return merge.conflicts.length === 0 && merge.tree === tree;
}
