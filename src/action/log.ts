import { randomUUID } from "node:crypto";
import * as core from "@actions/core";
import type { RunEvent } from "../contract/events.js";
import { oneLine } from "../contract/wording.js";
import { Progress } from "../report/progress.js";
import { headline } from "../report/results.js";
import { sanitize } from "../report/sanitize.js";
import { progressLine } from "../report/terminal/lines.js";
import { heartbeat } from "../report/terminal/live.js";

const HEARTBEAT_MS = 30_000;
const MOST_HELD_LINES = 2000;

/**
 * The job's log, in which a ticket's or an agent's text cannot act as a workflow command. Each ticket has one group.
 * With several, each group is held back until its ticket ends, since groups cannot be open side by side.
 */
export class ActionLog implements Disposable {
  private readonly progress = new Progress();
  private readonly held = new Map<string, string[]>();
  private resumeToken: string | null = null;
  private isInGroup = false;
  private heartbeat: NodeJS.Timeout | undefined;

  /** Commands stay off from the first line on, until the log has one of its own or is disposed of. */
  write(text: string): void {
    if (!this.resumeToken) {
      this.resumeToken = randomUUID();
      core.info(`::stop-commands::${this.resumeToken}`);
    }
    core.info(sanitize(text));
  }

  readonly show = (event: RunEvent): void => {
    this.progress.take(event);
    const { ticket } = event;
    if (event.type === "run_started") {
      this.heartbeat = setInterval(() => this.write(heartbeat(this.progress, Date.now())), HEARTBEAT_MS).unref();
    }
    if (event.type === "ticket_started" && ticket) {
      if (this.progress.runnable > 1) this.held.set(ticket, []);
      else this.startGroup(`${ticket}: ${event.title}`);
    }
    const held = this.held.get(ticket ?? "");
    const line = progressLine(event);
    if (line !== null && !held) this.write(line);
    if (line !== null && held && held.push(line) > MOST_HELD_LINES) {
      held.splice(0, 2, `[${ticket}] (the earlier lines are in events.jsonl)`);
    }
    if (event.type !== "ticket_finished") return;
    if (held && this.held.delete(ticket ?? "")) {
      this.startGroup(`${ticket} ${headline(event)}: ${event.result.title}`);
      this.write(held.join("\n"));
    }
    if (event.result.startedAt) this.endGroup();
  };

  [Symbol.dispose](): void {
    clearInterval(this.heartbeat);
    this.endGroup();
    this.allowCommands();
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
