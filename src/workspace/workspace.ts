import { join } from "node:path";
import type { Reason } from "../contract/result.js";
import { personsPull } from "../contract/ticket.js";
import type { TicketSpec } from "../contract/ticket-spec.js";
import { type Commit, commitTree } from "../git/commit.js";
import { type Merge, mergeBase } from "../git/history/history.js";
import { againIfPruned } from "../git/refs/pins.js";
import { commitAt, headRef, moveRef, treeOf } from "../git/refs/refs.js";
import { gitIn, type Repo } from "../git/repository.js";
import { isSparse } from "../git/sparse.js";
import type { Reporter } from "../report/reporter.js";
import type { SandboxSpec } from "../sandbox/sandbox.js";
import type { BuildCache } from "../setup/cache/build-cache.js";
import { forkPoint } from "../state/read/fork-point.js";
import { deleteOrWarn, type TempFolder } from "../system/scratch.js";
import { addWorkToSparse, checkOut } from "../worktree/checkout.js";
import { updateRecord, type Worktree } from "../worktree/create.js";
import { stampSetupFiles } from "../worktree/left-out/stamps.js";
import type { FileName } from "../worktree/left-out/walk.js";
import { clearFlags } from "../worktree/plain-index.js";
import { snapshot } from "../worktree/snapshot/snapshot.js";
import type { Snapshot } from "../worktree/snapshot/stage.js";
import { makeWay } from "../worktree/stray-edits.js";
import { hasMergedBase } from "./agent-merge.js";
import { combine, type Position } from "./combine.js";
import { parentsIfUnresolved } from "./conflicts.js";
import { judgeLeftOut, NOTHING_LEFT_OUT, type WriteHistory } from "./left-out/agent-files.js";
import { moveOut } from "./left-out/move-out.js";
import { editedSetupFiles, keepEditsToSetup } from "./left-out/setup-edits.js";
import { checkpointMessage, formatMessage, type Message, type Stop } from "./message.js";
import { rebuildWithoutDropped } from "./rebuild.js";
import { hasReplacedFork, replacementMessage } from "./replaced-fork.js";
import type { RepoRuntime } from "./runtime.js";
import { SandboxedCheckout, type SandboxSettings } from "./sandboxed-checkout.js";
import { type SetupFailure, setUp } from "./set-up.js";
import { withEntriesMerged } from "./shared-file.js";
import type { Subject } from "./subject.js";

/** A ticket's worktree while a run has it: its files, its sandbox, and the branch that the files are saved to. */
export class Workspace implements AsyncDisposable {
  readonly repo: Repo;
  readonly reporter: Reporter;
  readonly sandboxed: SandboxedCheckout;
  /** The commit that the files were last set to. */
  start: string;
  /** The commit of the base that the ticket's own diff starts from. */
  fork: string;
  /** The files that conflicted when `start` was made, if it is a merge. Not every conflict leaves markers. */
  conflicts: readonly string[] = [];
  /** The newest commit of the base that the branch has been given. */
  base: string;
  /** Set once the branch has been made anew, and no longer has the commit with this subject. */
  subjectBeforeRebuild: Subject | null = null;
  /** Set if an agent is to work here. */
  agentWrites: WriteHistory | null = null;
  /** What the last snapshot lacks of the files that this agent wrote. */
  leftOut = NOTHING_LEFT_OUT;
  /** The files that the last snapshot did not read. */
  private tooLarge: readonly FileName[] = [];
  /** The tree that the last snapshot found, if the files have not been set since. */
  private files: string | null = null;
  /** The parents of `start` when it is a merge that only this clone has, and which the next commit replaces. */
  private pendingMerge: string[] | null = null;
  /** A commit of the base that the agent has merged into the files, and which the next commit has as a parent. */
  private mergedByAgent: string | null = null;
  private firstGivenToAgentAt: number | null = null;
  private expectation: Disposable | undefined;

  constructor(
    readonly spec: TicketSpec,
    readonly runtime: RepoRuntime,
    readonly worktree: Worktree,
    settings: SandboxSettings,
    private readonly temp: TempFolder,
    /** The origin of the ticket that had the worktree last, which may be another with this id. */
    readonly earlierOrigin: string | null,
  ) {
    this.repo = runtime.repo;
    this.reporter = settings.reporter;
    this.start = this.base = spec.base.commit;
    this.fork = worktree.record?.base.commit ?? spec.base.commit;

    this.sandboxed = new SandboxedCheckout(runtime, settings, {
      path: worktree.path,
      home: join(temp.path, "home"),
      layers: join(temp.path, "layers"),
      git: { repo: runtime.repo, checkout: worktree, keepsCommits: false },
    });
  }

  tip(): Promise<string | null> {
    return commitAt(this.repo.git, headRef(this.spec.branch));
  }

