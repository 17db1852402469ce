// A runner kills a cancelled job a few seconds after its signal, which is too soon for each of many tickets to deliver
// its own work. So the tickets' checkpoints first go to the remote in one push, and everything else waits for that.
// They go to `wip` refs, since a push to a branch may need a signature or a change to a pull request beforehand.

import { once } from "node:events";
import type { TicketBranch } from "../branch/branch.js";
import type { Checkpoint } from "../checks/gate.js";
import { pushLfsObjects } from "../git/lfs.js";
import { type PushAnswer, refusalFrom } from "../git/remote/remote.js";
import type { Repo } from "../git/repository.js";
import { wipRef } from "../state/store/wip.js";
import { whenAborted } from "../system/abort.js";
import { firstPushLimit, shutdown } from "../system/shutdown.js";
import { pushWip, pushWips, type WipPlace } from "./push.js";

/** How long after the signal the push waits for slow tickets. Those that miss it go in a later push. */
const MAX_WAIT_MS = 3500;

/** The first push after a signal, which all of a run's tickets share. It does nothing in a run that gets no signal. */
export class FirstPush implements Disposable {
  private readonly expected = new Set<TicketBranch>();
  private readonly ready = new Map<TicketBranch, Checkpoint>();
  private readonly start = new AbortController();
  private pushing: Promise<unknown> = once(this.start.signal, "abort");
  private readonly listener: Disposable;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly repo: Repo) {
    this.listener = whenAborted(shutdown, () => {
      this.timer = setTimeout(() => this.start.abort(), MAX_WAIT_MS);
      this.startIfComplete();
    });
  }

  /** Makes the push wait for this ticket, until its work is added or the result is disposed of. */
  expect(branch: TicketBranch): Disposable {
    if (branch.spec.push) this.expected.add(branch);
    return { [Symbol.dispose]: () => this.stopExpecting(branch) };
  }

  stopExpecting(branch: TicketBranch): void {
    this.expected.delete(branch);
    this.startIfComplete();
  }

  /** Whether a signal has come, and this ticket has not yet added its work. */
  isWaitingFor(branch: TicketBranch): boolean {
    return shutdown.aborted && this.expected.has(branch);
  }

  /** Adds a ticket's work to the push, and waits until the push has ended. Never throws. */
  async add(branch: TicketBranch, work: Checkpoint): Promise<void> {
    // Each ticket uploads its own Git LFS files, so that a large upload makes only that ticket late.
    const upload = await pushLfsObjects(this.repo, work.id, firstPushLimit()).catch(refusalFrom);
    if (upload.kind === "accepted") {
      this.ready.set(branch, work);
      this.pushing = this.pushing.then(() => this.pushAllReady());
    } else {
      report(branch, upload);
    }

    this.stopExpecting(branch);
    await this.pushing;
  }

  /** After a signal, waits until the push has ended. Without a signal, returns at once. */
  async wait(): Promise<void> {
    if (shutdown.aborted) await this.pushing;
  }

  [Symbol.dispose](): void {
    this.listener[Symbol.dispose]();
    clearTimeout(this.timer);
  }

  private startIfComplete(): void {
    if (shutdown.aborted && this.expected.size === 0) this.start.abort();
  }

  private async pushAllReady(): Promise<void> {
    const all = [...this.ready];
    this.ready.clear();
    if (all.length === 0) return;

    const signal = firstPushLimit();
    if (all.length > 1) {
      const checkpoints = all.map(([branch, work]) => ({ ...placeOf(branch), work }));
      const answer = await pushWips(this.repo, checkpoints, signal).catch(refusalFrom);
      if (answer.kind === "accepted") {
        for (const [branch] of all) report(branch, answer);
        return;
      }
    }

    // A remote refuses the whole push because of one ref, so each ticket then gets a push of its own.
    await Promise.all(all.map(([branch, work]) => pushAlone(branch, work, signal)));
  }
}

async function pushAlone(branch: TicketBranch, work: Checkpoint, signal: AbortSignal): Promise<void> {
  const answer = await pushWip(branch.repo, placeOf(branch), work, signal).catch(refusalFrom);
  report(branch, answer);
}

function placeOf({ spec, published }: TicketBranch): WipPlace {
  return { branch: spec.branch, remoteTip: published.tip };
}

/** A refusal is no warning, since the ticket's delivery comes next, and warns if it cannot push the work either. */
function report({ spec, reporter }: TicketBranch, answer: PushAnswer): void {
  const ref = wipRef(spec.branch);
  if (answer.kind === "accepted") reporter.notice(`The work so far is on the remote, at ${ref}.`);
  else reporter.notice(`The work so far could not be pushed to ${ref}: ${answer.cause}`);
}
