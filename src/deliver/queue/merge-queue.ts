import { setTimeout as sleep } from "node:timers/promises";
import type { CheckedCommit, Checkpoint } from "../../checks/gate.js";
import { messageOf } from "../../contract/errors.js";
import type { Reason } from "../../contract/result.js";
import type { Base } from "../../git/base.js";
import { stopwatch } from "../../system/deadline.js";
import type { Signed } from "../signing/sign.js";
import { Arrivals } from "./arrivals.js";
import type { BaseBranch, Move } from "./base-branch.js";
import type { BaseLock } from "./base-lock.js";
import { Turns } from "./turns.js";

interface TicketIdentity {
  id: string;
  origin: string | null;
}

/** A ticket whose checked work is to land. */
interface QueueEntry extends TicketIdentity {
  verify: readonly string[];
  /** How long `verify` took on the ticket's own work, or 0 if it did not run. */
  verifyMs: number;
  /** Makes the ticket's work into one commit on top of `commit`. Returns null if the work does not apply there. */
  squashOnto(commit: string): Promise<Checkpoint | null>;
  /** Returns the reason why the ticket should leave the queue, such as a cancelled run, if there is one. */
  withdrawal(): Reason | null;
  onChecking(batchSize: number): void;
}

export type QueueOutcome =
  | { kind: "landed"; commit: Pick<Checkpoint, "id" | "from">; warnings: string[] }
  /** The work conflicts with the base's latest commit, or fails the checks on top of it. */
  | { kind: "returned" }
  /** Another job has landed the same ticket. */
  | { kind: "already-landed" }
  /** Other commits kept reaching the base first. */
  | { kind: "overtaken"; times: number }
  | { kind: "in-use" | "refused" | "unconfirmed" | "unsigned"; cause: string }
  | { kind: "withdrawn"; reason: Reason };

interface QueueTools {
  branch: Pick<BaseBranch, "latest" | "refresh" | "advance">;
  /** The lock that jobs take before they land on a remote's base. Null if the base is a branch of this clone. */
  baseLock: Pick<BaseLock, "take"> | null;
  /** Runs the `verify` commands on the last of the squashed commits. Returns null if they fail. */
  check(squashes: readonly Checkpoint[], commands: readonly string[]): Promise<CheckedCommit | null>;
  sign(checked: CheckedCommit): Promise<Signed<CheckedCommit>>;
  /** Whether the ticket has landed on the base since the run began. */
  hasLanded(ticket: TicketIdentity, base: string): Promise<boolean>;
  signal: AbortSignal;
  /** How long a batch keeps trying while other commits reach the base first. 0 means no limit. */
  patienceMs: number;
}

interface Waiting extends QueueEntry {
  resolve(landing: QueueOutcome): void;
  reject(error: unknown): void;
}

/** The tickets that are checked together, each with its work as one commit, in the order in which they will land. */
type Squashes = Map<Waiting, Checkpoint>;

/** One try to land a batch. With `retry`, the base was busy, and these tickets still wait for their outcome. */
type BatchTry =
  { kind: "resolved" } | { kind: "retry"; entries: Waiting[]; move: Extract<Move, { kind: "behind" | "locked" }> };

const BACKOFF_UNIT_MS = 25;
const LONGEST_BACKOFF_MS = 10_000;
// When the jobs of a CI matrix all land at once, one wins each race. This many tries lets the last of them land too.
const MOST_LOST_RACES = 20;
const MOST_LOCK_FAILURES = 6;

/** Lands tickets on the base, one commit for each. The base only ever moves to a tree that has passed `verify`. */
export class MergeQueue {
  readonly turns = new Turns();
  readonly arrivals = new Arrivals();
  private isFirstBatch = true;
  private waiting: Waiting[] = [];
  private processing: Promise<void> | null = null;

  constructor(private readonly tools: QueueTools) {}

  /** Returns the base's latest commit. If the remote cannot be reached, the last known commit will do to start from. */
  currentBase(signal: AbortSignal): Promise<Base> {
    const { branch } = this.tools;
    return branch.refresh(signal).catch(() => branch.latest);
  }

  hasLanded(ticket: TicketIdentity, base: Base): Promise<boolean> {
    return this.tools.hasLanded(ticket, base.commit);
  }