  /** Says which commit the files were set to, and finds where that left the base. */
  async setStart(tip: string): Promise<void> {
    const { ticket } = this.spec;
    const query = { id: ticket.id, tip, base: this.base, createdAt: this.fork };
    this.start = tip;
    // All of a person's pull request is its diff, whoever began it.
    this.fork = personsPull(ticket) ? await this.newestOfBase(tip) : await forkPoint(this.repo.git, query);
  }

  /** The newest commit that the base shares with this one. It is the fork point, unless the base has dropped that. */
  async newestOfBase(commit = this.fork): Promise<string> {
    return (await mergeBase(this.repo.git, this.base, commit)) ?? this.base;
  }

  async setUp(signal: AbortSignal, cache: BuildCache | null = null): Promise<SetupFailure | null> {
    const { runtime, repo, worktree, start: commit } = this;
    this.sandboxed.shownBase = this.base;
    const stillEdited = await keepEditsToSetup(this);
    if (runtime.setup) {
      this.reporter.step("setup", runtime.setup.command);
      await updateRecord(repo, worktree, { state: "filling" });
    }
    const request = {
      commit,
      fork: await this.newestOfBase(),
      baseAtStart: this.spec.baseAtStart,
      worktree,
      cache,
      signal,
    };
    const { commands, failure } = await setUp(runtime, this.sandboxed, worktree, request);
    await stampSetupFiles(repo, worktree, stillEdited);
    if (failure) this.reporter.collected.commands = commands;
    if (runtime.setup) await updateRecord(repo, worktree, { state: "idle" });
    return failure;
  }

  /** Tells tickets that are about to start whether to wait for this one's files. */
  expectRemoval(isExpected: boolean): void {
    this.expectation?.[Symbol.dispose]();
    this.expectation = isExpected && !this.spec.keep ? this.runtime.pools?.worktrees.expectOne() : undefined;
  }

  /** From here until the next save, the files are work that a later run must recover if this one dies. */
  async giveToAgent(): Promise<SandboxSpec> {
    this.firstGivenToAgentAt ??= Date.now();
    this.sandboxed.shownBase = this.base;
    if (this.worktree.record?.state !== "working") await updateRecord(this.repo, this.worktree, { state: "working" });
    return this.sandboxed.sandboxSpec(this.runtime.options.allowHosts, this.spec.delivery !== "report");
  }

  /** For files that hold nothing to save. */
  async markIdle(): Promise<void> {
    await this.sandboxed.closeGit();
    await updateRecord(this.repo, this.worktree, { state: "idle", at: this.start });
  }

  async snapshot(): Promise<Snapshot> {
    const { worktree, sandboxed } = this;
    const { sandbox, scratch } = this.runtime;
    const sparse = await isSparse(this.repo, worktree);
    const files = await snapshot(this.repo, sandbox, scratch, {
      checkout: worktree,
      start: this.start,
      leaveOut: worktree.record?.leftovers.files ?? [],
      mayBeAdded: await editedSetupFiles(this),
      base: this.base,
      agentGitDir: sandboxed.agentGitDir,
      overlays: await sandboxed.overlays(),
      hasPlainIndex: sandbox.isolates && worktree.isNew && !sparse,
      isSparse: sparse,
    });
    this.files = files.tree;
    if (await hasMergedBase(this, files.tree)) this.fork = this.mergedByAgent = this.base;
    this.tooLarge = files.tooLarge ?? [];
    const { firstGivenToAgentAt: since, agentWrites: writes } = this;
    if (since !== null && writes) this.leftOut = await judgeLeftOut(this, files, { since, writes });
    return files;
  }

  /** The files as a tree, while an agent may be at work on them. It leaves out ignored files that the agent added. */
  async peek(): Promise<string> {
    const { worktree: checkout, start, runtime } = this;
    const leaveOut = checkout.record?.leftovers.files ?? [];
    return (await snapshot(this.repo, runtime.sandbox, runtime.scratch, { checkout, start, leaveOut })).tree;
  }

  /** A commit of a tree at this point of the branch's history, on no branch yet. */
  async commitOf(tree: string, message: Message): Promise<Commit> {
    const { start, fork, mergedByAgent } = this;
    const replaced = this.pendingMerge ?? (start === fork ? null : await parentsIfUnresolved(this.repo.git, start));
    return this.commit(tree, [...(replaced ?? [start]), ...(mergedByAgent ? [mergedByAgent] : [])], message);
  }

  /** Puts a commit of the last snapshot on the branch. False if somebody moved the branch, and the two had to be merged. */
  async save({ id }: Commit): Promise<boolean> {
    const next = await this.advance(id);
    await this.setFiles(next, { isOwn: next.commit === id });
    return next.commit === id;
  }

