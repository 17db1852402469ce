// Turns a ticket's branch into the values that the checks take.

import type { TicketBranch } from "../branch/branch.js";
import { CONFLICT_NOTE, parentsIfUnresolved, unresolvedFiles } from "../branch/conflicts.js";
import { marked, onlyMarkedPath } from "../branch/mark.js";
import { otherTicketsIn } from "../branch/shared-file.js";
import type { Commit } from "../git/commit.js";
import { type Merge, mergeTrees } from "../git/history/history.js";
import { unpublishedCommits } from "../git/history/stored-commits.js";
import { treeOf } from "../git/refs/refs.js";
import { online } from "../git/remote/online.js";
import { branchOfRef } from "../git/remote/remote.js";
import { changesBetween, type FileChange } from "../git/trees.js";
import { editsByPeople, pathsChangedOnlyByPeople } from "../state/read/people.js";
import { wipOf } from "../state/store/wip.js";
import { workInSubmodules } from "../worktree/cleanup/dirty-check.js";
import type { Snapshot } from "../worktree/snapshot/stage.js";
import type { Change, CommittedChange, Outgoing, Trees } from "./change.js";
import { pathRules } from "./paths.js";
import { oversizeChanges } from "./size.js";

/** What the worktree's files change, against the commit where the ticket began. */
export async function changeOfFiles(branch: TicketBranch, files: Snapshot): Promise<Change> {
  const { tree, nestedRepositories, unreadable, tooLarge = [] } = files;
  const { worktree } = branch.workspace;
  const [change, inSubmodules] = await Promise.all([
    changeOfTree(branch, tree),
    // A submodule may be among what cannot be read.
    unreadable.length > 0 ? null : workInSubmodules(branch.repo, worktree, worktree.record?.leftovers.files ?? []),
  ]);
  return { ...change, tooLarge: tooLarge.map(({ path }) => path), nestedRepositories, unreadable, inSubmodules };
}

/** The same for a tree of those files. It does not look at the worktree, so an agent may be at work there. */
export function changeOfTree(branch: TicketBranch, tree: string): Promise<Change> {
  const { fork, tip } = branch.position;
  return changeBetween(branch, fork, tree, () => changesBetween(branch.repo.git, tip, tree));
}

/** Of the paths that only people's commits changed, those that `uncommitted` gives count all the same. */
export async function changeBetween(
  branch: TicketBranch,
  base: string,
  tree: string,
  uncommitted: () => Promise<FileChange[]> = async () => [],
): Promise<Change> {
  const { repo, spec } = branch;
  const { fork, tip } = branch.position;
  const { hasPeoplesCommits, mergeParents } = await branch.history();
  const [overall, byPeople, markedPath, unresolved] = await Promise.all([
    changesBetween(repo.git, base, tree),
    hasPeoplesCommits ? pathsChangedOnlyByPeople(online(repo), `${fork}..${tip}`) : new Set<string>(),
    onlyMarkedPath(branch, base, tree),
    unresolvedFiles(repo.git, mergeParents, tree),
  ]);

  const sincePeople = byPeople.size > 0 ? await uncommitted() : [];
  const changes = [
    ...overall.filter(({ path }) => !byPeople.has(path)),
    ...sincePeople.filter(({ path }) => byPeople.has(path)),
  ].filter(({ path }) => path !== markedPath && path !== CONFLICT_NOTE);

  return {
    repo,
    secrets: branch.runtime.secrets,
    base,
    rules: pathRules({ ...spec, otherTickets: await otherTicketsIn(branch, base, tree, changes) }),
    tree,
    changes,
    oversize: await oversizeChanges(repo.git, changes),
    tooLarge: [],
    unresolved,
    nestedRepositories: [],
    unreadable: [],
    inSubmodules: null,
  };
}

export async function committedChange(branch: TicketBranch, commit: Commit): Promise<CommittedChange> {
  const oldCode = once(() => oldCodeOf(branch));
  const trees = async (): Promise<Trees> => ({ oldTree: (await oldCode()).tree, newTree: commit.tree });
  return {
    commit,
    fork: branch.position.fork,
    newestOfBase: await branch.newestOfBase(),
    history: await branch.history(),
    trees,
    changesByAgent: once(async () => changesByAgent(branch, await oldCode(), commit.tree)),
  };
}

function once<T>(compute: () => Promise<T>): () => Promise<T> {
  let value: Promise<T> | undefined;
  return () => {
    value ??= compute();
    return value;
  };
}

/**
 * On a person's pull request, the old code is that person's, with as much of the base as has been merged in.
 * It has the status that `mark` sets, which is not the agent's doing.
 */
async function oldCodeOf(branch: TicketBranch): Promise<Merge> {
  const { repo, spec, position } = branch;
  const { foreignHead } = spec.target;
  const { tree, conflicts } = foreignHead
    ? await mergeTrees(online(repo), foreignHead, position.fork)
    : { tree: await treeOf(repo.git, position.fork), conflicts: [] };
  return { tree: await marked(branch, tree), conflicts };
}

/** A file that a person has committed on the branch is old as that person left it. */
async function changesByAgent(branch: TicketBranch, old: Merge, newTree: string): Promise<FileChange[]> {
  const { repo, spec } = branch;
  const changes = new Map((await changesBetween(repo.git, old.tree, newTree)).map((each) => [each.path, each]));

  const people = await committedByPeople(branch);
  if (people) {
    for (const change of changes.values()) {
      if (people.paths.has(change.path)) changes.set(change.path, { ...change, before: change.after });
    }
    for (const change of await changesBetween(repo.git, people.tree, newTree)) {
      if (people.paths.has(change.path)) changes.set(change.path, change);
    }
  }
  return [...changes.values()].filter(
    ({ path, before, after }) => (before || after) && path !== spec.path && !old.conflicts.includes(path),
  );
}

async function committedByPeople(branch: TicketBranch): Promise<{ tree: string; paths: Set<string> } | null> {
  const { repo, spec } = branch;
  const { tip, fork } = branch.position;
  // On a person's pull request the old code has their commits already.
  if (spec.target.foreignHead || !(await branch.history()).hasPeoplesCommits) return null;

  const edits = await editsByPeople(repo.git, `${fork}..${tip}`);
  if (!edits) return null;
  const { tree, conflicts } = await mergeTrees(online(repo), edits.last, fork);
  return { tree, paths: new Set(edits.paths.filter((path) => !conflicts.includes(path))) };
}

/** What a push of the branch would send, whoever made it. */
export async function outgoingOf({ repo, spec, runtime, position, published }: TicketBranch): Promise<Outgoing> {
  const { tip, fork, base } = position;
  // Only remote-tracking branches can show that a commit of the base was never pushed.
  const isTracked =
    branchOfRef(repo, spec.base.ref) !== null && (await repo.git.run(["rev-parse", "--remotes"])) !== "";
  const pushed = [published.pull?.head, await wipOf(repo.git, spec.branch)].flatMap((commit) => commit ?? []);
  const commits = await unpublishedCommits(repo, tip, [...pushed, ...(isTracked ? ["--remotes"] : [fork, base])]);

  // Conflict markers repeat the lines of both sides, but the commit that resolves them takes this one's place.
  const isReplaced = commits.length > 0 && (await parentsIfUnresolved(repo.git, tip)) !== null;
  return { repo, secrets: runtime.secrets, commits: isReplaced ? commits.filter(({ id }) => id !== tip) : commits };
}
