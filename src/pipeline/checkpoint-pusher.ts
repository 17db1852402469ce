import { setTimeout as sleep } from "node:timers/promises";
import type { Checkpoint } from "../checks/gate.js";
import { messageOf } from "../contract/errors.js";
import type { DeliveryContext } from "../deliver/delivery.js";
import { pushWip } from "../deliver/push.js";
import type { Commit } from "../git/commit.js";
import { retryIfPruned } from "../git/refs/pins.js";
import { treeOf } from "../git/refs/refs.js";
import type { Stop } from "../state/store/message.js";
import { wipRef } from "../state/store/wip.js";
import { shutdown } from "../system/shutdown.js";
import { isTipOnRemote } from "./save-first.js";
import { createCheckpoint } from "./unfinished.js";

const PUSH_INTERVAL_MS = 10 * 60_000;

/** A ticket waits this long for a push. After that the ticket goes on, and the push continues in the background. */
const MAX_WAIT_MS = 30_000;

const STILL_WORKING: Stop = {
  code: "killed",
  message: "The run never ended. This is the last checkpoint that it pushed.",
};

/**
 * With the `push` option, pushes checkpoints while a ticket runs, so that its work survives if the machine vanishes.
 */
export class CheckpointPusher implements AsyncDisposable {
  private readonly timer: NodeJS.Timeout | undefined;
  private readonly ended = new AbortController();
  private pushing: Promise<void> = Promise.resolve();
  private lastPushed = "";

  constructor(private readonly context: DeliveryContext) {
    if (context.branch.spec.push) this.timer = setInterval(() => this.push(STILL_WORKING), PUSH_INTERVAL_MS);
  }

  /**
   * Pushes a checkpoint, and never throws. `stop` is recorded in the checkpoint as the reason why the work stopped,
   * which a later run reads if this one dies.
   */
  async push(stop: Stop = STILL_WORKING): Promise<void> {
    if (!this.timer) return;

    this.pushing = this.pushing.then(() => this.pushOrWarn(stop));
    await Promise.race([this.pushing, sleep(MAX_WAIT_MS, null, { ref: false })]);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    clearInterval(this.timer);

    // A push that is under way is cancelled, since the ticket's delivery is about to push something newer.
    this.ended.abort();
    await this.pushing;
  }

  private async pushOrWarn(stop: Stop): Promise<void> {
    const { reporter } = this.context.branch;
    const signal = AbortSignal.any([this.ended.signal, shutdown]);
    if (signal.aborted) return;

    try {
      await this.pushIfChanged(stop, signal);
    } catch (error) {
      if (!signal.aborted) reporter.warn(`A checkpoint of the work so far could not be pushed: ${messageOf(error)}`);
    }
  }

  private async pushIfChanged(stop: Stop, signal: AbortSignal): Promise<void> {
    const { branch } = this.context;
    const { repo, spec, published, reporter } = branch;
    const work = await retryIfPruned(repo, () => this.prepareCheckpoint(stop));
    if (!work) return;

    const state = `${work.tree} ${branch.position.tip}`;
    if (state === this.lastPushed) return;

    const push = await pushWip(repo, { branch: spec.branch, remoteTip: published.tip }, work, signal);
    if (push.kind === "refused") throw new Error(push.cause);

    this.lastPushed = state;
    reporter.notice(`The work so far is on the remote, at ${wipRef(spec.branch)}.`);
  }

  /** Makes a checkpoint of the work so far. Returns null if there is nothing new, or if the work must not be pushed. */
  private async prepareCheckpoint(stop: Stop): Promise<Checkpoint | null> {
    const { branch, gate } = this.context;
    const { spec, workspace, position } = branch;
    const { record } = workspace.worktree;

    // While Offshoot is still checking files out into the worktree, the missing ones would look like the agent's
    // deletions.
    if (record?.state === "filling") return null;

    let commit: Commit | undefined;
    if (record?.state === "working") commit = await this.commitAgentsEdits(position.tip, stop, spec.origin);

    if (!commit && isTipOnRemote(branch)) return null;

    const verdict = await gate.checkpoint(commit);
    if (verdict.kind !== "checked") return null;

    // The ticket kept running while the checkpoint was made. If the branch has moved since, the checkpoint is out of
    // date.
    const isCurrent = workspace.worktree.record === record && branch.position === position;
    return isCurrent ? verdict.work : null;
  }

  /**
   * Commits the files that the agent is working on, without disturbing it. Returns undefined if nothing has changed.
   */
  private async commitAgentsEdits(tip: string, stop: Stop, origin: string | null): Promise<Commit | undefined> {
    const { branch } = this.context;
    const tree = await branch.workspace.snapshotWhileWorking(tip);
    if (!tree) return undefined;

    const tipTree = await treeOf(branch.repo.git, tip);
    if (tree === tipTree) return undefined;
    return createCheckpoint(branch, tree, stop, origin);
  }
}
