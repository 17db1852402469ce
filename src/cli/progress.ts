import type { RunEvent } from "../contract/events.js";
import { sanitize } from "../report/sanitize.js";
import { progressLine } from "../report/terminal/lines.js";

/** Prints an event as one line on standard error. Standard output is reserved for the command's result. */
export function printProgress(event: RunEvent): void {
  const line = progressLine(event);
  if (line !== null) process.stderr.write(`${sanitize(line)}\n`);
}
