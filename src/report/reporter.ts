import { messageOf } from "../contract/errors.js";
import type { Emit, Step } from "../contract/events.js";
import { type CommandRun, type Evidence, noEvidence, type Reason, type TicketResult } from "../contract/result.js";
import type { ShellResult } from "../sandbox/shell.js";
import type { WriteLog } from "./command-logs.js";

const MOST_REFUSED_HOSTS = 100;

type Collected = Evidence & Pick<TicketResult, "warnings" | "refusedHosts" | "bundle" | "restore">;

/** How a step tells of its progress. It passes events on, and collects those that belong in a result. */
export class Reporter {
  readonly collected: Collected;

  constructor(
    readonly emit: Emit,
    private readonly writeLog: WriteLog | null = null,
    earlier: Partial<Collected> = {},
  ) {
    const { warnings = [], refusedHosts = [], bundle = null, restore = null } = earlier;
    const { checks, commands, testProof, testChanges } = { ...noEvidence(), ...earlier };
    this.collected = { warnings, refusedHosts, bundle, restore, checks, commands, testProof, testChanges };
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

  /** Keeps the output of one of the user's commands. `label` says what it ran on, if that was not the work itself. */
  ran(name: CommandRun["name"], command: string, result: ShellResult, label?: string): CommandRun {
    let log: string | null = null;
    try {
      log = this.writeLog?.(label ? `${name}-${label}` : name, result.log) ?? null;
    } catch (error) {
      this.warn(`The output of \`${name}\` could not be kept: ${messageOf(error)}`);
    }
    const run = { name, command, exitCode: result.code, durationMs: result.durationMs, log };
    this.emit({ type: "command", ...run });
    return run;
  }

  /** One round of checks, which replaces the last. */
  checked(outcomes: readonly { name: string; failure: Reason | null }[], evidence: Partial<Evidence> = {}): void {
    const checks = outcomes.map(({ name, failure }) => ({ name, passed: !failure }));
    Object.assign(this.collected, noEvidence(), evidence, { checks });
    for (const { name, failure } of outcomes)
      this.emit({ type: "check", name, passed: !failure, detail: failure?.message ?? "" });
  }

  bundled(bundle: string, restore: string): void {
    const earlier = this.collected.restore;
    if (earlier) this.warn(`There is another bundle of earlier work. To restore it: ${earlier}`);
    Object.assign(this.collected, { bundle, restore });
  }
}
