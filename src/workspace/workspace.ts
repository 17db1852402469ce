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
import { clearFlags } from "../worktree/plain-index.js";
import { snapshot } from "../worktree/snapshot/snapshot.js";
import type { Snapshot } from "../worktree/snapshot/stage.js";
import { makeWay } from "../worktree/stray-edits.js";
import { judgeLeftOut, NOTHING_LEFT_OUT, type WriteHistory } from "./left-out/agent-files.js";
import { moveOut } from "./left-out/move-out.js";
import { editedSetupFiles, keepEditsToSetup } from "./left-out/setup-edits.js";
import type { RepoRuntime } from "./runtime.js";
import { SandboxedCheckout, type SandboxSettings } from "./sandboxed-checkout.js";
import { type SetUpRequest, type SetupFailure, setUp } from "./set-up.js";

/** A worktree's files, in a sandbox. It knows no ticket: the caller says which commit the files go on from. */
export class Workspace implements AsyncDisposable {
  readonly repo: Repo;
  readonly reporter: Reporter;
  readonly sandboxed: SandboxedCheckout;
  /** Set if an agent is to work here. */
  agentWrites: WriteHistory | null = null;
  /** What the last snapshot lacks of the files that this agent wrote. */
  leftOut = NOTHING_LEFT_OUT;
  /** The files that the last snapshot did not read. */
  private tooLarge: readonly FileName[] = [];
  /** The tree that the last snapshot found, if the files have not been set since. */
  private files: string | null = null;
  private firstGivenToAgentAt: number | null = null;
  private expectation: Disposable | undefined;

  constructor(
    readonly runtime: RepoRuntime,
    readonly worktree: Worktree,
    settings: SandboxSettings,
    private readonly temp: TempFolder,
  ) {
    this.repo = runtime.repo;
    this.reporter = settings.reporter;
    this.sandboxed = new SandboxedCheckout(runtime, settings, {
      path: worktree.path,
      home: join(temp.path, "home"),
      layers: join(temp.path, "layers"),
      git: { repo: runtime.repo, checkout: worktree, keepsCommits: false },
    });
  }

  /** `base` is the commit that the sandbox shows as the base. */
  async setUp(base: string, request: Omit<SetUpRequest, "worktree">): Promise<SetupFailure | null> {
    const { runtime, repo, worktree } = this;
    this.sandboxed.shownBase = base;
    const stillEdited = await keepEditsToSetup(this);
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

  /** Tells tickets that are about to start whether to wait for these files. */
  expectRemoval(isExpected: boolean): void {
    this.expectation?.[Symbol.dispose]();
    this.expectation = isExpected ? this.runtime.pools?.worktrees.expectOne() : undefined;
  }

  /** From here until the next save, the files are work that a later run must recover if this one dies. */
  async giveToAgent(base: string, { isWritable }: { isWritable: boolean }): Promise<SandboxSpec> {
    this.firstGivenToAgentAt ??= Date.now();
    this.sandboxed.shownBase = base;
    if (this.worktree.record?.state !== "working") await updateRecord(this.repo, this.worktree, { state: "working" });
    return this.sandboxed.sandboxSpec(this.runtime.options.allowHosts, isWritable);
  }

  /** For files that hold nothing to save beyond this commit. */
  async markIdle(commit: string): Promise<void> {
    await this.sandboxed.closeGit();
    await updateRecord(this.repo, this.worktree, { state: "idle", at: commit });
  }

  /** The files as a tree. `start` is the commit that they were last set to. */
  async snapshot(start: string, base: string): Promise<Snapshot> {
    const { worktree, sandboxed } = this;
    const { sandbox, scratch } = this.runtime;
    const sparse = await isSparse(this.repo, worktree);
    const files = await snapshot(this.repo, sandbox, scratch, {
      checkout: worktree,
      start,
      leaveOut: worktree.record?.leftovers.files ?? [],
      mayBeAdded: await editedSetupFiles(this),
      base,
      agentGitDir: sandboxed.agentGitDir,
      overlays: await sandboxed.overlays(),
      hasPlainIndex: sandbox.isolates && worktree.isNew && !sparse,
      isSparse: sparse,
    });
    this.files = files.tree;
    this.tooLarge = files.tooLarge ?? [];

    const { firstGivenToAgentAt: since, agentWrites: writes } = this;
    if (since !== null && writes) this.leftOut = await judgeLeftOut(this, files, { since, writes });
    return files;
  }

  /** The files as a tree, while an agent may be at work on them. It leaves out ignored files that the agent added. */
  async peek(start: string): Promise<string> {
    const { worktree: checkout, runtime } = this;
    const leaveOut = checkout.record?.leftovers.files ?? [];
    const files = await snapshot(this.repo, runtime.sandbox, runtime.scratch, { checkout, start, leaveOut });
    return files.tree;
  }

  /** Sets the files from `start` to `commit`. The last snapshot must have been saved. Says whether any were written. */
  async setFiles(start: string, commit: string): Promise<boolean> {
    await this.sandboxed.closeGit();
    const { repo, worktree } = this;
    const saved = this.files ?? start;
    const sparse = await isSparse(repo, worktree);
    // A file that the agent added under an overlay is not in the folder yet, and it may have changed what is left out.
    const mayDiffer = sparse || this.sandboxed.setupOverlays.length > 0 || this.tooLarge.length > 0;
    const mustWrite = mayDiffer || saved !== (await treeOf(repo.git, commit));

    await moveOut(this, this.tooLarge, "The largest files were too large to commit.");
    this.tooLarge = [];
    if (mustWrite) {
      this.reporter.warn(...(await makeWay(repo, worktree, { saved, start, commit })));
      await updateRecord(repo, worktree, { state: "filling" });
    }

    // The agent may have written where a sparse checkout has no files.
    if (sparse) await clearFlags(gitIn(repo, worktree), worktree);
    // Files that only the snapshot has must be in the index for git to remove them.
    await gitIn(repo, worktree).run(["read-tree", "--reset", saved]);
    if (mustWrite) await checkOut(repo, worktree, commit);
    await updateRecord(repo, worktree, { state: "idle", at: commit });
    this.files = null;
    return mustWrite;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.sandboxed.settings[Symbol.dispose]();
    this.expectRemoval(false);
    await deleteOrWarn(this.temp, (message) => this.reporter.warn(message));
  }
}
