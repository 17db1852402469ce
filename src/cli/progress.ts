import type { RunEvent } from "../contract/events.js";
import { sanitize } from "../report/sanitize.js";
import { progressLine } from "../report/terminal/lines.js";

/** Progress goes to standard error, which leaves standard output to the result. */
export function printProgress(event: RunEvent): void {
  const line = progressLine(event);
  if (line !== null) process.stderr.write(`${sanitize(line)}\n`);
}
