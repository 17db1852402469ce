import type { TicketSpec } from "../contract/ticket-spec.js";
import { type Commit, commitTree } from "../git/commit.js";
import { type Merge, mergeBase } from "../git/history/history.js";
import { retryIfPruned } from "../git/refs/pins.js";
import { commitAt, headRef, moveRef } from "../git/refs/refs.js";
import type { Repo } from "../git/repository.js";
import type { Reporter } from "../report/reporter.js";
import type { SandboxSpec } from "../sandbox/sandbox.js";
import type { BuildCache } from "../setup/cache/build-cache.js";
import type { BranchHistory } from "../state/history.js";
import { forkPoint } from "../state/read/fork-point.js";
import {
  checkpointMessage,
  formatMessage,
  type Message,
  type Stop,
  type Subject,
  withBaseTrailer,
} from "../state/store/message.js";
import type { Published, SavedTicket } from "../state/ticket-state.js";
import type { RepoRuntime } from "../workspace/runtime.js";
import type { SetupFailure } from "../workspace/set-up.js";
import type { Workspace } from "../workspace/workspace.js";
import { addWorkToSparse } from "../worktree/checkout.js";
import { updateRecord, WorktreeTaken } from "../worktree/create.js";
import type { Snapshot } from "../worktree/snapshot/stage.js";
import { hasMergedBase } from "./agent-merge.js";
import { type Combined, combine } from "./combine.js";
import { parentsIfUnresolved } from "./conflicts.js";
import { HistoryCache } from "./history-cache.js";
import { LockFiles } from "./lock-files/lock-files.js";
import type { Position } from "./position.js";
import { resolveSharedFileConflict } from "./shared-file.js";

/** A ticket's branch while a command works on it. This class makes the commits, and updates the worktree to match. */
export class TicketBranch implements AsyncDisposable {
  readonly spec: TicketSpec;
  readonly published: Published;
  readonly runtime: RepoRuntime;
  readonly repo: Repo;
  readonly reporter: Reporter;
  readonly lockFiles: LockFiles;
  /**
   * The work's commit subject. It is normally read from the branch's commits, so it is kept here when those commits are
   * replaced after a force-push to the base.
   */
  subjectBeforeRebuild: Subject | null = null;
  private current: Position;
  private readonly histories: HistoryCache;
  /**
   * If the branch's latest commit is a merge that this run made and has not pushed, that merge's parents. The next
   * commit gets these parents, and so takes the merge's place.
   */
  private pendingMergeParents: string[] | null = null;
  /** A commit of the base that the agent has merged into the files. The next commit gets it as another parent. */
  private mergedByAgent: string | null = null;

  constructor(
    readonly saved: SavedTicket,
    readonly workspace: Workspace,
    signal: AbortSignal | null,
  ) {
    this.spec = saved.spec;
    this.published = saved.published;
    this.runtime = workspace.runtime;
    this.repo = workspace.repo;
    this.reporter = workspace.reporter;
    this.lockFiles = new LockFiles(this, signal);
    this.histories = new HistoryCache(this.repo, this.spec.ticket.id);

    const base = saved.spec.base.commit;
    const fork = workspace.worktree.record?.base.commit ?? base;
    this.current = { tip: base, fork, base, conflicts: [] };
  }

  get position(): Position {
    return this.current;
  }

  /** Reads what the branch's commits record about earlier runs. The answer is cached until the branch moves. */
  history(): Promise<BranchHistory> {
    return this.histories.at(this.current);
  }

  /** Asks git where the branch points now. That differs from `position.tip` if a person has moved the branch. */
  currentTip(): Promise<string | null> {
    return commitAt(this.repo.git, headRef(this.spec.branch));
  }

  /**
   * Finds the newest commit that the base and the work both have. That is the commit that the work began on, unless a
   * force-push has removed it from the base.
   */
  async newestSharedWithBase(): Promise<string> {
    const { base, fork } = this.current;
    return (await mergeBase(this.repo.git, base, fork)) ?? base;
  }

