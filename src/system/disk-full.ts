import { constants } from "node:os";
import { hasErrorCode } from "../contract/errors.js";

/** Thrown when a write failed without saying why, and the disk was then found to be full. */
export class DiskFull extends Error {
  override readonly name = "DiskFull";
}

// Programs put the system's reason at the end of an error line. "Out of diskspace" is git's own wording.
const NO_SPACE_LINE = /(: (No space left on device|Dis[ck] quota exceeded|Quota exceeded)|\. Out of diskspace)$/m;

// These lines of git's output are ignored when looking for "No space left on device". A "remote: " line is about
// another machine's disk. The other two end with a file name, and an agent could put those words in a name.
const MISLEADING_LINES = /^(remote: |fatal: Unable to process path |Ignoring path ).*/gm;

/**
 * Says whether a full disk caused an error, judging by its code and by a failed program's standard error. The error's
 * message is not used, because it may quote an agent's text that only looks like a full disk.
 */
export function isCausedByFullDisk(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  if (error instanceof DiskFull || hasErrorCode(error, "ENOSPC", "EDQUOT")) return true;

  // Node 20 has no name for the error EDQUOT, and reports only its number.
  if ("errno" in error && error.errno === -constants.errno.EDQUOT) return true;

  return stderrReportsNoSpace(error) || isCausedByFullDisk(error.cause);
}

function stderrReportsNoSpace(error: Error): boolean {
  if (!("stderr" in error) || typeof error.stderr !== "string") return false;
  return NO_SPACE_LINE.test(error.stderr.replace(MISLEADING_LINES, ""));
}
