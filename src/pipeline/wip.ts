import { setTimeout as sleep } from "node:timers/promises";
import type { Checkpoint } from "../checks/gate.js";
import { messageOf } from "../contract/errors.js";
import type { DeliveryContext } from "../deliver/delivery.js";
import { pushWip } from "../deliver/push.js";
import { againIfPruned } from "../git/refs/pins.js";
import { treeOf } from "../git/refs/refs.js";
import type { Stop } from "../state/store/message.js";
import { wipRef } from "../state/store/wip.js";
import { shutdown } from "../system/shutdown.js";
import { checkpointOf } from "./unfinished.js";

const EVERY_MS = 10 * 60_000;
// After this the ticket goes on, and so does the push.
const LONGEST_HOLD_UP_MS = 30_000;

const STILL_WORKING: Stop = {
  code: "killed",
  message: "The run never ended. This is its work as it last left the machine.",
};

/** Under `push`, gets a ticket's work off the machine while the ticket runs, in case the machine vanishes. */
export class WipPusher implements AsyncDisposable {
  private readonly timer: NodeJS.Timeout | undefined;
  private readonly ended = new AbortController();
  private pushing: Promise<void> = Promise.resolve();
  private lastPushed = "";

  constructor(private readonly context: DeliveryContext) {
    if (context.branch.spec.push) this.timer = setInterval(() => this.push(STILL_WORKING), EVERY_MS);
  }

  /** `stop` is why the work would have stopped, if this turns out to be the last of it. It never throws. */
  async push(stop: Stop = STILL_WORKING): Promise<void> {
    if (!this.timer) return;
    this.pushing = this.pushing.then(() => this.pushNow(stop));
    await Promise.race([this.pushing, sleep(LONGEST_HOLD_UP_MS, null, { ref: false })]);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    clearInterval(this.timer);
    // The ticket's own delivery is about to push something newer.
    this.ended.abort();
    await this.pushing;
  }

  private async pushNow(stop: Stop): Promise<void> {
    const { repo, spec, published, reporter } = this.context.branch;
    const signal = AbortSignal.any([this.ended.signal, shutdown]);
    try {
      const work = signal.aborted ? null : await againIfPruned(repo, () => this.checkpoint(stop));
      const state = `${work?.tree} ${this.context.branch.position.tip}`;
      if (!work || state === this.lastPushed) return;
      const error = await pushWip(repo, { branch: spec.branch, remoteTip: published.tip }, work, signal);
      if (error !== null) throw new Error(error);
      this.lastPushed = state;
      reporter.notice(`The work so far is on the remote, at ${wipRef(spec.branch)}.`);
    } catch (error) {
      if (!signal.aborted) reporter.warn(`The work in progress could not be pushed: ${messageOf(error)}`);
    }
  }

  /** Null if there is nothing new, or if it fails a static check. */
  private async checkpoint(stop: Stop): Promise<Checkpoint | null> {
    const { branch, gate } = this.context;
    const { repo, spec, workspace, position, published } = branch;
    const { tip, fork } = position;
    const { record } = workspace.worktree;
    if (record?.state === "filling") return null;

    const tree = record?.state === "working" ? await workspace.peek(tip) : null;
    const isSaved = !tree || tree === (await treeOf(repo.git, tip));
    if (isSaved && [fork, published.tip, published.pull?.head].includes(tip)) return null;

    const verdict = await gate.checkpoint(isSaved ? undefined : await checkpointOf(branch, tree, stop, spec.origin));
    // The ticket has gone on meanwhile, and may have set its files to another commit.
    const isCurrent = workspace.worktree.record === record && branch.position === position;
    return isCurrent && verdict.kind === "checked" ? verdict.work : null;
  }
}