  /**
   * Records the commit that the worktree's files are at, and works out where that commit branched off from the base.
   */
  async noteTip(tip: string): Promise<void> {
    const { base, fork: createdAt } = this.current;
    const isForeign = this.spec.target.foreignHead !== null;
    const fork = await forkPoint(this.repo.git, { id: this.spec.ticket.id, tip, base, createdAt, isForeign });
    this.current = { ...this.current, tip, fork };
  }

  /** Records the commit of the base, and the fork point, that the next commits build on. */
  noteBase(base: string, fork: string): void {
    this.current = { ...this.current, base, fork };
  }

  async setUp(signal: AbortSignal, cache: BuildCache | null = null): Promise<SetupFailure | null> {
    const { tip: commit, base } = this.current;
    const fork = await this.newestSharedWithBase();
    return this.workspace.setUp(base, { commit, fork, baseAtStart: this.spec.baseAtStart, cache, signal });
  }

  giveToAgent(): Promise<SandboxSpec> {
    return this.workspace.giveToAgent(this.current.base, { isWritable: this.spec.target.commits });
  }

  markIdle(): Promise<void> {
    return this.workspace.markIdle(this.current.tip);
  }

  /** Stores the worktree's files as a git tree, and notices if the agent has merged the base into them. */
  async snapshot(): Promise<Snapshot> {
    const { tip, base } = this.current;
    const files = await this.workspace.snapshot(tip, base);
    if (await hasMergedBase(this.repo, this.current, files.tree)) {
      this.noteBase(base, base);
      this.mergedByAgent = base;
    }
    return files;
  }

  /** Creates what would be the branch's next commit, without moving the branch. */
  async commitOf(tree: string, message: Message): Promise<Commit> {
    const parents = (await this.parentsOfReplacedMerge()) ?? [this.current.tip];
    if (this.mergedByAgent) return this.commitOn([...parents, this.mergedByAgent], tree, message);
    return this.commitOn(parents, tree, message);
  }

  /** Creates a commit with the given parents, without moving the branch. */
  async commitOn(parents: string[], tree: string, message: Message): Promise<Commit> {
    const text = formatMessage(withBaseTrailer(message, this.current.fork), this.runtime.secrets);
    const id = await commitTree(this.repo, tree, parents, text);
    const commit = { id, tree, message: text };
    this.histories.noteMade(commit, parents);
    return commit;
  }

  /**
   * Moves the branch to a commit that was made from the worktree's files. Returns false if somebody else has added
   * commits to the branch meanwhile, which then had to be merged in.
   */
  async save({ id }: Commit): Promise<boolean> {
    const next = await this.advance(id);
    const isWithoutMerge = next.commit === id;
    await this.setFiles(next, { keepsFork: isWithoutMerge });
    return isWithoutMerge;
  }

  /**
   * Replaces the branch's latest commit by one with the same files, such as a signed copy. Does nothing if somebody has
   * moved the branch. Returns the commit that the branch is at afterwards.
   */
  async replaceTip(commit: string): Promise<string> {
    const { tip } = this.current;
    if (commit === tip) return commit;

    const hasMoved = await this.moveBranch(tip, commit);
    if (!hasMoved) return (await this.currentTip()) ?? tip;

    await updateRecord(this.repo, this.workspace.worktree, { at: commit });
    this.current = { ...this.current, tip: commit };
    this.pendingMergeParents = null;
    return commit;
  }

  /** Resets the branch and the worktree to another commit. The caller must first set aside any work on the branch. */
  async reset(commit: string): Promise<void> {
    const { repo, spec } = this;
    if (commit === this.current.tip) return;

    const hasMoved = await this.moveBranch(this.current.tip, commit);
    if (!hasMoved) {
      throw new WorktreeTaken(
        `Somebody else moved the branch ${spec.branch} while Offshoot was resetting it. Run the command again.`,
      );
    }

    await this.setFiles({ commit });
    await updateRecord(repo, this.workspace.worktree, { base: { ref: spec.base.ref, commit: this.current.fork } });
  }