  land(entry: QueueEntry): Promise<QueueOutcome> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ ...entry, resolve, reject });
      this.processing ??= this.processBatches();
    });
  }

  /** Waits until the queue is empty and has released its lock on the base, which is after the last `land` returns. */
  async untilIdle(): Promise<void> {
    await this.processing;
  }

  /** Tickets that arrive while a batch is being checked, or while another job has the lock, make up the next batch. */
  private async processBatches(): Promise<void> {
    const { baseLock } = this.tools;
    const hasWaitingTickets = (): boolean => {
      this.waiting = dropWithdrawn(this.waiting);
      return this.waiting.length > 0;
    };

    while (this.waiting.length > 0) {
      let batch = this.waiting;
      try {
        // The first ticket was usually verified on this very base, so it lands at once, alone. That is why there is no
        // `await` before it. A later batch waits for at most as long as one more batch would take.
        if (!this.isFirstBatch) await this.arrivals.waitForAll(Math.max(...batch.map(({ verifyMs }) => verifyMs)));
        this.isFirstBatch = false;

        let lock: AsyncDisposable | null = null;
        if (baseLock) lock = await baseLock.take(hasWaitingTickets);
        await using _lock = lock;

        batch = this.waiting.splice(0);
        await this.landBatch(batch);
      } catch (error) {
        this.waiting = this.waiting.filter((entry) => !batch.includes(entry));
        for (const entry of batch) entry.reject(error);
      }
    }
    this.processing = null;
  }

  /** Tries to land a batch, and tries again as long as the only obstacle is that the base is busy. */
  private async landBatch(batch: readonly Waiting[]): Promise<void> {
    const { signal, patienceMs } = this.tools;
    const elapsedMs = stopwatch();
    let lostRaces = 0;
    let lockFailures = 0;

    let outcome = await this.tryBatch(batch);
    while (outcome.kind === "retry") {
      const { entries, move } = outcome;
      if (move.kind === "locked") {
        lockFailures += 1;
        if (lockFailures === MOST_LOCK_FAILURES) return resolveAll(entries, { kind: "refused", cause: move.cause });
      } else {
        lostRaces += 1;
        const isOutOfTime = lostRaces > 1 && patienceMs > 0 && elapsedMs() > patienceMs;
        const givesUp = lostRaces === MOST_LOST_RACES || isOutOfTime;
        if (givesUp) return resolveAll(entries, { kind: "overtaken", times: lostRaces });
      }

      // The wait is random, so that jobs which lost the same race do not collide again.
      const backoffMs = Math.min(BACKOFF_UNIT_MS * 2 ** (lostRaces + lockFailures), LONGEST_BACKOFF_MS);
      await sleep(Math.random() * backoffMs, null, { signal }).catch(() => {});
      outcome = await this.tryBatch(entries);
    }
  }

  /** Squashes the tickets onto the base's latest commit, runs `verify` on the result, and moves the base there. */
  private async tryBatch(batch: readonly Waiting[]): Promise<BatchTry> {
    const { branch, check, signal } = this.tools;
    const remaining = dropWithdrawn(batch);
    if (remaining.length === 0) return { kind: "resolved" };

    let base: Base;
    try {
      base = await branch.refresh(signal);
    } catch (error) {
      resolveAll(remaining, { kind: "refused", cause: messageOf(error) });
      return { kind: "resolved" };
    }

    const squashes = await this.squashAll(remaining, base);
    const entries = [...squashes.keys()];
    if (entries.length === 0) return { kind: "resolved" };

    for (const entry of entries) entry.onChecking(entries.length);
    const commands = new Set(entries.flatMap((entry) => entry.verify));
    const checked = await check([...squashes.values()], [...commands]);
    if (!checked) return this.bisect(entries, { kind: "returned" });

    return this.signAndAdvance(squashes, checked);
  }

  private async signAndAdvance(squashes: Squashes, checked: CheckedCommit): Promise<BatchTry> {
    const { branch, sign, signal } = this.tools;
    const entries = [...squashes.keys()];

    const signed = await sign(checked);
    if (signed.kind === "refused") return this.bisect(entries, signed);
    if (signed.kind === "unsigned") {
      resolveAll(entries, signed);
      return { kind: "resolved" };
    }

    const move = await branch.advance(signed.work, signal);
    switch (move.kind) {
      case "moved": {
        const warnings = [...signed.warnings];
        if (move.warning) warnings.push(move.warning);
        for (const [entry, { id, from }] of squashes) {
          entry.resolve({ kind: "landed", commit: { id: signed.ids.get(id) ?? id, from }, warnings });
        }
        return { kind: "resolved" };
      }
      case "unconfirmed":
        resolveAll(entries, move);
        return { kind: "resolved" };
      case "locked":
      case "behind":
        return { kind: "retry", entries, move };
      case "in-use":
      case "refused":
        return this.bisect(entries, move);
    }
  }

  /** Lands each half of a failed batch by itself, so that one ticket's fault does not keep the others from landing. */
  private async bisect(entries: readonly Waiting[], failure: QueueOutcome): Promise<BatchTry> {
    if (entries.length === 1) {
      resolveAll(entries, failure);
    } else {
      const half = Math.ceil(entries.length / 2);
      await this.landBatch(entries.slice(0, half));
      await this.landBatch(entries.slice(half));
    }
    return { kind: "resolved" };
  }

  /**
   * Squashes each ticket onto the one before. A ticket that has already landed, or that conflicts, leaves the batch.
   */
  private async squashAll(entries: readonly Waiting[], base: Base): Promise<Squashes> {
    const squashes: Squashes = new Map();
    let parent = base.commit;

    for (const entry of entries) {
      if (await this.hasLanded(entry, base)) {
        entry.resolve({ kind: "already-landed" });
        continue;
      }

      const commit = await entry.squashOnto(parent);
      if (commit) {
        squashes.set(entry, commit);
        parent = commit.id;
      } else if (squashes.size > 0) {
        // The conflict may be with a ticket that goes on to fail its checks, so this ticket waits for the next batch.
        this.waiting.push(entry);
      } else {
        entry.resolve({ kind: "returned" });
      }
    }
    return squashes;
  }
}

function resolveAll(entries: readonly Waiting[], landing: QueueOutcome): void {
  for (const entry of dropWithdrawn(entries)) entry.resolve(landing);
}

/** Resolves each ticket that should leave the queue as `withdrawn`, and returns the other tickets. */
function dropWithdrawn(entries: readonly Waiting[]): Waiting[] {
  const remaining: Waiting[] = [];
  for (const entry of entries) {
    const reason = entry.withdrawal();
    if (reason) entry.resolve({ kind: "withdrawn", reason });
    else remaining.push(entry);
  }
  return remaining;
}
