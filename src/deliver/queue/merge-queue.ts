import { setTimeout as sleep } from "node:timers/promises";
import type { CheckedCommit, Checkpoint } from "../../checks/gate.js";
import { messageOf } from "../../contract/errors.js";
import type { Reason } from "../../contract/result.js";
import type { Base } from "../../git/base.js";
import { stopwatch } from "../../system/deadline.js";
import type { Signed } from "../signing/sign.js";
import type { BaseBranch } from "./base-branch.js";
import type { BaseLease } from "./base-lease.js";

export interface TicketIdentity {
  id: string;
  origin: string | null;
}

/** A ticket's checked work, as it asks to land. */
export interface QueueEntry extends TicketIdentity {
  verify: readonly string[];
  /** Its work as one commit on top of another, or null if it does not fit there. */
  squashOnto(commit: string): Promise<Checkpoint | null>;
  /** Why it should wait no longer, if so. */
  withdrawal(): Reason | null;
  onChecking(batchSize: number): void;
}

export type Landing =
  | { kind: "landed"; commit: Pick<Checkpoint, "id" | "from">; warnings: string[] }
  /** It conflicts with the base as that is now, or fails the checks on it. */
  | { kind: "returned"; base: Base }
  /** Another job has landed the same ticket. */
  | { kind: "already-landed" }
  /** Other commits kept reaching the base first. */
  | { kind: "overtaken"; times: number }
  | { kind: "in-use" | "refused" | "unconfirmed" | "unsigned"; cause: string }
  | { kind: "withdrawn"; reason: Reason };

export interface QueueTools {
  branch: Pick<BaseBranch, "latest" | "refresh" | "advance">;
  /** Null for a branch of this clone. */
  lease: Pick<BaseLease, "take"> | null;
  /** Null if the last of the squashes fails `verify`. */
  check(squashes: readonly Checkpoint[], commands: readonly string[]): Promise<CheckedCommit | null>;
  sign(checked: CheckedCommit): Promise<Signed<CheckedCommit>>;
  /** Whether the ticket has come into the base since the run began. */
  hasLanded(ticket: TicketIdentity, base: string): Promise<boolean>;
  signal: AbortSignal;
  /** How long one batch may go on losing to other commits. 0 is no limit. */
  patienceMs: number;
}

interface Waiting extends QueueEntry {
  settle(landing: Landing): void;
  fail(error: unknown): void;
}

const LONGEST_BACKOFF_MS = 10_000;
// Enough for the jobs of a matrix, one of which wins each race.
const MOST_RACES = 20;
const MOST_LOCK_FAILURES = 6;

/** Moves the base, one commit a ticket, and only ever to a tree that has passed `verify`. */
export class MergeQueue {
  private waiting: Waiting[] = [];
  private working: Promise<void> | null = null;

  constructor(private readonly tools: QueueTools) {}

  /** If the remote cannot be asked now, work can still begin from where it was last seen. */
  currentBase(signal: AbortSignal): Promise<Base> {
    const { branch } = this.tools;
    return branch.refresh(signal).catch(() => branch.latest);
  }

  hasLanded(ticket: TicketIdentity, base: Base): Promise<boolean> {
    return this.tools.hasLanded(ticket, base.commit);
  }

  land(entry: QueueEntry): Promise<Landing> {
    return new Promise((settle, fail) => {
      this.waiting.push({ ...entry, settle, fail });
      this.working ??= this.work();
    });
  }

  /** The lease is released only after the last ticket has had its answer. */
  async untilIdle(): Promise<void> {
    await this.working;
  }

  /** Whatever arrives while one batch is being checked, or while another job has its turn, makes up the next. */
  private async work(): Promise<void> {
    const isWanted = (): boolean => {
      this.waiting = withoutWithdrawn(this.waiting);
      return this.waiting.length > 0;
    };
    while (this.waiting.length > 0) {
      let batch = this.waiting;
      try {
        await using _turn = this.tools.lease && (await this.tools.lease.take(isWanted));
        batch = this.waiting.splice(0);
        await this.settle(batch);
      } catch (error) {
        this.waiting = this.waiting.filter((entry) => !batch.includes(entry));
        for (const entry of batch) entry.fail(error);
      }
    }
    this.working = null;
  }

