import { constants } from "node:os";
import { hasCode } from "../contract/errors.js";

/** For a write that failed, and after which the disk was found to be full. */
export class DiskFull extends Error {
  override readonly name = "DiskFull";
}

// A program's complaint ends with the system's reason, and git has one wording of its own.
const SAYS_NO_SPACE = /(: (No space left on device|Dis[ck] quota exceeded|Quota exceeded)|\. Out of diskspace)$/m;

// A file's name is in quotes or comes earlier in a line, except in these. "remote: " is about another machine's disk.
const ENDS_WITH_FOREIGN_TEXT = /^(remote: |fatal: Unable to process path |Ignoring path ).*/gm;

/** What a program that failed wrote to standard error. */
function stderrOf(error: Error): string {
  return "stderr" in error && typeof error.stderr === "string" ? error.stderr : "";
}

/** Whether a full disk caused an error. Its message is never read, since a path or an agent's text may be part of that. */
export function isCausedByFullDisk(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  if (error instanceof DiskFull || hasCode(error, "ENOSPC", "EDQUOT")) return true;
  // Node 20 has no name for EDQUOT, and gives only its number.
  if ("errno" in error && error.errno === -constants.errno.EDQUOT) return true;
  return saysNoSpace(stderrOf(error)) || isCausedByFullDisk(error.cause);
}

function saysNoSpace(stderr: string): boolean {
  return SAYS_NO_SPACE.test(stderr.replace(ENDS_WITH_FOREIGN_TEXT, ""));
}
