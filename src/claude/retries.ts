import type { Emit } from "../contract/events.js";
import type { Reason } from "../contract/result.js";
import { duration } from "../contract/wording.js";
import type { Deadline } from "../system/deadline.js";
import type { Budget } from "./budget.js";
import type { Refusal } from "./relay/relay.js";
import type { SystemLine } from "./stream.js";
import {
  accountRefusalIn,
  BAD_KEY,
  type SpentLimit,
  spentSubscription,
  usageLimit,
  utcTime,
} from "./verdict/refusals.js";

// About two minutes of claude's back-off. A wrong address would otherwise take all of each ticket's time.
const MOST_UNANSWERED = 9;

const CAUSES: Partial<Record<number, string>> = {
  429: "is limiting requests",
  503: "is unavailable",
  529: "is overloaded",
};

interface Controls {
  /** The ticket's `timeout` and its `idle-timeout`. */
  deadline: Deadline;
  silence: Deadline;
  budget: Budget;
  emit: Emit;
  halt(reason: Reason): void;
}

/** Follows one run of claude through the API's bad hours. claude does the waiting, and this says when it may not. */
export class Retries {
  /** What claude is waiting out, as a sentence. Null while the API serves it. */
  cause: string | null = null;
  private spent: SpentLimit | null = null;
  private waitsUntil = 0;
  private unanswered = 0;
  /** Why the relay could not pass on the last call. Its 502 for that is no answer, unlike a gateway's own. */
  private lastError = "";

  constructor(private readonly controls: Controls) {}

  /** There is a sign of life. A wait that is under way is no silence. */
  onActivity(): void {
    this.controls.silence.renew();
    this.controls.silence.extend(Math.max(0, this.waitsUntil - performance.now()));
  }

  onAnswer(): void {
    this.cause = null;
    this.spent = null;
    this.unanswered = 0;
    this.waitsUntil = 0;
    this.controls.budget.onServed();
  }

  onUnreachable(message: string): void {
    this.lastError = message;
  }

  /** The relay saw a call turned away. Gives how long claude is to wait for a spent limit, or null. */
  onRefusal({ text, spent }: Refusal): number | null {
    this.spent = null;
    const refused = accountRefusalIn(text);
    if (refused) this.controls.halt(refused);
    return spent && !refused ? this.waitForReset(spent) : null;
  }

  /** claude says that it will try again. */
  onRetry(line: SystemLine): void {
    const { error_status: status, retry_delay_ms: delayMs = 0, usage_limit } = line;
    const { halt, emit } = this.controls;
    if (usage_limit && this.waitForReset(spentSubscription(usage_limit.resets_at)) === null) return;
    const hopeless = this.whyHopeless(line);
    if (hopeless) {
      halt(hopeless);
      return;
    }
    const resetsAt = this.spent?.resetsAt;
    this.cause = resetsAt
      ? `The usage limit is spent until ${utcTime(resetsAt)}.`
      : `The model's API ${CAUSES[status ?? 0] ?? "failed"} (${status ?? "no answer"}).`;
    this.wait(delayMs);
    emit({
      type: "notice",
      message: `${this.cause} Trying again in ${duration(delayMs)}.`,
      waitMs: Math.round(delayMs),
    });
  }

  private whyHopeless({ error_status: status, attempt = 0 }: SystemLine): Reason | null {
    // One retry is enough for claude to refresh a login.
    if (status === 401 && attempt > 1) return BAD_KEY;
    this.unanswered = status && !this.lastError ? 0 : this.unanswered + 1;
    const message = `The model's API gave no answer in ${this.unanswered} tries. ${this.lastError}`.trim();
    this.lastError = "";
    return this.unanswered >= MOST_UNANSWERED ? { code: "agent-error", message } : null;
  }

  private waitForReset(spent: SpentLimit): number | null {
    const waitMs = this.controls.budget.waitForReset(spent.resetsAt);
    this.spent = waitMs === null ? null : spent;
    if (waitMs === null) this.controls.halt(usageLimit(spent));
    else this.wait(waitMs);
    return waitMs;
  }

  private wait(ms: number): void {
    const now = performance.now();
    // Calls that wait side by side add to the ticket's time only once.
    if (this.spent) this.controls.deadline.extend(Math.max(0, now + ms - Math.max(now, this.waitsUntil)));
    this.waitsUntil = Math.max(this.waitsUntil, now + ms);
    this.onActivity();
  }
}
