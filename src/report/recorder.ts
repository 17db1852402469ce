import { appendFileSync, createReadStream } from "node:fs";
import { join } from "node:path";
import { type Emit, EVENTS_VERSION, type RunEvent } from "../contract/events.js";
import type { Secrets } from "../contract/secrets.js";
import { entryAt } from "../system/files.js";
import { maskEvent } from "./mask.js";

export const RESULT_FILE = "result.json";
export const EVENTS_FILE = "events.jsonl";

/** Timestamps and masks each event, adds it to a file if there is one, and shows it. */
export function recorder(secrets: Secrets, show: (event: RunEvent) => void, file?: string): Emit {
  return (emitted) => {
    const { ticket = null, parent = null, ...body } = maskEvent(emitted, secrets);
    const event: RunEvent = { version: EVENTS_VERSION, time: new Date().toISOString(), ticket, parent, ...body };
    try {
      if (file) appendFileSync(file, `${JSON.stringify(event)}\n`);
    } catch {
      // On a full disk the log matters less than going on to save the work.
    }
    show(event);
  };
}

/** Reads a run's events, also while they are being written. */
export class EventReader {
  private readonly path: string;
  private offset = 0;
  private unfinished: Buffer = Buffer.alloc(0);

  constructor(reportDir: string) {
    this.path = join(reportDir, EVENTS_FILE);
  }

  /** The events that have been added since the last call. */
  async *more(): AsyncGenerator<RunEvent> {
    if (!(await entryAt(this.path))) return;
    for await (const chunk of createReadStream(this.path, { start: this.offset }) as AsyncIterable<Buffer>) {
      this.offset += chunk.length;
      const bytes = Buffer.concat([this.unfinished, chunk]);
      const end = bytes.lastIndexOf("\n") + 1;
      this.unfinished = bytes.subarray(end);
      yield* bytes.toString("utf8", 0, end).split("\n").flatMap(parseEvent);
    }
  }
}

function parseEvent(line: string): RunEvent[] {
  try {
    return line ? [JSON.parse(line) as RunEvent] : [];
  } catch {
    // A full disk can cut a line short.
    return [];
  }
}
