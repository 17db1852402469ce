import { readFileSync, readlinkSync, realpathSync } from "node:fs";
import { hostname } from "node:os";
import { resolve } from "node:path";
import { hasCode } from "../contract/errors.js";
import { digest } from "../contract/ticket.js";

let own: string | undefined;

/** Names this process in a way that is safe in a file name, and that a later process with its id does not share. */
export function ownIdentity(): string {
  own ??= [
    digest(hostname() + (orNull(() => readlinkSync("/proc/self/ns/pid")) ?? ""), 8),
    process.pid,
    startTime(process.pid) ?? 0,
  ].join("-");
  return own;
}

/** "unknown" for a process on another machine or in another container. */
export function livenessOf(identity: string): "alive" | "dead" | "unknown" {
  const [itsMachine, pid, started] = identity.split("-");
  if (itsMachine !== ownIdentity().split("-")[0] || !Number(pid)) return "unknown";
  if (started !== "0") return startTime(Number(pid)) === started ? "alive" : "dead";
  try {
    process.kill(Number(pid), 0);
    return "alive";
  } catch (error) {
    return hasCode(error, "ESRCH") ? "dead" : "alive";
  }
}

export function pidOf(identity: string): number {
  return Number(identity.split("-")[1]);
}

/** The fields of `/proc/PID/stat` that follow the command's name: state, parent, and so on. */
export function processStat(pid: number): string[] | null {
  const stat = orNull(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  return stat === null ? null : stat.slice(stat.lastIndexOf(")") + 2).split(" ");
}

function startTime(pid: number): string | null {
  const stat = processStat(pid);
  return stat && stat[0] !== "Z" ? (stat[19] ?? null) : null;
}

/** For what may well be unreadable: `/proc` of a process that has gone, or a dangling link on PATH. */
export function orNull<T>(read: () => T): T | null {
  try {
    return read();
  } catch {
    return null;
  }
}

/** Both entry points are two folders below the top of the package, and npm starts the command through a link. */
export function ownPackageDir(): string {
  return resolve(realpathSync(process.argv[1] ?? "."), "../../..");
}