  /**
   * Replaces the branch's history with this commit. Commits that others have added to the branch meanwhile are merged
   * in.
   */
  async rewrite({ id }: Commit): Promise<void> {
    const next = await this.advance(id);
    await this.setFiles(next);
  }

  /** Discards the worktree's uncommitted changes. */
  resetFiles(): Promise<void> {
    return this.setFiles({ commit: this.current.tip });
  }

  /**
   * Merges a commit into the branch, and leaves any conflicts marked in the files.
   * The caller must first save all work.
   */
  async mergeIn(other: string): Promise<void> {
    const merged = await this.combine([this.current.tip, other]);
    const next = await this.advance(merged.commit);
    if (next.commit === this.current.tip) return;

    // `next` is only a commit id unless another merge was needed, so `merged` is passed on for its parents and
    // conflicts.
    await this.setFiles(next.commit === merged.commit ? merged : next);
  }

  /** Replaces the merge that was just made by one with other files. The next commit still takes its place. */
  async amendMerge(parents: string[], tree: string, message: Message): Promise<void> {
    const { id } = await this.commitOn(parents, tree, message);
    const next = await this.advance(id);
    await this.setFiles(next.commit === id ? { commit: id, parents } : next);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.workspace[Symbol.asyncDispose]();
  }

  /**
   * If the branch ends in a merge that is unpushed or still has conflicts, returns that merge's parents. The next
   * commit gets these parents, so that the unfinished merge does not stay in the history.
   */
  private async parentsOfReplacedMerge(): Promise<string[] | null> {
    if (this.pendingMergeParents) return this.pendingMergeParents;

    const { tip, fork } = this.current;
    if (tip === fork) return null;
    return parentsIfUnresolved(this.repo.git, tip);
  }

  private async setFiles({ commit, parents, conflicts = [] }: Combined, { keepsFork = false } = {}): Promise<void> {
    const wereWritten = await this.workspace.resetFiles(this.current.tip, commit);
    if (!keepsFork) await this.noteTip(commit);

    this.current = { ...this.current, tip: commit, conflicts };
    this.pendingMergeParents = parents ?? null;
    this.mergedByAgent = null;

    if (wereWritten) await addWorkToSparse(this.repo, this.workspace.worktree, this.current.fork, commit);
  }

  private combine(commits: [string, string], { isOursNew = false } = {}): Promise<Combined> {
    const commitMerge = async (tree: string, parents: string[], stop: Stop): Promise<string> => {
      const commit = await this.commitOn(parents, tree, checkpointMessage(this.spec, stop));
      return commit.id;
    };
    const resolve = async (merge: Merge): Promise<Merge> => {
      const rest = await resolveSharedFileConflict(this, merge, commits);
      return this.lockFiles.settleInMerge(rest, commits);
    };
    return retryIfPruned(this.repo, () => combine(this.runtime, commits, { commitMerge, resolve, isOursNew }));
  }

  /** Moves the branch to a commit. If somebody has added commits to the branch meanwhile, they are merged in. */
  private async advance(commit: string): Promise<Combined> {
    const { tip } = this.current;
    let next: Combined = { commit };
    let expected: string | null = tip;

    while (!(await this.moveBranch(expected, next.commit))) {
      expected = await this.currentTip();
      if (expected) {
        next = await this.combine([commit, expected], { isOursNew: commit !== tip });
      } else {
        next = { commit };
      }
    }
    return next;
  }

  /** Returns false, and moves nothing, if the branch is not at `expected`. */
  private moveBranch(expected: string | null, commit: string): Promise<boolean> {
    return moveRef(this.repo.git, headRef(this.spec.branch), expected, commit);
  }
}
