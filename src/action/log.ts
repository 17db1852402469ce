import { randomUUID } from "node:crypto";
import * as core from "@actions/core";
import type { RunEvent } from "../contract/events.js";
import { inert } from "../report/inert.js";
import { progressLine } from "../report/lines.js";

/** The job's log, in which a ticket's or an agent's text cannot act as a workflow command. */
export class ActionLog implements Disposable {
  #resumeToken: string | null = null;

  /** Commands stay off from the first line on, until the log is disposed of. */
  write(text: string): void {
    if (!this.#resumeToken) {
      this.#resumeToken = randomUUID();
      core.info(`::stop-commands::${this.#resumeToken}`);
    }
    core.info(inert(text));
  }

  readonly show = (event: RunEvent): void => {
    const line = progressLine(event);
    if (line !== null) this.write(line);
  };

  [Symbol.dispose](): void {
    if (this.#resumeToken) core.info(`::${this.#resumeToken}::`);
    this.#resumeToken = null;
  }
}
