import { constants } from "node:os";
import { hasErrorCode } from "../contract/errors.js";

/** Thrown when a write failed without saying why, and the disk was then found to be full. */
export class DiskFull extends Error {
  override readonly name = "DiskFull";
}

// Programs put the system's reason at the end of an error line. "Out of diskspace" is git's own wording.
const NO_SPACE_LINE = /(: (No space left on device|Dis[ck] quota exceeded|Quota exceeded)|\. Out of diskspace)$/m;

// These lines of git's may look like a full disk when there is none. A "remote: " line is about another machine.
// The other two end with an unquoted file name, which an agent chooses.
const MISLEADING_LINES = /^(remote: |fatal: Unable to process path |Ignoring path ).*/gm;

/**
 * Says whether a full disk caused an error. The error's message is never consulted, because it may contain a path or
 * text that an agent wrote.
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
