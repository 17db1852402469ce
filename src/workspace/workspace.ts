import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { RunContext } from "../backlog/context.js";
import { parentsIfUnresolved } from "../checks/conflicts.js";
import type { Cleanup } from "../contract/result.js";
import { type Base, findBase } from "../git/base.js";
import { commitTree } from "../git/commit.js";
import { forkPoint } from "../git/fork-point.js";
import { commitAt, headRef, moveRef, treeOf } from "../git/refs.js";
import { type Checkout, gitIn, type Repository } from "../git/repository.js";
import { type Job, noteRefusals } from "../pipeline/result.js";
import { INSIDE } from "../sandbox/sandbox.js";
import { type Slot, takeSlot } from "../sandbox/slot.js";
import { editsToOutputs } from "../setup/outputs.js";
import { entryAt } from "../system/files.js";
import { whenAborted } from "../system/process.js";
import { type TempFolder, tempFolder } from "../system/scratch.js";
import { cleanupWorktree, stays } from "../worktree/cleanup.js";
import { setFiles, updateRecord, type Worktree } from "../worktree/create.js";
import { type Snapshot, snapshot } from "../worktree/snapshot.js";
import { type Touched, timeAfterWrites, touchedSince } from "../worktree/touched.js";
import { combine, type Position } from "./combine.js";
import { withBase } from "./message.js";
import { SandboxedCheckout, type SandboxSettings } from "./sandboxed-checkout.js";

export function surroundingsOf(
  run: RunContext,
  slot: number,
  onRefused: SandboxSettings["onRefused"],
): SandboxSettings {
  const showRefs = run.base.ref ? [run.base.ref, headRef(run.baseName)] : [];
  // One path for all worktrees, so that the absolute paths in a setup's result hold for each.
  return { machine: run, at: INSIDE.worktree, slot, showRefs, onRefused };
}

/** A ticket's worktree while a run has it: its files, and the branch that they are saved to. */
export class Workspace implements AsyncDisposable {
  readonly job: Job;
  readonly repo: Repository;
  readonly worktree: Worktree;
  readonly around: SandboxSettings;
  readonly place: SandboxedCheckout;
  /** The commit that the files were last set to. */
  start: string;
  /** The files that conflicted when `start` was made, if it is a merge. Not every conflict leaves markers. */
  conflicts: readonly string[] = [];
  /** What it has to be merged into before it may go, if that is not the base. */
  goesInto: Base | undefined;
  /** A tip of the branch that is known to have landed. */
  mergedTip: string | undefined;
  /** The parents of `start` when it is a merge that only this clone has, and which the next commit replaces. */
  #pendingMerge: string[] | null = null;
  #lastCommit: { of: string; id: string } | undefined;
  /** What the last snapshot found, and when it began. */
  #seen: { tree: string; at: number | null } | undefined;
  #indexSetAt: number | undefined;
  #handedAt = Number.POSITIVE_INFINITY;
  #expectation: Disposable | undefined;
  readonly #slot: Slot;
  readonly #home: TempFolder;

  private constructor(job: Job, worktree: Worktree, start: string, slot: Slot, home: TempFolder) {
    const { run } = job;
    this.job = job;
    this.repo = run.repo;
    this.worktree = worktree;
    this.start = start;
    this.#slot = slot;
    this.#home = home;
    this.around = surroundingsOf(run, slot.number, noteRefusals(job.result.refusedHosts, job.emit));
    const git = { repo: run.repo, checkout: worktree, keepsCommits: false };
    this.place = new SandboxedCheckout(this.around, {
      path: worktree.path,
      home: join(home.path, "home"),
      layers: join(home.path, "layers"),
      git,
    });
  }

  static async open(job: Job, worktree: Worktree): Promise<Workspace> {
    const start =
      worktree.record?.at ?? (await commitAt(job.run.repo.git, headRef(worktree.branch))) ?? job.base.commit;
    const home = await tempFolder(job.run.scratch);
    await mkdir(join(home.path, "home"));
    return new Workspace(job, worktree, start, await takeSlot(), home);
  }

  get branch(): string {
    return this.worktree.branch;
  }

  tip(): Promise<string | null> {
    return commitAt(this.repo.git, headRef(this.branch));
  }

  /** Where the branch left the base. */
  async fork(): Promise<string> {
    const { ticket, base } = this.job;
    const createdAt = this.worktree.record?.base.commit;
    return forkPoint(this.repo.git, { id: ticket.id, tip: this.start, base: base.commit, createdAt });
  }

  /** From here until the next save, the files are work that a later run must recover if this one dies. */
  async handToAgent(): Promise<void> {
    this.#handedAt = Date.now();
    if (this.worktree.record?.state !== "working") await updateRecord(this.repo, this.worktree, { state: "working" });
  }

