import { join } from "node:path";
import { treeOf } from "../git/refs/refs.js";
import { gitIn, type Repo } from "../git/repository.js";
import { isSparse } from "../git/sparse.js";
import type { Reporter } from "../report/reporter.js";
import type { SandboxSpec } from "../sandbox/sandbox.js";
import { deleteOrWarn, type TempFolder } from "../system/scratch.js";
import { checkOut } from "../worktree/checkout.js";
import { updateRecord, type Worktree } from "../worktree/create.js";
import { stampSetupFiles } from "../worktree/left-out/stamps.js";
import type { FileName } from "../worktree/left-out/walk.js";
import { OwnIndex } from "../worktree/own-index.js";
import { clearIndexFlags } from "../worktree/plain-index.js";
import { takeSnapshot } from "../worktree/snapshot/snapshot.js";
import type { Snapshot } from "../worktree/snapshot/stage.js";
import { saveEditsBeforeReset } from "../worktree/stray-edits.js";
import { findLeftOutFiles, NOTHING_LEFT_OUT, type WriteHistory } from "./left-out/agent-files.js";
import { moveFilesOut } from "./left-out/move-out.js";
import { editedSetupFiles, saveEditsToSetupFiles } from "./left-out/setup-edits.js";
import type { RepoRuntime } from "./runtime.js";
import { SandboxedCheckout, type SandboxSettings } from "./sandboxed-checkout.js";
import { type SetUpRequest, type SetupFailure, setUp } from "./set-up.js";

/**
 * A worktree together with the sandbox that an agent works in. It sets the files up, records them as git trees and
 * resets them. It does not track the ticket's branch, so callers say which commit the files are based on.
 */
export class Workspace implements AsyncDisposable {
  readonly repo: Repo;
  readonly reporter: Reporter;
  readonly sandboxed: SandboxedCheckout;
  readonly ownIndex: OwnIndex;
  /**
   * Tells the files that the agent typed, as with its Write tool, from those that its builds and tests produced.
   * The caller sets this before an agent starts.
   */
  agentWrites: WriteHistory | null = null;
  /** The files that the agent wrote and that its commit will not contain, such as ignored source files. */
  leftOut = NOTHING_LEFT_OUT;
  /** The files that were over the size limit, and so were omitted, when `snapshot` last recorded the worktree. */
  private tooLarge: readonly FileName[] = [];
  /** The git tree that `snapshot` last made of the files, or null if the files have been reset since. */
  private snapshotTree: string | null = null;
  private firstGivenToAgentAt: number | null = null;
  /**
   * While this is held, new tickets know that this worktree's files will soon be free for reuse, and may wait for them.
   */
  private poolAnnouncement: Disposable | undefined;

  constructor(
    readonly runtime: RepoRuntime,
    readonly worktree: Worktree,
    settings: SandboxSettings,
    /** A folder outside the worktree, which is deleted when the workspace is disposed of. */
    readonly temp: TempFolder,
  ) {
    this.repo = runtime.repo;
    this.reporter = settings.reporter;
    this.ownIndex = new OwnIndex(worktree);
    this.sandboxed = new SandboxedCheckout(runtime, settings, {
      path: worktree.path,
      home: join(temp.path, "home"),
      layers: join(temp.path, "layers"),
      git: { repo: runtime.repo, checkout: worktree, keepsCommits: false },
    });
  }

  /**
   * Gives the worktree the files that `setup` makes. Git in the sandbox will show the base branch at the commit `base`.
   */
  async setUp(base: string, request: Omit<SetUpRequest, "worktree">): Promise<SetupFailure | null> {
    const { runtime, repo, worktree } = this;
    this.sandboxed.shownBase = base;
    const stillEdited = await saveEditsToSetupFiles(this);

    if (runtime.setup) {
      this.reporter.step("setup", runtime.setup.command);
      await updateRecord(repo, worktree, { state: "filling" });
    }

    const { commands, failure } = await setUp(runtime, this.sandboxed, worktree, { ...request, worktree });
    await stampSetupFiles(repo, worktree, stillEdited);
    if (failure) this.reporter.collected.commands = commands;

    if (runtime.setup) await updateRecord(repo, worktree, { state: "idle" });
    return failure;
  }

  /**
   * Says whether this worktree will soon be removed. Tickets that are about to start can then wait to reuse its files.
   */
  expectRemoval(isExpected: boolean): void {
    this.poolAnnouncement?.[Symbol.dispose]();
    this.poolAnnouncement = undefined;
    if (isExpected) this.poolAnnouncement = this.runtime.pools?.worktrees.expectOne();
  }

