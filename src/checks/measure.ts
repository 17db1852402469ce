// Works out what a ticket's branch changes, in the form that the checks take as their input.

import type { TicketBranch } from "../branch/branch.js";
import { CONFLICT_NOTE, parentsIfUnresolved, unresolvedFiles } from "../branch/conflicts.js";
import { onlyMarkedPath, withTicketMarked } from "../branch/mark.js";
import { otherTicketsIn } from "../branch/shared-file.js";
import type { Commit } from "../git/commit.js";
import { type Merge, mergeTrees } from "../git/history/history.js";
import { unpublishedCommits } from "../git/history/stored-commits.js";
import { treeOf } from "../git/refs/refs.js";
import { gitWithRemoteAccess } from "../git/remote/online.js";
import { branchOfRef } from "../git/remote/remote.js";
import { changesBetween, type FileChange } from "../git/trees.js";
import { editsByPeople, pathsChangedOnlyByPeople } from "../state/read/people.js";
import { wipOf } from "../state/store/wip.js";
import { findWorkInSubmodules } from "../worktree/cleanup/dirty-check.js";
import type { Snapshot } from "../worktree/snapshot/stage.js";
import type { Change, CommittedChange, Outgoing } from "./change.js";
import { pathRules } from "./paths.js";
import { oversizeChanges } from "./size.js";

/** Works out what a snapshot of the worktree changes, compared with the commit of the base that the work builds on. */
export async function changeOfFiles(branch: TicketBranch, files: Snapshot): Promise<Change> {
  const { tree, nestedRepositories, unreadable, tooLarge = [] } = files;
  const [change, inSubmodules] = await Promise.all([
    changeOfTree(branch, tree),
    findNewWorkInSubmodules(branch, files),
  ]);
  return { ...change, tooLarge: tooLarge.map(({ path }) => path), nestedRepositories, unreadable, inSubmodules };
}

async function findNewWorkInSubmodules({ repo, workspace }: TicketBranch, files: Snapshot): Promise<string | null> {
  // If some paths are unreadable, a submodule may be among them, and git would fail on it.
  if (files.unreadable.length > 0) return null;

  const { worktree } = workspace;
  return findWorkInSubmodules(repo, worktree, worktree.record?.leftovers.files ?? []);
}

/**
 * Works out what a git tree changes, compared with the commit of the base that the work builds on. This does not read
 * the worktree, so it is safe to call while the agent is editing files.
 */
export function changeOfTree(branch: TicketBranch, tree: string): Promise<Change> {
  const { fork, tip } = branch.position;
  return changeBetween(branch, fork, tree, () => changesBetween(branch.repo.git, tip, tree));
}

/**
 * Works out what `tree` changes, compared with `base`. The checks apply only to the agent, so a path that only people's
 * commits changed is left out, unless `readUncommitted` shows that it has been edited again since.
 */
