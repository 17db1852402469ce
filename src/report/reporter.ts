import type { Emit, Step } from "../contract/events.js";
import type { Reason, TicketResult } from "../contract/result.js";

const MOST_REFUSED_HOSTS = 100;

type Collected = Pick<TicketResult, "warnings" | "refusedHosts" | "checks" | "bundle" | "restore">;

/** How a step tells of its progress. It passes events on, and collects those that belong in a result. */
export class Reporter {
  readonly collected: Collected;

  constructor(
    readonly emit: Emit,
    { warnings = [], refusedHosts = [], checks = [], bundle = null, restore = null }: Partial<Collected> = {},
  ) {
    this.collected = { warnings, refusedHosts, checks, bundle, restore };
  }

  step(step: Step, detail = ""): void {
    this.emit({ type: "step", step, detail });
  }

  notice(message: string): void {
    this.emit({ type: "notice", message });
  }

  warn(...messages: string[]): void {
    for (const message of messages.filter((each) => !this.collected.warnings.includes(each))) {
      this.collected.warnings.push(message);
      this.emit({ type: "warning", message });
    }
  }

  hostRefused(host: string): void {
    const { refusedHosts } = this.collected;
    if (refusedHosts.includes(host) || refusedHosts.length >= MOST_REFUSED_HOSTS) return;
    refusedHosts.push(host);
    this.emit({ type: "host_refused", host });
  }

  /** One round of checks, which replaces the last. */
  checked(outcomes: readonly { name: string; failure: Reason | null }[]): void {
    this.collected.checks = outcomes.map(({ name, failure }) => ({ name, passed: !failure }));
    for (const { name, failure } of outcomes)
      this.emit({ type: "check", name, passed: !failure, detail: failure?.message ?? "" });
  }

  bundled(bundle: string, restore: string): void {
    const earlier = this.collected.restore;
    if (earlier) this.warn(`There is another bundle of earlier work. To restore it: ${earlier}`);
    Object.assign(this.collected, { bundle, restore });
  }
}
