import type { Emit } from "../contract/events.js";
import type { Reason } from "../contract/result.js";
import { formatDuration } from "../contract/wording.js";
import type { Deadline } from "../system/deadline.js";
import type { Budget } from "./budget.js";
import type { Refusal } from "./relay/relay.js";
import type { SystemLine } from "./stream.js";
import {
  BAD_KEY,
  findAccountRefusal,
  type SpentLimit,
  spentSubscription,
  usageLimit,
  utcTime,
} from "./verdict/refusals.js";

// The agent is stopped after this many calls in a row get no answer, which takes about two minutes. Otherwise, a wrong
// API address would keep claude retrying for each ticket's whole `timeout`.
const MAX_UNANSWERED_CALLS = 9;

const PROBLEM_BY_STATUS: Partial<Record<number, string>> = {
  429: "is limiting requests",
  503: "is unavailable",
  529: "is overloaded",
};

interface Controls {
  /** The deadline that the `timeout` option sets. */
  deadline: Deadline;
  /** The deadline that the `idle-timeout` option sets. */
  silence: Deadline;
  budget: Budget;
  emit: Emit;
  halt(reason: Reason): void;
}

/**
 * Watches claude retry its failed API calls. claude does the waiting, and this class stops it when waiting cannot help.
 */
export class Retries {
  /** A sentence that says why claude is waiting to retry. It is null while the API works. */
  cause: string | null = null;
  /** The usage limit whose reset claude is waiting for. */
  private awaitedLimit: SpentLimit | null = null;
  private waitsUntil = 0;
  private unansweredCalls = 0;
  /**
   * The network error of the last call, if Offshoot's proxy could not reach the API. claude sees only a 502 in that
   * case, so this is how a failed connection is told from a 502 that a server really sent.
   */
  private connectionError = "";

  constructor(private readonly controls: Controls) {}

  /** Restarts the idle timeout. Time that claude still has to wait for a retry does not count as idle. */
  onActivity(): void {
    const remainingWaitMs = Math.max(0, this.waitsUntil - performance.now());
    this.controls.silence.renew();
    this.controls.silence.extend(remainingWaitMs);
  }

  /** An answer from the model shows that the API works again, so the earlier failures are forgotten. */
  onAnswer(): void {
    this.cause = null;
    this.awaitedLimit = null;
    this.unansweredCalls = 0;
    this.waitsUntil = 0;
    this.controls.budget.onServed();
  }

  onUnreachable(message: string): void {
    this.connectionError = message;
  }

  /**
   * Handles a call that the API refused. If claude should wait for a usage limit to reset, returns the wait in
   * milliseconds.
   */
  onRefusal({ text, spent }: Refusal): number | null {
    this.awaitedLimit = null;

    const accountRefusal = findAccountRefusal(text);
    if (accountRefusal) {
      this.controls.halt(accountRefusal);
      return null;
    }

    if (!spent) return null;
    return this.waitForResetOrHalt(spent);
  }

  /** Handles claude's announcement that it is going to retry a call. */
  onRetry(line: SystemLine): void {
    const { error_status: status, retry_delay_ms: delayMs = 0, usage_limit } = line;

    if (usage_limit) {
      const waitMs = this.waitForResetOrHalt(spentSubscription(usage_limit.resets_at));
      if (waitMs === null) return;
    }

    const reason = this.findReasonToGiveUp(line);
    if (reason) {
      this.controls.halt(reason);
      return;
    }

    this.cause = this.describeCause(status);
    this.allowWait(delayMs);

    const message = `${this.cause} Trying again in ${formatDuration(delayMs)}.`;
    this.controls.emit({ type: "notice", message, waitMs: Math.round(delayMs) });
  }

  private describeCause(status: SystemLine["error_status"]): string {
    const resetsAt = this.awaitedLimit?.resetsAt;
    if (resetsAt) return `The usage limit is spent until ${utcTime(resetsAt)}.`;

    const problem = PROBLEM_BY_STATUS[status ?? 0] ?? "failed";
    return `The model's API ${problem} (${status ?? "no answer"}).`;
  }

  private findReasonToGiveUp({ error_status: status, attempt = 0 }: SystemLine): Reason | null {
    // claude refreshes an expired login on its first retry, so a second 401 means that the key is bad.
    if (status === 401 && attempt > 1) return BAD_KEY;

    const { connectionError } = this;
    this.connectionError = "";

    if (status && !connectionError) this.unansweredCalls = 0;
    else this.unansweredCalls += 1;
    if (this.unansweredCalls < MAX_UNANSWERED_CALLS) return null;

    const message = `The model's API gave no answer in ${this.unansweredCalls} tries. ${connectionError}`;
    return { code: "agent-error", message: message.trim() };
  }

  /**
   * Returns the milliseconds until the account's usage limit resets. If that is unknown, or longer than the
   * `limit-wait` option allows, stops claude and returns null.
   */
  private waitForResetOrHalt(limit: SpentLimit): number | null {
    const waitMs = this.controls.budget.waitForReset(limit.resetsAt);
    if (waitMs === null) {
      this.awaitedLimit = null;
      this.controls.halt(usageLimit(limit));
      return null;
    }

    this.awaitedLimit = limit;
    this.allowWait(waitMs);
    return waitMs;
  }

  /**
   * Extends the deadlines while claude waits to retry a call. No such wait counts towards `idle-timeout`, and a wait
   * for the account's usage limit to reset does not count towards `timeout` either.
   */
  private allowWait(ms: number): void {
    const now = performance.now();
    const endsAt = now + ms;

    if (this.awaitedLimit) {
      // Several calls may wait at once. The time in which their waits overlap is added to the deadline only once.
      const coveredUntil = Math.max(now, this.waitsUntil);
      this.controls.deadline.extend(Math.max(0, endsAt - coveredUntil));
    }

    this.waitsUntil = Math.max(this.waitsUntil, endsAt);
    this.onActivity();
  }
}