  async snapshot(): Promise<Snapshot> {
    const { worktree, place, start } = this;
    const { sandbox, scratch } = this.job.run;
    const isOwn = sandbox.confines && worktree.pristineAt !== null;
    const at = isOwn ? await timeAfterWrites(worktree.path) : null;
    const files = await snapshot(this.repo, sandbox, scratch, {
      ...{ checkout: worktree, start, leaveOut: worktree.record?.leftovers.files ?? [] },
      ...{ agentGitDir: place.agentGitDir, overlays: await place.overlays(), hasPlainIndex: isOwn },
    });
    this.#seen = { tree: files.tree, at };
    this.job.warn(...(await editsToOutputs(worktree.path, files.leftOut, this.#handedAt)));
    return files;
  }

  /** A commit of a tree in this place of the history, on no branch yet. The one that was verified is the one delivered. */
  async commitOf(tree: string, message: string): Promise<string> {
    const isOnBase = this.start === this.job.base.commit;
    const replaced = this.#pendingMerge ?? (isOnBase ? null : await parentsIfUnresolved(this.repo.git, this.start));
    const of = JSON.stringify([tree, replaced ?? this.start, message]);
    const parents = replaced ?? [this.start];
    if (this.#lastCommit?.of !== of)
      this.#lastCommit = {
        of,
        id: await commitTree(this.repo, tree, parents, withBase(message, parents, await this.fork())),
      };
    return this.#lastCommit.id;
  }

  /** Tells tickets that are about to start whether to wait for this one's files. */
  expectToGo(isExpected = true): void {
    this.#expectation?.[Symbol.dispose]();
    this.#expectation =
      isExpected && !this.job.run.options.keep ? this.job.run.pools?.worktrees.expectOne() : undefined;
  }

  /** Commits a snapshot to the branch. False if somebody moved the branch meanwhile, and the two had to be merged. */
  async save(tree: string, message: string, files = tree): Promise<boolean> {
    const commit = await this.commitOf(tree, message);
    const next = await this.#advance(commit);
    await this.moveFiles(files, next);
    return next.commit === commit;
  }

  /** Brings other commits into the branch. Conflicts are left marked in the files. All work must have been saved. */
  async mergeIn(other: string): Promise<void> {
    const merged = await combine(this.job, this.start, other);
    const next = await this.#advance(merged.commit);
    if (next.commit !== this.start) await this.moveFiles(this.start, next.commit === merged.commit ? merged : next);
  }

  /** Sets the files, which now hold `saved`, to another commit. */
  async moveFiles(saved: string, { commit, parents, conflicts = [] }: Position): Promise<void> {
    await this.closeView();
    const { repo, worktree } = this;
    // A file that the agent added under an overlay is not in the folder yet.
    const isThereAlready = this.place.setupOverlays.length === 0 && saved === (await treeOf(repo.git, commit));
    if (!isThereAlready) await updateRecord(repo, worktree, { state: "filling" });
    // Files that only `saved` has must be in the index for git to remove them.
    await gitIn(repo, worktree).run(["read-tree", "--reset", saved]);
    await (isThereAlready
      ? updateRecord(repo, worktree, { state: "idle", at: commit })
      : setFiles(repo, worktree, commit));
    this.#indexSetAt = (await entryAt(join(worktree.gitDir, "index")))?.ctimeMs;
    this.start = commit;
    this.#pendingMerge = parents ?? null;
    this.conflicts = conflicts;
  }

  /** Called before a push, after which no commit may be replaced. */
  keepMerge(): void {
    this.#pendingMerge = null;
  }

  async closeView(): Promise<void> {
    this.job.warn(...(await this.place.closeGit()));
  }

  /** Notes in the result what became of the worktree. A run that is stopping does not wait for that. */
  async cleanUpInTime({ force = false } = {}): Promise<void> {
    const { job } = this;
    const { options, hardStop } = job.run;
    if (options.keep) return;
    job.step("cleanup");
    let giveUp = (): void => {};
    const noTime = new Promise<null>((resolve) => {
      giveUp = () => resolve(null);
    });
    using _waiting = whenAborted(hardStop, giveUp);
    const cleanup = hardStop.aborted ? null : await Promise.race([this.#cleanUp(force), noTime]);
    job.result.cleanup =
      cleanup ?? stays("unknown", "the run was stopped before it could be checked; offshoot sweep does that");
  }

  async #cleanUp(force: boolean): Promise<Cleanup> {
    const base = this.goesInto ?? this.job.base;
    const current = (base.ref && (await findBase(this.repo, base.ref))) || base;
    const { repo, branch, worktree, mergedTip, start } = this;
    const spares = this.job.run.pools?.worktrees;
    // Only a worktree that may go is worth the walk over its files.
    const touched =
      spares && (mergedTip || start === base.commit) ? await touchedSince(worktree.path, worktree.pristineAt) : null;
    const hasSettledFiles = touched !== null && (await this.#isSettled(touched));
    const reuse = async (checkout: Checkout): Promise<boolean> =>
      (await spares?.put(checkout, start, touched)) ?? false;
    return cleanupWorktree(repo, {
      branch,
      path: worktree.path,
      base: current,
      force,
      mergedTip,
      hasSettledFiles,
      reuse,
    });
  }

  /** Whether the branch has all that the last snapshot found, and nothing has been touched since. */
  async #isSettled(touched: readonly Touched[]): Promise<boolean> {
    const { repo, worktree, start } = this;
    const at = this.#seen?.at;
    if (!at || touched.some(({ path, changedAt }) => changedAt >= at || /(^|\/)\.git$/.test(path))) return false;
    const [index, submodules] = await Promise.all(
      [join(worktree.gitDir, "index"), join(worktree.path, ".gitmodules")].map(entryAt),
    );
    const isCommitted = this.#seen?.tree === (await treeOf(repo.git, start)) && start === (await this.tip());
    return isCommitted && !submodules && index?.ctimeMs === this.#indexSetAt;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.expectToGo(false);
    this.#slot[Symbol.dispose]();
    await this.#home[Symbol.asyncDispose]();
  }

  /** Moves the branch to a commit, merging whatever somebody else has put on it since the files were set. */
  async #advance(commit: string): Promise<Position> {
    let next: Position = { commit };
    let from: string | null = this.start;
    while (!(await moveRef(this.repo.git, headRef(this.branch), from, next.commit))) {
      from = await this.tip();
      next = from ? await combine(this.job, commit, from, { isOursNew: commit !== this.start }) : { commit };
    }
    return next;
  }
}
