import type { RunEvent } from "../contract/events.js";
import { inert } from "../report/inert.js";
import { progressLine } from "../report/lines.js";

/** Progress goes to standard error, which leaves standard output to the result. */
export function printProgress(event: RunEvent): void {
  const line = progressLine(event);
  if (line !== null) process.stderr.write(`${inert(line)}\n`);
}
