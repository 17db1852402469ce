import { randomUUID } from "node:crypto";
import * as core from "@actions/core";
import type { RunEvent } from "../contract/events.js";
import type { GitHubApp } from "../contract/github.js";
import { oneLine } from "../contract/wording.js";
import { Progress } from "../report/progress.js";
import { headline } from "../report/results.js";
import { sanitize } from "../report/sanitize.js";
import { progressLine } from "../report/terminal/lines.js";
import { heartbeat } from "../report/terminal/live.js";

const HEARTBEAT_MS = 30_000;
const MAX_BUFFERED_LINES = 2000;

type TicketFinished = Extract<RunEvent, { type: "ticket_finished" }>;

/**
 * Writes the job's log, in a way that keeps a ticket's or an agent's text from acting as a workflow command.
 * Each ticket gets one collapsible group. Only one group can be open at a time, so when a run has several tickets,
 * each ticket's lines are buffered until that ticket ends.
 */
export class ActionLog implements Disposable {
  private readonly progress = new Progress();
  private readonly buffers = new Map<string, string[]>();
  /**
   * GitHub ignores workflow commands, such as `::error::`, in the log until this token is printed. It is null while
   * GitHub obeys them.
   */
  private resumeToken: string | null = null;
  private isInGroup = false;
  private heartbeat: NodeJS.Timeout | undefined;

  constructor(app?: GitHubApp) {
    // GitHub would print the command that masks a token as plain text, if it were ignoring workflow commands.
    app?.onNewSecret((token) => {
      this.allowCommands();
      core.setSecret(token);
    });
  }

  /**
   * Writes untrusted text to the log. GitHub is first told to ignore workflow commands, such as `::error::`, so that
   * the text cannot issue any. That lasts until a log group starts or ends, or the log closes.
   */
  write(text: string): void {
    if (!this.resumeToken) {
      this.resumeToken = randomUUID();
      core.info(`::stop-commands::${this.resumeToken}`);
    }
    core.info(sanitize(text));
  }

  readonly show = (event: RunEvent): void => {
    this.progress.apply(event);

    if (event.type === "run_started") this.startHeartbeat();
    if (event.type === "ticket_started" && event.ticket) this.startTicket(event.ticket, event.title);

    // Nobody who reads the log can open the runner's worktree.
    const isWorktreeStep = event.type === "step" && event.step === "worktree";
    const line = isWorktreeStep ? null : progressLine(event);
    if (line !== null) this.writeOrBuffer(event.ticket, line);

    if (event.type === "ticket_finished") this.finishTicket(event);
  };

  /** Ends any open group and turns workflow commands back on, so that annotations work again. */
  close(): void {
    clearInterval(this.heartbeat);
    this.endGroup();
    this.allowCommands();
  }

  [Symbol.dispose](): void {
    this.close();
  }

  private startHeartbeat(): void {
    const writeHeartbeat = (): void => this.write(heartbeat(this.progress, Date.now()));
    this.heartbeat = setInterval(writeHeartbeat, HEARTBEAT_MS).unref();
  }

  private startTicket(ticket: string, title: string): void {
    if (this.progress.runnable > 1) {
      this.buffers.set(ticket, []);
    } else {
      this.startGroup(`${ticket}: ${title}`);
    }
  }

  private writeOrBuffer(ticket: string | null, line: string): void {
    const buffer = this.buffers.get(ticket ?? "");
    if (!buffer) {
      this.write(line);
      return;
    }

    buffer.push(line);
    if (buffer.length > MAX_BUFFERED_LINES) {
      buffer.splice(0, 2, `[${ticket}] (this ticket's earlier lines are in events.jsonl, in the report folder)`);
    }
  }

  private finishTicket(event: TicketFinished): void {
    const ticket = event.ticket ?? "";
    const buffer = this.buffers.get(ticket);
    if (buffer) {
      this.buffers.delete(ticket);
      this.startGroup(`${ticket} ${headline(event)}: ${event.result.title}`);
      this.write(buffer.join("\n"));
    }

    // A ticket that never started has no collapsible group in the log, and must not close that of a running ticket.
    if (event.result.startedAt) this.endGroup();
  }

  private startGroup(title: string): void {
    this.allowCommands();
    core.startGroup(sanitize(oneLine(title)));
    this.isInGroup = true;
  }

  private endGroup(): void {
    if (!this.isInGroup) return;
    this.allowCommands();
    core.endGroup();
    this.isInGroup = false;
  }

  private allowCommands(): void {
    if (this.resumeToken) core.info(`::${this.resumeToken}::`);
    this.resumeToken = null;
  }
}
