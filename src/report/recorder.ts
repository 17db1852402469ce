import { appendFileSync, createReadStream } from "node:fs";
import { join } from "node:path";
import { type Emit, EVENTS_VERSION, type RunEvent } from "../contract/events.js";
import type { Secrets } from "../contract/secrets.js";
import { entryAt } from "../system/files.js";
import { maskEvent } from "./mask.js";

export const RESULT_FILE = "result.json";
export const EVENTS_FILE = "events.jsonl";

/**
 * Returns a function that masks and timestamps each event, appends it to `file` if one is given, and passes it to
 * `show`.
 */
export function createEventRecorder(secrets: Secrets, show: (event: RunEvent) => void, file?: string): Emit {
  return (emitted) => {
    const { ticket = null, parent = null, ...body } = maskEvent(emitted, secrets);
    const event: RunEvent = { version: EVENTS_VERSION, time: new Date().toISOString(), ticket, parent, ...body };

    try {
      if (file) appendFileSync(file, `${JSON.stringify(event)}\n`);
    } catch {
      // If the disk is full, it is better to lose the event than to stop the run before it has saved the work.
    }
    show(event);
  };
}

/** Reads the events in a report folder, even while the run is still writing them. */
export class EventReader {
  private readonly path: string;
  private offset = 0;
  private incompleteLine: Buffer = Buffer.alloc(0);

  constructor(reportDir: string) {
    this.path = join(reportDir, EVENTS_FILE);
  }

  /** Yields the events that have been written since the last call. */
  async *readNew(): AsyncGenerator<RunEvent> {
    if (!(await entryAt(this.path))) return;

    for await (const chunk of createReadStream(this.path, { start: this.offset }) as AsyncIterable<Buffer>) {
      this.offset += chunk.length;

      const bytes = Buffer.concat([this.incompleteLine, chunk]);
      const endOfLastLine = bytes.lastIndexOf("\n") + 1;
      this.incompleteLine = bytes.subarray(endOfLastLine);

      const lines = bytes.toString("utf8", 0, endOfLastLine).split("\n");
      yield* lines.flatMap(parseEvent);
    }
  }
}

function parseEvent(line: string): RunEvent[] {
  if (!line) return [];

  try {
    return [JSON.parse(line) as RunEvent];
  } catch {
    // A line is invalid if the disk filled up while it was being written. Such a line is skipped.
    return [];
  }
}
