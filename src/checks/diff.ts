import type { Secrets } from "../contract/secrets.js";
import { personsPull } from "../contract/ticket.js";
import { mergeTrees } from "../git/history/history.js";
import { treeOf } from "../git/refs/refs.js";
import { online } from "../git/remote/remote.js";
import type { Repo } from "../git/repository.js";
import { type Change, changesBetween } from "../git/trees.js";
import { pathsChangedOnlyByPeople } from "../state/store/trailers.js";
import { CONFLICT_NOTE } from "../workspace/conflicts.js";
import { marked, onlyMarkedPath } from "../workspace/mark.js";
import { otherTicketsIn } from "../workspace/shared-file.js";
import type { Workspace } from "../workspace/workspace.js";
import { workInSubmodules } from "../worktree/cleanup/dirty-check.js";
import type { Snapshot } from "../worktree/snapshot/stage.js";
import { type PathRules, pathRules } from "./paths.js";
import { oversizeChanges } from "./size.js";

/** An agent's changes, as the static checks see them. */
export interface Diff {
  repo: Repo;
  secrets: Secrets;
  rules: PathRules;
  /** The commit that the changes are measured from. */
  base: string;
  tree: string;
  changes: Change[];
  /** The largest changes, without which the rest are within the limit. */
  oversize: Change[];
  /** The files that were too large to be read, and so are not in the tree. */
  tooLarge: readonly string[];
  /** The branch's own commits, as a range. Null if it has none. */
  history: string | null;
  nestedRepositories: readonly string[];
  unreadable: readonly string[];
  /** What was done inside a submodule, if anything. */
  inSubmodules: string | null;
}

/** What the worktree's files change, against the commit where the ticket began. */
export async function diffOfFiles(
  workspace: Workspace,
  { tree, nestedRepositories, unreadable, tooLarge = [] }: Snapshot,
): Promise<Diff> {
  const { repo, worktree } = workspace;
  const [diff, inSubmodules] = await Promise.all([
    diffOfTree(workspace, tree),
    // A submodule may be among what cannot be read.
    unreadable.length > 0 ? null : workInSubmodules(repo, worktree, worktree.record?.leftovers.files ?? []),
  ]);
  return { ...diff, tooLarge: tooLarge.map(({ path }) => path), nestedRepositories, unreadable, inSubmodules };
}

/** The same for a tree of those files. It does not look at the worktree, so an agent may be at work there. */
export function diffOfTree(workspace: Workspace, tree: string): Promise<Diff> {
  const { repo, fork, start } = workspace;
  return diffOf(workspace, fork, tree, () => changesBetween(repo.git, start, tree));
}

/**
 * All that differs between `base` and `tree`, but for Offshoot's own edits and for paths that only people's commits
 * on the branch changed. Of those paths, the ones that `uncommitted` gives count all the same.
 */
export async function diffOf(
  workspace: Workspace,
  base: string,
  tree: string,
  uncommitted: () => Promise<Change[]> = async () => [],
): Promise<Diff> {
  const { repo, spec, fork, start } = workspace;
  const history = start === fork ? null : `${fork}..${start}`;
  const [overall, byPeople, markedPath] = await Promise.all([
    changesBetween(repo.git, base, tree),
    history ? pathsChangedOnlyByPeople(online(repo), history) : new Set<string>(),
    onlyMarkedPath(workspace, base, tree),
  ]);
  const changes = [
    ...overall.filter(({ path }) => !byPeople.has(path)),
    ...(byPeople.size > 0 ? await uncommitted() : []).filter(({ path }) => byPeople.has(path)),
  ].filter(({ path }) => path !== markedPath && path !== CONFLICT_NOTE);
  return {
    repo,
    secrets: workspace.runtime.secrets,
    base,
    rules: pathRules({ ...spec, otherTickets: await otherTicketsIn(workspace, base, tree, changes) }),
    tree,
    changes,
    oversize: await oversizeChanges(repo.git, changes),
    tooLarge: [],
    history,
    nestedRepositories: [],
    unreadable: [],
    inSubmodules: null,
  };
}

/** The code before and after the agent's work. */
export interface Trees {
  oldTree: string;
  newTree: string;
  /** The paths that the old code has with conflict markers. */
  conflicts: readonly string[];
}

/**
 * On a person's pull request, the old code is that person's, with as much of the base as has been merged in.
 * It has the status that `mark` sets, which is not the agent's doing.
 */
export async function treesOf(workspace: Workspace, newTree: string): Promise<Trees> {
  const { repo, spec, fork } = workspace;
  const pull = personsPull(spec.ticket);
  const { tree, conflicts } = pull
    ? await mergeTrees(online(repo), pull.headCommit, fork)
    : { tree: await treeOf(repo.git, fork), conflicts: [] };
  return { oldTree: await marked(workspace, tree), newTree, conflicts };
}
