import type { TicketSpec } from "../contract/ticket-spec.js";
import { type Commit, commitTree } from "../git/commit.js";
import { type Merge, mergeBase } from "../git/history/history.js";
import { againIfPruned } from "../git/refs/pins.js";
import { commitAt, headRef, moveRef } from "../git/refs/refs.js";
import type { Repo } from "../git/repository.js";
import type { Reporter } from "../report/reporter.js";
import type { SandboxSpec } from "../sandbox/sandbox.js";
import type { BuildCache } from "../setup/cache/build-cache.js";
import type { History } from "../state/history.js";
import { readHistory } from "../state/read/branch-log.js";
import { forkPoint } from "../state/read/fork-point.js";
import {
  checkpointMessage,
  formatMessage,
  type Message,
  onBase,
  type Stop,
  type Subject,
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
import { withEntriesMerged } from "./shared-file.js";

/** Where a ticket's branch is. Each move makes a new one. */
export interface Position {
  /** The commit that the files were last set to. */
  readonly tip: string;
  /** The commit of the base that the ticket's own diff starts from. */
  readonly fork: string;
  /** The newest commit of the base that the branch has been given. */
  readonly base: string;
  /** The files that conflicted when the tip was made, if it is a merge. Not every conflict leaves markers. */
  readonly conflicts: readonly string[];
}

/** A ticket's branch while a command has it. It makes the commits, and keeps the workspace's files in step with them. */
export class TicketBranch implements AsyncDisposable {
  readonly spec: TicketSpec;
  readonly published: Published;
  readonly runtime: RepoRuntime;
  readonly repo: Repo;
  readonly reporter: Reporter;
  /** Set once the branch has been made anew, and no longer has the commit with this subject. */
  subjectBeforeRebuild: Subject | null = null;
  private current: Position;
  private knownHistory: { position: Position; history: Promise<History> } | null = null;
  /** The parents of the tip when it is a merge that only this clone has, and which the next commit replaces. */
  private pendingMerge: string[] | null = null;
  /** A commit of the base that the agent has merged into the files, and which the next commit has as a parent. */
  private mergedByAgent: string | null = null;

  constructor(
    readonly saved: SavedTicket,
    readonly workspace: Workspace,
  ) {
    this.spec = saved.spec;
    this.published = saved.published;
    this.runtime = workspace.runtime;
    this.repo = workspace.repo;
    this.reporter = workspace.reporter;

    const base = saved.spec.base.commit;
    this.current = { tip: base, fork: workspace.worktree.record?.base.commit ?? base, base, conflicts: [] };
  }

  get position(): Position {
    return this.current;
  }

  /** What its commits say. They are read once for each position. */
  history(): Promise<History> {
    const { position } = this;
    if (this.knownHistory?.position !== position)
      this.knownHistory = { position, history: readHistory(this.repo, this.spec.ticket.id, position) };
    return this.knownHistory.history;
  }

  /** Where the ref is now. A person may have moved it. */
  currentTip(): Promise<string | null> {
    return commitAt(this.repo.git, headRef(this.spec.branch));
  }

  /** The newest commit that the base shares with the work. It is the fork point, unless the base has dropped that. */
  async newestOfBase(): Promise<string> {
    const { base, fork } = this.current;
    return (await mergeBase(this.repo.git, base, fork)) ?? base;
  }

  /** Takes note of the commit that the files have, and finds where that left the base. */
  async noteTip(tip: string): Promise<void> {
    const { base, fork: createdAt } = this.current;
    const isForeign = this.spec.target.foreignHead !== null;
    const fork = await forkPoint(this.repo.git, { id: this.spec.ticket.id, tip, base, createdAt, isForeign });
    this.current = { ...this.current, tip, fork };
  }

  /** Takes note of the commits of the base that the next commits build on. */
  noteBase(base: string, fork: string): void {
    this.current = { ...this.current, base, fork };
  }

  async setUp(signal: AbortSignal, cache: BuildCache | null = null): Promise<SetupFailure | null> {
    const { tip: commit, base } = this.current;
    const fork = await this.newestOfBase();
    return this.workspace.setUp(base, { commit, fork, baseAtStart: this.spec.baseAtStart, cache, signal });
  }

  giveToAgent(): Promise<SandboxSpec> {
    return this.workspace.giveToAgent(this.current.base, { isWritable: this.spec.target.commits });
  }

  markIdle(): Promise<void> {
    return this.workspace.markIdle(this.current.tip);
  }

  async snapshot(): Promise<Snapshot> {
    const { tip, base } = this.current;
    const files = await this.workspace.snapshot(tip, base);
    if (await hasMergedBase(this.repo, this.current, files.tree)) {
      this.noteBase(base, base);
      this.mergedByAgent = base;
    }
    return files;
  }

  /** A commit of a tree at this point of the branch's history, on no branch yet. */
  async commitOf(tree: string, message: Message): Promise<Commit> {
    const parents = (await this.parentsOfReplacedMerge()) ?? [this.current.tip];
    return this.commitOn(this.mergedByAgent ? [...parents, this.mergedByAgent] : parents, tree, message);
  }

  async commitOn(parents: string[], tree: string, message: Message): Promise<Commit> {
    const text = formatMessage(onBase(message, this.current.fork), this.runtime.secrets);
    return { id: await commitTree(this.repo, tree, parents, text), tree, message: text };
  }

  /** Puts a commit of the last snapshot on the branch. False if somebody moved the branch, and the two had to be merged. */
  async save({ id }: Commit): Promise<boolean> {
    const next = await this.advance(id);
    const isAsGiven = next.commit === id;
    await this.setFiles(next, { keepsFork: isAsGiven });
    return isAsGiven;
  }

  /** Puts a commit with the same files in the place of the tip, unless somebody has moved the branch. Gives its tip. */
  async replaceTip(commit: string): Promise<string> {
    const { tip } = this.current;
    if (commit === tip) return commit;
    if (!(await moveRef(this.repo.git, headRef(this.spec.branch), tip, commit)))
      return (await this.currentTip()) ?? tip;

    await updateRecord(this.repo, this.workspace.worktree, { at: commit });
    this.current = { ...this.current, tip: commit };
    this.pendingMerge = null;
    return commit;
  }

  /** Puts the branch and the files at another commit. Any work on the branch must have been kept. */
  async reset(commit: string): Promise<void> {
    const { repo, spec } = this;
    if (commit === this.current.tip) return;
    if (!(await moveRef(repo.git, headRef(spec.branch), this.current.tip, commit)))
      throw new WorktreeTaken(`Somebody is moving the branch ${spec.branch}. Try again.`);

    await this.setFiles({ commit });
    await updateRecord(repo, this.workspace.worktree, { base: { ref: spec.base.ref, commit: this.current.fork } });
  }

  /** Puts a commit that does not descend from the tip on the branch, with whatever somebody has added meanwhile. */
  async rewrite({ id }: Commit): Promise<void> {
    await this.setFiles(await this.advance(id));
  }

  /** Sets the files back to the tip. */
  resetFiles(): Promise<void> {
    return this.setFiles({ commit: this.current.tip });
  }

  /** Brings other commits into the branch. Conflicts are left marked in the files. All work must have been saved. */
  async mergeIn(other: string): Promise<void> {
    const merged = await this.combine([this.current.tip, other]);
    const next = await this.advance(merged.commit);
    if (next.commit !== this.current.tip) await this.setFiles(next.commit === merged.commit ? merged : next);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.workspace[Symbol.asyncDispose]();
  }

  private async parentsOfReplacedMerge(): Promise<string[] | null> {
    const { tip, fork } = this.current;
    if (this.pendingMerge || tip === fork) return this.pendingMerge;
    return parentsIfUnresolved(this.repo.git, tip);
  }

  private async setFiles({ commit, parents, conflicts = [] }: Combined, { keepsFork = false } = {}): Promise<void> {
    const wereWritten = await this.workspace.setFiles(this.current.tip, commit);
    if (!keepsFork) await this.noteTip(commit);
    this.current = { ...this.current, tip: commit, conflicts };
    this.pendingMerge = parents ?? null;
    this.mergedByAgent = null;
    if (wereWritten) await addWorkToSparse(this.repo, this.workspace.worktree, this.current.fork, commit);
  }

  private combine(commits: [string, string], options?: { isOursNew: boolean }): Promise<Combined> {
    const commitMerge = async (tree: string, parents: string[], stop: Stop): Promise<string> =>
      (await this.commitOn(parents, tree, checkpointMessage(this.spec, stop))).id;
    const resolve = (merge: Merge): Promise<Merge> => withEntriesMerged(this, merge, commits);
    return againIfPruned(this.repo, () => combine(this.runtime, commits, commitMerge, { ...options, resolve }));
  }

  /** Moves the branch to a commit, merging whatever somebody else has put on it since the files were set. */
  private async advance(commit: string): Promise<Combined> {
    const { tip } = this.current;
    let next: Combined = { commit };
    let from: string | null = tip;
    while (!(await moveRef(this.repo.git, headRef(this.spec.branch), from, next.commit))) {
      from = await this.currentTip();
      next = from ? await this.combine([commit, from], { isOursNew: commit !== tip }) : { commit };
    }
    return next;
  }
}
