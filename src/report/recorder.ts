import { appendFileSync } from "node:fs";
import { type Emit, EVENTS_VERSION, type RunEvent } from "../contract/events.js";
import type { Secrets } from "../contract/secrets.js";
import { maskEvent } from "./mask.js";

export const RESULT_FILE = "result.json";
export const EVENTS_FILE = "events.jsonl";

/** Stamps and masks each event, adds it to a file if there is one, and shows it. */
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