  private async settle(batch: readonly Waiting[]): Promise<void> {
    const { branch, check, sign, signal, patienceMs } = this.tools;
    const elapsed = stopwatch();
    let entries = batch;
    for (let races = 0, lockFailures = 0; ; ) {
      entries = withoutWithdrawn(entries);
      if (entries.length === 0) return;
      const base = await branch.refresh(signal).catch(messageOf);
      if (typeof base === "string") return settleAll(entries, { kind: "refused", cause: base });
      const stack = await this.stack(entries, base);
      entries = [...stack.keys()];
      if (entries.length === 0) return;

      for (const entry of entries) entry.onChecking(entries.length);
      const commands = [...new Set(entries.flatMap((entry) => entry.verify))];
      const checked = await check([...stack.values()], commands);
      const signed = checked && (await sign(checked));
      if (signed?.kind === "unsigned") return settleAll(entries, signed);
      if (signed?.kind !== "signed") return this.split(entries, signed ?? { kind: "returned", base });
      const move = await branch.advance(signed.work, signal);
      if (move.kind === "moved") {
        const warnings = [...signed.warnings, ...(move.warning ? [move.warning] : [])];
        for (const [entry, { id, from }] of stack)
          entry.settle({ kind: "landed", commit: { id: signed.ids.get(id) ?? id, from }, warnings });
        return;
      }
      // None of these is the fault of any one ticket.
      if (move.kind === "unconfirmed") return settleAll(entries, move);
      if (move.kind === "locked") {
        if (++lockFailures === MOST_LOCK_FAILURES) return settleAll(entries, { ...move, kind: "refused" });
      } else if (move.kind === "behind") {
        const isLate = races > 0 && patienceMs > 0 && elapsed() > patienceMs;
        if (++races === MOST_RACES || isLate) return settleAll(entries, { kind: "overtaken", times: races });
      } else return this.split(entries, move);
      // Jobs that lost to the same winner would otherwise meet again.
      const backoffMs = Math.min(25 * 2 ** (races + lockFailures), LONGEST_BACKOFF_MS);
      await sleep(Math.random() * backoffMs, null, { signal }).catch(() => {});
    }
  }

  /** One ticket's fault must not keep the others from landing. */
  private async split(entries: readonly Waiting[], outcome: Landing): Promise<void> {
    if (entries.length === 1) return settleAll(entries, outcome);
    const half = Math.ceil(entries.length / 2);
    await this.settle(entries.slice(0, half));
    await this.settle(entries.slice(half));
  }

  /** Squashes each ticket onto the one before, and gives the commit of each that fits. */
  private async stack(entries: readonly Waiting[], base: Base): Promise<Map<Waiting, Checkpoint>> {
    const stack = new Map<Waiting, Checkpoint>();
    let top = base.commit;
    for (const entry of entries) {
      if (await this.hasLanded(entry, base)) {
        entry.settle({ kind: "already-landed" });
        continue;
      }
      const commit = await entry.squashOnto(top);
      if (commit) stack.set(entry, commit);
      // What it conflicts with may yet fail its checks, so it is judged again in the next batch.
      else if (stack.size > 0) this.waiting.push(entry);
      else entry.settle({ kind: "returned", base });
      top = commit?.id ?? top;
    }
    return stack;
  }
}

function settleAll(entries: readonly Waiting[], landing: Landing): void {
  for (const entry of withoutWithdrawn(entries)) entry.settle(landing);
}

function withoutWithdrawn(entries: readonly Waiting[]): Waiting[] {
  return entries.filter((entry) => {
    const reason = entry.withdrawal();
    if (reason) entry.settle({ kind: "withdrawn", reason });
    return !reason;
  });
}