  /**
   * Records that an agent is about to edit the worktree, so that a later run recovers the edits if this one is killed.
   * Returns the description of the agent's sandbox.
   */
  async giveToAgent(base: string, { isWritable }: { isWritable: boolean }): Promise<SandboxSpec> {
    this.firstGivenToAgentAt ??= Date.now();
    this.sandboxed.shownBase = base;

    if (this.worktree.record?.state !== "working") await updateRecord(this.repo, this.worktree, { state: "working" });
    return this.sandboxed.sandboxSpec(this.runtime.options.allowHosts, isWritable);
  }

  /** Records that everything in the worktree is saved in `commit`, so that a later run has nothing to recover. */
  async markIdle(commit: string): Promise<void> {
    await this.sandboxed.closeGit();
    await updateRecord(this.repo, this.worktree, { state: "idle", at: commit });
  }

  /** Records the files as a git tree. `start` is the commit that they were last set to. */
  async snapshot(start: string, base: string): Promise<Snapshot> {
    const { repo, worktree, sandboxed } = this;
    const { sandbox, scratch } = this.runtime;
    const sparse = await isSparse(repo, worktree);
    const hasPlainIndex = (await this.ownIndex.commit()) !== null;

    const snapshot = await takeSnapshot(repo, sandbox, scratch, {
      checkout: worktree,
      start,
      leaveOut: worktree.record?.leftovers.files ?? [],
      mayBeAdded: await editedSetupFiles(this),
      base,
      agentGitDir: sandboxed.agentGitDir,
      overlays: await sandboxed.overlays(),
      at: sandboxed.settings.at,
      hasPlainIndex,
      isSparse: sparse,
    });
    this.snapshotTree = snapshot.tree;
    this.tooLarge = snapshot.tooLarge ?? [];

    const { firstGivenToAgentAt: since, agentWrites: writes } = this;
    if (since !== null && writes) this.leftOut = await findLeftOutFiles(this, snapshot, { since, writes });
    return snapshot;
  }

  /**
   * Records the files as a git tree while an agent may still be working. Ignored files that the agent added are left
   * out.
   */
  async snapshotWhileWorking(start: string): Promise<string> {
    const { repo, worktree, runtime } = this;
    const leaveOut = worktree.record?.leftovers.files ?? [];
    const snapshot = await takeSnapshot(repo, runtime.sandbox, runtime.scratch, {
      checkout: worktree,
      start,
      leaveOut,
    });
    return snapshot.tree;
  }

  /**
   * Resets the worktree's files from the commit `start` to `commit`, and returns whether any had to be written. This
   * overwrites the agent's edits, so the caller must first commit the tree that `snapshot` returned.
   */
  async resetFiles(start: string, commit: string): Promise<boolean> {
    await this.sandboxed.closeGit();
    const { repo, worktree } = this;
    const saved = this.snapshotTree ?? start;
    const sparse = await isSparse(repo, worktree);
    const mustWrite = await this.mayFilesDiffer(saved, commit, sparse);

    await moveFilesOut(this, this.tooLarge, "The largest files were too large to commit.");
    this.tooLarge = [];

    if (mustWrite) {
      const warnings = await saveEditsBeforeReset(repo, worktree, { saved, start, commit });
      this.reporter.warn(...warnings);
      await updateRecord(repo, worktree, { state: "filling" });
    }

    const wasIndexOwn = (await this.ownIndex.commit()) !== null;

    // The agent may have written files outside a sparse checkout's folders. Git would not reset those while they have
    // the skip-worktree flag, so the flag is cleared.
    if (sparse) await clearIndexFlags(gitIn(repo, worktree), worktree);
    // Git's index is first set to the files as they were last saved. A reset deletes a file that the agent added only
    // if the index lists it.
    await gitIn(repo, worktree).run(["read-tree", "--reset", saved]);
    if (mustWrite) await checkOut(repo, worktree, commit);
    if (wasIndexOwn) await this.ownIndex.noteWritten(commit);

    await updateRecord(repo, worktree, { state: "idle", at: commit });
    this.snapshotTree = null;
    return mustWrite;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.sandboxed.settings[Symbol.dispose]();
    this.expectRemoval(false);
    await deleteOrWarn(this.temp, (message) => this.reporter.warn(message));
  }

  /** Whether the files in the worktree's folder, which were saved as the tree `saved`, may differ from `commit`. */
  private async mayFilesDiffer(saved: string, commit: string, sparse: boolean): Promise<boolean> {
    // In three cases the files must be written again even if the two git trees are equal. In a sparse checkout, the
    // agent may have changed which folders are present. A file that it added in an overlay mount is not in the real
    // folder yet. And files that were too large to commit are about to be moved out.
    if (sparse || this.sandboxed.setupOverlays.length > 0 || this.tooLarge.length > 0) return true;

    return saved !== (await treeOf(this.repo.git, commit));
  }
}
