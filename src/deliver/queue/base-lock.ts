// The lock on the base is a ref on the remote that expires unless it is renewed: a lease. With it, jobs land one at a
// time, so that none runs `verify` on a base that another is about to move. The lock only saves work. With or without
// it, a push is refused unless the base is still at the commit that was checked.

import { setTimeout as sleep } from "node:timers/promises";
import { formatDuration } from "../../contract/wording.js";
import {
  deleteLease,
  LEASE_MS,
  type Lease,
  leaseRef,
  newLeaseHolderId,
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
// Offshoot stops using the lock once the remote has refused to create it this many times in a row. One refusal is not
// enough, since another job may just have taken the lock and released it again.
const MOST_REFUSALS = 2;

interface LeaseSettings {
  repo: Repo;
  branch: string;
  reporter: Pick<Reporter, "notice" | "warn">;
  /** How long to wait while one other job holds the lock. 0 means no limit. */
  patienceMs: number;
  signal: AbortSignal;
}

/** What one call of `take` remembers between its tries. */
interface Wait {
  /** A random id that is written into the lock, by which this job recognises that it is the holder. */
  ownId: string;
  /** The lock as it was last seen on the remote. */
  seen: Lease | undefined;
  elapsedMs(): number;
  msSinceRenewal(commit: string): number;
  msWithSameHolder(holderId: string): number;
  hasToldUser: boolean;
  refusals: number;
}

type Try =
  { kind: "taken"; commit: string } | { kind: "refused"; cause: string } | { kind: "waited" } | { kind: "timed-out" };

export class BaseLock {
  private readonly ref: string;
  private isRefusedByRemote = false;
  /** The id under which this job last held the lock. If the remote refused its release, that lock is still there. */
  private lastOwnId: string | undefined;

  constructor(private readonly settings: LeaseSettings) {
    this.ref = leaseRef(settings.branch);
  }

  /**
   * Waits for the lock, and holds it until the result is disposed of. Returns null if the wait times out or is aborted,
   * if `isWanted` returns false, or if the remote does not allow the lock. The caller then lands its work without the
   * lock, which is safe but may mean repeating the checks.
   */
  async take(isWanted: () => boolean): Promise<AsyncDisposable | null> {
    const { repo, signal } = this.settings;
    const wait = startWait();

    while (!this.isRefusedByRemote && !signal.aborted && isWanted()) {
      const outcome = await this.takeOrSleep(wait);
      if (outcome.kind === "taken") return this.hold(wait.ownId, outcome.commit);
      if (outcome.kind === "timed-out") return null;

      const leases = await withTimeLimit((stop) => readLeases(repo, stop, this.ref)).catch(() => null);
      // An unreachable remote is not reported here, since the caller's next fetch reports it.
      if (!leases) return null;

      const [current] = leases;
      // A push that seemed to fail may have succeeded, with only the remote's answer lost.
      if (current?.holderId === wait.ownId) return this.hold(wait.ownId, current.commit);

      this.countRefusals(wait, outcome, current);
      wait.seen = current;
    }
    return null;
  }

  private async takeOrSleep(wait: Wait): Promise<Try> {
    const { branch, reporter, patienceMs, signal } = this.settings;
    const { seen } = wait;

    // The holder's clock may be ahead, so a lock that nobody renews also expires by this machine's clock.
    const isFree = !seen || seen.hasExpired || wait.msSinceRenewal(seen.commit) > LEASE_MS;
    if (isFree || seen.holderId === this.lastOwnId) {
      const pushed = await this.push(wait.ownId, seen?.commit ?? "");
      if (pushed.answer.kind === "refused") return pushed.answer;
      return { kind: "taken", commit: pushed.commit };
    }

    if (patienceMs > 0 && wait.msWithSameHolder(seen.holderId) > patienceMs) {
      reporter.warn(
        `Another job has held the lock on ${branch} for over ${formatDuration(patienceMs)}, so this job goes on without the lock.`,
      );
      return { kind: "timed-out" };
    }

    if (!wait.hasToldUser) reporter.notice(`Waiting for another job that is landing on ${branch}.`);
    wait.hasToldUser = true;

    const pollMs = Math.min(SHORTEST_POLL_MS + wait.elapsedMs() / 10, LONGEST_POLL_MS);
    const jitter = 0.5 + Math.random();
    await sleep(pollMs * jitter, null, { signal }).catch(() => {});
    return { kind: "waited" };
  }

  /** Stops using the lock if the remote keeps refusing the push although no other job has changed the lock. */
  private countRefusals(wait: Wait, outcome: Try, current: Lease | undefined): void {
    const { branch, reporter } = this.settings;
    if (outcome.kind !== "refused" || current?.commit !== wait.seen?.commit) {
      wait.refusals = 0;
      return;
    }

    wait.refusals += 1;
    if (wait.refusals < MOST_REFUSALS) return;

    this.isRefusedByRemote = true;
    reporter.notice(
      `The remote refuses ${this.ref}, the lock on ${branch}, so jobs that land at the same time may have to repeat their checks: ${outcome.cause}`,
    );
  }

  /** Renews the lock at intervals, until the result is disposed of. */
  private hold(ownId: string, firstCommit: string): AsyncDisposable {
    this.lastOwnId = ownId;
    let latestCommit = Promise.resolve(firstCommit);
    const timer = setInterval(() => {
      latestCommit = latestCommit.then((commit) => this.renew(ownId, commit));
    }, RENEW_MS).unref();

    return {
      [Symbol.asyncDispose]: async () => {
        clearInterval(timer);
        await this.release(ownId, await latestCommit);
      },
    };
  }

  /** Returns the lock's new commit, or the old one if the renewal failed. */
  private async renew(ownId: string, commit: string): Promise<string> {
    const pushed = await this.push(ownId, commit).catch(() => null);
    return pushed?.answer.kind === "accepted" ? pushed.commit : commit;
  }

  private async release(ownId: string, commit: string): Promise<void> {
    const { repo, branch, reporter } = this.settings;
    const deletion = await withTimeLimit((stop) => deleteLease(repo, this.ref, commit, stop));
    // Git says "stale info" if another job has taken the lock over, which leaves nothing to release.
    if (deletion.kind === "accepted" || deletion.cause.includes("stale info")) return;

    // Some remotes allow a ref to be updated but not deleted, so the lock is overwritten with one that has expired. Its
    // expiry is well in the past, so that a machine whose clock is behind also sees the lock as free.
    const expired = await this.push(ownId, commit, -LEASE_MS).catch(() => null);
    const state =
      expired?.answer.kind === "accepted"
        ? "though the lock has expired and blocks no job"
        : `and expires within ${formatDuration(LEASE_MS)}`;
    reporter.notice(
      `The lock on ${branch} could not be deleted. ${this.ref} stays on the remote, ${state}: ${deletion.cause}`,
    );
  }

  private push(ownId: string, replacing: string, lastsMs?: number): ReturnType<typeof pushLease> {
    const lease = { ref: this.ref, holderId: ownId, replacing, lastsMs };
    return withTimeLimit((stop) => pushLease(this.settings.repo, lease, stop));
  }
}

function startWait(): Wait {
  return {
    ownId: newLeaseHolderId(),
    seen: undefined,
    elapsedMs: stopwatch(),
    msSinceRenewal: timerSinceChange(),
    msWithSameHolder: timerSinceChange(),
    hasToldUser: false,
    refusals: 0,
  };
}

async function withTimeLimit<T>(call: (stop: AbortSignal) => Promise<T>): Promise<T> {
  using limit = waitLimit(LEASE_MS / 2, "the remote did not answer", hardStop);
  return await call(limit.signal);
}

/** Returns a function that takes a value, and returns the milliseconds since it was first called with that value. */
function timerSinceChange(): (value: string) => number {
  let last: { value: string; elapsed(): number } | undefined;
  return (value) => {
    if (value !== last?.value) last = { value, elapsed: stopwatch() };
    return last.elapsed();
  };
}
