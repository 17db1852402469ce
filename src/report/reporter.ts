import { messageOf } from "../contract/errors.js";
import type { Emit, Step } from "../contract/events.js";
import { type CheckEvidence, type CommandRun, evidenceIn, noEvidence } from "../contract/evidence.js";
import type { Reason, TicketResult } from "../contract/result.js";
import type { ShellResult } from "../sandbox/shell.js";
import type { WriteLog } from "./command-logs.js";

const MAX_REFUSED_HOSTS = 100;

type Collected = CheckEvidence & Pick<TicketResult, "warnings" | "refusedHosts" | "bundle" | "restore">;

/**
 * Each step of a ticket reports its progress here. The reporter emits events, and collects what belongs in the ticket's
 * result.
 */
export class Reporter {
  /** Set once a pull request's marker counts this run's cost, so that the status comment does not count it again. */
  isCostInPull = false;
  readonly collected: Collected;

  constructor(
    readonly emit: Emit,
    private readonly writeLog: WriteLog | null = null,
    earlier: Partial<Collected> = {},
  ) {
    const { warnings = [], refusedHosts = [], bundle = null, restore = null } = earlier;
    this.collected = { warnings, refusedHosts, bundle, restore, ...evidenceIn(earlier) };
  }

  step(step: Step, detail = ""): void {
    this.emit({ type: "step", step, detail });
  }

  notice(message: string): void {
    this.emit({ type: "notice", message });
  }

  /** Reports each warning that an earlier call has not already reported. */
  warn(...messages: string[]): void {
    const newMessages = messages.filter((message) => !this.collected.warnings.includes(message));

    for (const message of newMessages) {
      this.collected.warnings.push(message);
      this.emit({ type: "warning", message });
    }
  }

  /** Reports warnings that a reviewer needs, so that the pull request has them too. The next checks replace them. */
  caution(...messages: string[]): void {
    this.collected.cautions = [...new Set([...this.collected.cautions, ...messages])];
    this.warn(...messages);
  }

  /** Reports that the sandbox blocked a connection to a host. */
  hostRefused(host: string): void {
    const { refusedHosts } = this.collected;
    if (refusedHosts.includes(host) || refusedHosts.length >= MAX_REFUSED_HOSTS) return;

    refusedHosts.push(host);
    this.emit({ type: "host_refused", host });
  }

  /**
   * Reports a run of `setup` or `verify`, and saves its output to a log file. `label` is added to the file's name if
   * the command ran on something other than the agent's work, such as the base.
   */
  recordCommand(name: CommandRun["name"], command: string, result: ShellResult, label?: string): CommandRun {
    const log = this.saveLog(name, result.log, label);

    const run = { name, command, exitCode: result.code, durationMs: result.durationMs, log };
    this.emit({ type: "command", ...run });
    return run;
  }

  /** Saves a text whose secrets are masked. Returns its path in the report folder, or null if it is not saved. */
  saveLog(name: CommandRun["name"] | "show" | "hunk-proof", text: string, label?: string): string | null {
    try {
      return this.writeLog?.(label ? `${name}-${label}` : name, text) ?? null;
    } catch (error) {
      this.warn(`The output of \`${name}\` could not be saved in the report folder: ${messageOf(error)}`);
      return null;
    }
  }

  /** Reports the results of the checks. They replace the results of any earlier attempt. */
  recordChecks(
    outcomes: readonly { name: string; failure: Reason | null }[],
    evidence: Partial<CheckEvidence> = {},
  ): void {
    const checks = outcomes.map(({ name, failure }) => ({ name, passed: !failure }));
    Object.assign(this.collected, noEvidence(), evidence, { checks });

    for (const { name, failure } of outcomes) {
      this.emit({ type: "check", name, passed: !failure, detail: failure?.message ?? "" });
    }
  }

  /** Reports that work was saved as a bundle. `restore` is the command that brings the work back. */
  recordBundle(bundle: string, restore: string): void {
    // A ticket's result can name only one git bundle. If there is an earlier one, the command that restores it is kept
    // as a warning.
    const earlier = this.collected.restore;
    if (earlier) this.warn(`There is another bundle of earlier work. To restore it: ${earlier}`);

    this.collected.bundle = bundle;
    this.collected.restore = restore;
  }
}
