import { setTimeout as sleep } from "node:timers/promises";
import type { CheckedCommit, Checkpoint } from "../checks/gate.js";
import type { Reason } from "../contract/result.js";
import type { Base } from "../git/base.js";
import type { BaseBranch } from "./base-branch.js";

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
  | { kind: "landed"; commit: Checkpoint; warning: string | null }
  /** It conflicts with the base as that is now, or fails the checks on it. */
  | { kind: "returned"; base: Base }
  /** Another job has landed the same ticket. */
  | { kind: "already-landed" }
  | { kind: "in-use" | "refused"; cause: string }
  | { kind: "withdrawn"; reason: Reason };

export interface QueueTools {
  branch: Pick<BaseBranch, "latest" | "refresh" | "advance">;
  /** Null if the last of the squashes fails `verify`. */
  check(squashes: readonly Checkpoint[], commands: readonly string[]): Promise<CheckedCommit | null>;
  /** Whether the ticket has come into the base since the run began. */
  hasLanded(ticket: TicketIdentity, base: string): Promise<boolean>;
  signal: AbortSignal;
}

interface Waiting extends QueueEntry {
  settle(landing: Landing): void;
  fail(error: unknown): void;
}

const LONGEST_BACKOFF_MS = 10_000;

/** Moves the base, one commit a ticket, and only ever to a tree that has passed `verify`. */
export class MergeQueue {
  private waiting: Waiting[] = [];
  private isWorking = false;

  constructor(private readonly tools: QueueTools) {}

  /** If the remote cannot be asked now, work can still begin from where it was last seen. */
  currentBase(): Promise<Base> {
    const { branch, signal } = this.tools;
    return branch.refresh(signal).catch(() => branch.latest);
  }

  hasLanded(ticket: TicketIdentity, base: Base): Promise<boolean> {
    return this.tools.hasLanded(ticket, base.commit);
  }

  land(entry: QueueEntry): Promise<Landing> {
    return new Promise((settle, fail) => {
      this.waiting.push({ ...entry, settle, fail });
      if (!this.isWorking) void this.work();
    });
  }

  /** Whatever arrives while one batch is being checked makes up the next. */
  private async work(): Promise<void> {
    this.isWorking = true;
    while (this.waiting.length > 0) {
      const batch = this.waiting.splice(0);
      await this.settle(batch).catch((error: unknown) => {
        this.waiting = this.waiting.filter((entry) => !batch.includes(entry));
        for (const entry of batch) entry.fail(error);
      });
    }
    this.isWorking = false;
  }

  private async settle(batch: readonly Waiting[]): Promise<void> {
    const { branch, check, signal } = this.tools;
    let entries = batch;
    for (let races = 0; ; races++) {
      entries = withoutWithdrawn(entries);
      if (entries.length === 0) return;
      const base = await branch.refresh(signal);
      const stack = await this.stack(entries, base);
      entries = [...stack.keys()];
      if (entries.length === 0) return;

      for (const entry of entries) entry.onChecking(entries.length);
      const commands = [...new Set(entries.flatMap((entry) => entry.verify))];
      const checked = await check([...stack.values()], commands);
      const move = checked && (await branch.advance(checked, signal));
      if (move?.kind === "moved") {
        for (const [entry, commit] of stack) entry.settle({ kind: "landed", commit, warning: move.warning });
        return;
      }
      if (move?.kind !== "behind") return this.split(entries, move ?? { kind: "returned", base });
      // Jobs that lost to the same winner would otherwise meet again.
      await sleep(Math.random() * Math.min(50 * 2 ** races, LONGEST_BACKOFF_MS), null, { signal }).catch(() => {});
    }
  }

  /** One ticket's fault must not keep the others from landing. */
  private async split(entries: readonly Waiting[], outcome: Landing): Promise<void> {
    if (entries.length === 1) return withoutWithdrawn(entries)[0]?.settle(outcome);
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

function withoutWithdrawn(entries: readonly Waiting[]): Waiting[] {
  return entries.filter((entry) => {
    const reason = entry.withdrawal();
    if (reason) entry.settle({ kind: "withdrawn", reason });
    return !reason;
  });
}