  /** Puts a commit with the same files in the place of `start`, unless somebody has moved the branch. Gives its tip. */
  async replaceTip(commit: string): Promise<string> {
    const { repo, spec, worktree, start } = this;
    if (commit === start) return commit;
    if (!(await moveRef(repo.git, headRef(spec.branch), start, commit))) return (await this.tip()) ?? start;
    await updateRecord(repo, worktree, { at: commit });
    this.start = commit;
    this.pendingMerge = null;
    return commit;
  }

  /** Brings other commits into the branch. Conflicts are left marked in the files. All work must have been saved. */
  async mergeIn(other: string): Promise<void> {
    const merged = await this.combine([this.start, other]);
    const next = await this.advance(merged.commit);
    if (next.commit !== this.start) await this.setFiles(next.commit === merged.commit ? merged : next);
  }

  /** Brings the base in. If it has dropped commits that the work began on, the work is first rebuilt without them. */
  async mergeBase(base: string): Promise<Reason | null> {
    const [began, isReplaced] = [this.fork, await hasReplacedFork(this, base)];
    const rebuilt = isReplaced ? null : await rebuildWithoutDropped(this, base);
    if (rebuilt && "code" in rebuilt) return rebuilt;
    this.base = base;
    if (rebuilt) {
      this.fork = rebuilt.onto;
      this.subjectBeforeRebuild = rebuilt.subject;
      await this.setFiles(await this.advance((await this.commit(rebuilt.tree, [rebuilt.onto], rebuilt.message)).id));
    }
    this.fork = base;
    const joined =
      isReplaced &&
      (await this.commit(await treeOf(this.repo.git, base), [base, began], replacementMessage(this.spec)));
    await this.mergeIn(joined ? joined.id : base);
    return null;
  }

  /** Sets the files to a commit. The last snapshot must have been saved. `isOwn` means that the fork point is as it was. */
  async setFiles({ commit, parents, conflicts = [] }: Position, { isOwn = false } = {}): Promise<void> {
    await this.sandboxed.closeGit();
    const { repo, worktree } = this;
    const saved = this.files ?? this.start;
    const sparse = await isSparse(repo, worktree);
    // A file that the agent added under an overlay is not in the folder yet, and it may have changed what is left out.
    const mayDiffer = sparse || this.sandboxed.setupOverlays.length > 0 || this.tooLarge.length > 0;
    const isThere = !mayDiffer && saved === (await treeOf(repo.git, commit));
    await moveOut(this, this.tooLarge, "The largest files were too large to commit.");
    this.tooLarge = [];
    if (!isThere) {
      this.reporter.warn(...(await makeWay(repo, worktree, { saved, start: this.start, commit })));
      await updateRecord(repo, worktree, { state: "filling" });
    }
    // The agent may have written where a sparse checkout has no files.
    if (sparse) await clearFlags(gitIn(repo, worktree), worktree);
    // Files that only the snapshot has must be in the index for git to remove them.
    await gitIn(repo, worktree).run(["read-tree", "--reset", saved]);
    if (!isThere) await checkOut(repo, worktree, commit);
    await updateRecord(repo, worktree, { state: "idle", at: commit });
    if (isOwn) this.start = commit;
    else await this.setStart(commit);
    if (!isThere) await addWorkToSparse(repo, worktree, this.fork, commit);
    this.files = null;
    this.pendingMerge = parents ?? null;
    this.mergedByAgent = null;
    this.conflicts = conflicts;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.sandboxed.settings[Symbol.dispose]();
    this.expectRemoval(false);
    await deleteOrWarn(this.temp, (message) => this.reporter.warn(message));
  }

  private async commit(tree: string, parents: string[], message: Message): Promise<Commit> {
    const text = formatMessage(
      { ...message, trailers: { ...message.trailers, base: this.fork } },
      this.runtime.secrets,
    );
    return { id: await commitTree(this.repo, tree, parents, text), tree, message: text };
  }

  private combine(commits: [string, string], options?: { isOursNew: boolean }): Promise<Position> {
    const commitMerge = async (tree: string, parents: string[], stop: Stop): Promise<string> =>
      (await this.commit(tree, parents, checkpointMessage(this.spec, stop))).id;
    const resolve = (merge: Merge): Promise<Merge> => withEntriesMerged(this, merge, commits);
    return againIfPruned(this.repo, () => combine(this.runtime, commits, commitMerge, { ...options, resolve }));
  }

  /** Moves the branch to a commit, merging whatever somebody else has put on it since the files were set. */
  private async advance(commit: string): Promise<Position> {
    let next: Position = { commit };
    let from: string | null = this.start;
    while (!(await moveRef(this.repo.git, headRef(this.spec.branch), from, next.commit))) {
      from = await this.tip();
      next = from ? await this.combine([commit, from], { isOursNew: commit !== this.start }) : { commit };
    }
    return next;
  }
}