export async function changeBetween(
  branch: TicketBranch,
  base: string,
  tree: string,
  readUncommitted: () => Promise<FileChange[]> = async () => [],
): Promise<Change> {
  const { repo, spec } = branch;
  const { fork, tip } = branch.position;
  const { hasPeoplesCommits, mergeParents } = await branch.history();
  const [allChanges, peoplesPaths, markedPath, unresolved] = await Promise.all([
    changesBetween(repo.git, base, tree),
    hasPeoplesCommits ? pathsChangedOnlyByPeople(gitWithRemoteAccess(repo), `${fork}..${tip}`) : new Set<string>(),
    onlyMarkedPath(branch, base, tree),
    unresolvedFiles(repo.git, mergeParents, tree),
  ]);

  const notByPeople = allChanges.filter(({ path }) => !peoplesPaths.has(path));
  if (peoplesPaths.size > 0) {
    const uncommitted = await readUncommitted();
    notByPeople.push(...uncommitted.filter(({ path }) => peoplesPaths.has(path)));
  }

  // Offshoot's own edits are not checked: the status that it sets in the ticket's file, and its list of merge
  // conflicts.
  const changes = notByPeople.filter(({ path }) => path !== markedPath && path !== CONFLICT_NOTE);
  const otherTickets = await otherTicketsIn(branch, base, tree, changes);
  return {
    repo,
    secrets: branch.runtime.secrets,
    base,
    rules: pathRules({ ...spec, otherTickets }),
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
  const readOldCode = once(() => oldCodeOf(branch));
  return {
    commit,
    fork: branch.position.fork,
    newestSharedWithBase: await branch.newestSharedWithBase(),
    history: await branch.history(),
    trees: async () => {
      const oldCode = await readOldCode();
      return { oldTree: oldCode.tree, newTree: commit.tree };
    },
    changesByAgent: once(async () => {
      const oldCode = await readOldCode();
      return changesByAgent(branch, oldCode, commit.tree);
    }),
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
 * Returns the code as it was before the agent's work. The status that the `mark` option sets in the ticket's file is
 * added to it, so that this edit by Offshoot is not taken for the agent's.
 */
async function oldCodeOf(branch: TicketBranch): Promise<Merge> {
  const { repo, spec, position } = branch;
  const { foreignHead } = spec.target;

  // On a person's pull request, the old code is that person's work, with as much of the base as has been merged in.
  if (foreignHead) {
    const { tree, conflicts } = await mergeTrees(gitWithRemoteAccess(repo), foreignHead, position.fork);
    return { tree: await withTicketMarked(branch, tree), conflicts };
  }

  const tree = await treeOf(repo.git, position.fork);
  return { tree: await withTicketMarked(branch, tree), conflicts: [] };
}

/**
 * Lists what the agent changed. A file that a person has edited on the branch is compared with the person's version.
 */
async function changesByAgent(branch: TicketBranch, oldCode: Merge, newTree: string): Promise<FileChange[]> {
  const { repo, spec } = branch;
  const sinceOldCode = await changesBetween(repo.git, oldCode.tree, newTree);
  const changeByPath = new Map(sinceOldCode.map((change) => [change.path, change]));

  const people = await committedByPeople(branch);
  if (people) {
    // A file that a person edited counts as unchanged, unless it differs from that person's version.
    for (const change of sinceOldCode) {
      if (people.paths.has(change.path)) changeByPath.set(change.path, { ...change, before: change.after });
    }
    for (const change of await changesBetween(repo.git, people.tree, newTree)) {
      if (people.paths.has(change.path)) changeByPath.set(change.path, change);
    }
  }

  const existing = [...changeByPath.values()].filter(({ before, after }) => before || after);
  return existing.filter(({ path }) => path !== spec.path && !oldCode.conflicts.includes(path));
}

/**
 * Returns the paths that people's commits on the branch have edited, and a tree with those files as people left them.
 */
async function committedByPeople(branch: TicketBranch): Promise<{ tree: string; paths: Set<string> } | null> {
  const { repo, spec } = branch;
  const { tip, fork } = branch.position;

  // On a person's own pull request, the agent's work is compared with that person's commits anyway, and not with the
  // base.
  if (spec.target.foreignHead) return null;

  const { hasPeoplesCommits } = await branch.history();
  if (!hasPeoplesCommits) return null;

  const edits = await editsByPeople(repo.git, `${fork}..${tip}`);
  if (!edits) return null;

  const { tree, conflicts } = await mergeTrees(gitWithRemoteAccess(repo), edits.last, fork);
  return { tree, paths: new Set(edits.paths.filter((path) => !conflicts.includes(path))) };
}

/** Lists the commits that a push of `tip` would send, whoever made them. */
export async function outgoingOf(branch: TicketBranch, tip: string): Promise<Outgoing> {
  const { repo, runtime } = branch;
  const alreadyPushed = await pushedRevisions(branch);
  let commits = await unpublishedCommits(repo, tip, alreadyPushed);

  // A final merge commit that still has conflict markers is left out. It is never pushed, since the commit that
  // resolves the conflicts replaces it.
  if (commits.length > 0) {
    const unresolvedParents = await parentsIfUnresolved(repo.git, tip);
    if (unresolvedParents) commits = commits.filter(({ id }) => id !== tip);
  }
  return { repo, secrets: runtime.secrets, commits };
}

/** Returns the `git rev-list` arguments for the commits that the remote is taken to have already. */
async function pushedRevisions({ repo, spec, position, published }: TicketBranch): Promise<string[]> {
  // The local base may have commits that were never pushed, which only remote-tracking branches can show. In a
  // clone that has no such branches, the remote is assumed to have all of the base's commits.
  let pushedBaseRevisions = [position.fork, position.base];
  if (branchOfRef(repo, spec.base.ref) !== null) {
    const remoteTips = await repo.git.run(["rev-parse", "--remotes"]);
    if (remoteTips !== "") pushedBaseRevisions = ["--remotes"];
  }

  const pushedCheckpoint = await wipOf(repo.git, spec.branch);
  const ofTicket = [published.pull?.head, pushedCheckpoint].flatMap((commit) => commit ?? []);
  return [...ofTicket, ...pushedBaseRevisions];
}
