import type { RunEvent } from "../contract/events.js";
import { progressLine } from "../report/lines.js";
import { sanitize } from "../report/sanitize.js";

/** Progress goes to standard error, which leaves standard output to the result. */
export function printProgress(event: RunEvent): void {
  const line = progressLine(event);
  if (line !== null) process.stderr.write(`${sanitize(line)}\n`);
}
