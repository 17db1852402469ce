import { formatBytes, formatDuration } from "../../contract/wording.js";

const MiB = 2 ** 20;

export const SHOW_LIMITS = {
  scriptBytes: 32 * 1024,
  /** The time for one run of the script. */
  runMs: 5 * 60_000,
  /** What is kept of one run. */
  files: 20,
  fileBytes: 5 * MiB,
  totalBytes: 20 * MiB,
  /** A script that writes more than this to its folder is stopped, before it can fill the disk. */
  entriesWhileRunning: 5000,
  bytesWhileRunning: 256 * MiB,
};

/** The script gets no more time than a whole ticket does. A `timeout` of 0 means that a ticket has no limit. */
export function scriptTimeLimit(timeout: number): number {
  return Math.min(SHOW_LIMITS.runMs, timeout || SHOW_LIMITS.runMs);
}

export function describeLimits(timeout: number): string {
  const { files, fileBytes, totalBytes } = SHOW_LIMITS;
  const time = formatDuration(scriptTimeLimit(timeout));
  return `A run may take ${time}, and write ${files} files, of ${formatBytes(fileBytes)} each and ${formatBytes(totalBytes)} in all.`;
}
