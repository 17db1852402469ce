// A process's identity has the form MACHINE-PID-STARTTIME. Locks and scratch folders record their owner's identity,
// so that another process can tell whether the owner is still running.

import { readFileSync, readlinkSync, realpathSync } from "node:fs";
import { hostname } from "node:os";
import { resolve } from "node:path";
import { hasErrorCode } from "../contract/errors.js";
import { shortSha256 } from "../contract/ticket.js";

// This stands for a process's start time on a system without /proc, such as macOS, where that time cannot be read.
const UNKNOWN_START_TIME = "0";

// These are positions in /proc/PID/stat, counted from the field after the command's name.
const STAT_FIELD = { state: 0, parent: 1, startTime: 19 };
const ZOMBIE_STATE = "Z";

let cachedIdentity: string | undefined;

/**
 * Returns a string that identifies this process, of the form MACHINE-PID-STARTTIME. It is safe in a file name, and a
 * later process with the same pid gets a different one.
 */
export function ownIdentity(): string {
  if (cachedIdentity === undefined) {
    const pidNamespace = tryOrNull(() => readlinkSync("/proc/self/ns/pid")) ?? "";
    const machine = shortSha256(hostname() + pidNamespace, 8);
    const startTime = startTimeOf(process.pid) ?? UNKNOWN_START_TIME;
    cachedIdentity = `${machine}-${process.pid}-${startTime}`;
  }
  return cachedIdentity;
}

/** Says whether the process with this identity still runs. That is "unknown" on another machine or container. */
export function livenessOf(identity: string): "alive" | "dead" | "unknown" {
  const [machine, , startTime] = identity.split("-");
  const [ownMachine] = ownIdentity().split("-");
  const pid = pidOf(identity);
  if (machine !== ownMachine || !pid) return "unknown";

  if (startTime === UNKNOWN_START_TIME) return pidExists(pid) ? "alive" : "dead";
  return startTimeOf(pid) === startTime ? "alive" : "dead";
}

export function pidOf(identity: string): number {
  return Number(identity.split("-")[1]);
}

function pidExists(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return !hasErrorCode(error, "ESRCH");
  }
}

interface ProcessStat {
  isZombie: boolean;
  parent: number;
  startTime: string | null;
}

/** Reads `/proc/PID/stat`. Returns null if the process has gone, or if the system has no `/proc`. */
export function readProcessStat(pid: number): ProcessStat | null {
  const text = tryOrNull(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  if (text === null) return null;

  // The command's name is in parentheses, and may itself contain spaces and parentheses.
  const fields = text.slice(text.lastIndexOf(")") + 2).split(" ");
  return {
    isZombie: fields[STAT_FIELD.state] === ZOMBIE_STATE,
    parent: Number(fields[STAT_FIELD.parent]),
    startTime: fields[STAT_FIELD.startTime] ?? null,
  };
}

function startTimeOf(pid: number): string | null {
  const stat = readProcessStat(pid);
  if (!stat || stat.isZombie) return null;
  return stat.startTime;
}

/** Calls `read`, and returns null if it throws. Use it where failure is normal, as with a dangling link on PATH. */
export function tryOrNull<T>(read: () => T): T | null {
  try {
    return read();
  } catch {
    return null;
  }
}

/** Returns the folder in which Offshoot itself is installed. */
export function ownPackageDir(): string {
  // npm starts the command through a symbolic link to the entry point.
  const entryPoint = realpathSync(process.argv[1] ?? ".");

  // Both entry points, dist/cli/index.js and dist/action/index.js, are two folders below the top of the package.
  return resolve(entryPoint, "../../..");
}
