// Jobs that land on one remote branch take turns, so that none verifies on a base that another is about to move.
// The lease only saves work: with or without it, a push is refused unless the base is where it was checked.

import { setTimeout as sleep } from "node:timers/promises";
import { duration } from "../../contract/wording.js";
import {
  deleteLease,
  LEASE_MS,
  type Lease,
  leaseRef,
  newTurn,
  pushLease,
  readLeases,
} from "../../git/remote/leases.js";
import type { Repo } from "../../git/repository.js";
import type { Reporter } from "../../report/reporter.js";
import { stopwatch } from "../../system/deadline.js";
import { hardStop, waitLimit } from "../../system/shutdown.js";

const RENEW_MS = LEASE_MS / 4;
const SHORTEST_POLL_MS = 250;
const LONGEST_POLL_MS = 5000;
// One may be a race with a job that took the lease and has released it already.
const MOST_REFUSALS = 2;

export interface LeaseSettings {
  repo: Repo;
  branch: string;
  reporter: Pick<Reporter, "notice" | "warn">;
  /** How long to wait for one turn of another job. 0 is no limit. */
  patienceMs: number;
  /** Ends a wait. */
  signal: AbortSignal;
}

export class BaseLease {
  private readonly ref: string;
  private isRefused = false;

  constructor(private readonly settings: LeaseSettings) {
    this.ref = leaseRef(settings.branch);
  }

  /** Waits for a turn, which lasts until the result is disposed of. Null if the caller has to go on without one. */
  async take(isWanted: () => boolean): Promise<AsyncDisposable | null> {
    const { repo, branch, reporter, patienceMs, signal } = this.settings;
    const [turn, waited] = [newTurn(), stopwatch()];
    const [commitAge, turnAge] = [ageOfValue(), ageOfValue()];
    let [held, refusals, hasWaited]: [Lease | undefined, number, boolean] = [undefined, 0, false];
    while (!this.isRefused && !signal.aborted && isWanted()) {
      const known = held;
      // Its holder's clock may be ahead, so one that nobody renews expires by this clock too.
      const isFree = !known || known.hasExpired || commitAge(known.commit) > LEASE_MS;
      let error: string | null = null;
      if (isFree) {
        const pushed = await this.push(turn, known?.commit ?? "");
        if (pushed.error === null) return this.hold(turn, pushed.commit);
        ({ error } = pushed);
      } else if (patienceMs > 0 && turnAge(known.turn) > patienceMs) {
        reporter.warn(
          `Another job has held ${branch} for over ${duration(patienceMs)}, so this one did not wait for it.`,
        );
        return null;
      } else {
        if (!hasWaited) reporter.notice(`Waiting for another job that is landing on ${branch}.`);
        hasWaited = true;
        const pollMs = Math.min(SHORTEST_POLL_MS + waited() / 10, LONGEST_POLL_MS);
        await sleep(pollMs * (0.5 + Math.random()), null, { signal }).catch(() => {});
      }

      const leases = await this.limited((stop) => readLeases(repo, stop, this.ref)).catch(() => null);
      // The caller meets the same remote next, and reports what is wrong with it.
      if (!leases) return null;
      [held] = leases;
      // The push was taken, though its answer was lost.
      if (held?.turn === turn) return this.hold(turn, held.commit);
      refusals = error !== null && held?.commit === known?.commit ? refusals + 1 : 0;
      this.isRefused = refusals === MOST_REFUSALS;
      if (this.isRefused) reporter.notice(`The remote refuses ${this.ref}, so jobs do not take turns: ${error}`);
    }
    return null;
  }

  private hold(turn: string, first: string): AsyncDisposable {
    const { repo, reporter } = this.settings;
    let commit = Promise.resolve(first);
    const renew = async (last: string): Promise<string> => {
      const next = await this.push(turn, last);
      return next.error === null ? next.commit : last;
    };
    const timer = setInterval(() => {
      commit = commit.then((last) => renew(last).catch(() => last));
    }, RENEW_MS).unref();
    return {
      [Symbol.asyncDispose]: async () => {
        clearInterval(timer);
        const last = await commit;
        const error = await this.limited((stop) => deleteLease(repo, this.ref, last, stop));
        // With "stale info", another job has taken it over.
        if (error === null || error.includes("stale info")) return;
        // A remote may refuse only deletions. The lease ends well in the past, since clocks differ.
        const ended = await this.push(turn, last, -LEASE_MS).catch(() => null);
        const state = ended?.error === null ? "though it has ended" : `and expires within ${duration(LEASE_MS)}`;
        reporter.notice(`${this.ref} stays on the remote, ${state}: ${error}`);
      },
    };
  }

  private push(turn: string, replacing: string, lastsMs?: number): ReturnType<typeof pushLease> {
    return this.limited((stop) => pushLease(this.settings.repo, { ref: this.ref, turn, replacing, lastsMs }, stop));
  }

  private async limited<T>(call: (stop: AbortSignal) => Promise<T>): Promise<T> {
    using limit = waitLimit(LEASE_MS / 2, "the remote did not answer", hardStop);
    return await call(limit.signal);
  }
}

/** Gives a function that says for how many milliseconds it has been given the same value. */
function ageOfValue(): (value: string) => number {
  let last: { value: string; elapsed(): number } | undefined;
  return (value) => {
    if (value !== last?.value) last = { value, elapsed: stopwatch() };
    return last.elapsed();
  };
}
