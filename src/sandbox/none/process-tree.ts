import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { digest } from "../../contract/ticket.js";
import { orNull, processStat } from "../../system/identity.js";
import { signalIfAlive } from "../../system/process.js";
import { INSIDE_VARIABLE } from "../sandbox.js";

interface Listed {
  pid: number;
  parent: number;
  isMarked: boolean;
}

/** What the marks of all processes that work in a folder start with. */
export function folderMark(folder: string): string {
  return digest(folder, 16);
}

/** A value of `OFFSHOOT_INSIDE` for one process and all that it starts. */
export function newMark(folder: string): string {
  return `${folderMark(folder)}.${randomBytes(6).toString("hex")}`;
}

/**
 * Kills what was started without a sandbox. A process group is not enough, since claude gives each
 * shell its own: processes are found by the mark in their environment, and by descent from one that has it.
 */
export function killTree(mark: string, root?: number): void {
  if (process.platform === "win32") {
    if (root) orNull(() => execFileSync("taskkill", ["/pid", String(root), "/T", "/F"], { stdio: "ignore" }));
    return;
  }
  // Stopped first, so that none can fork or orphan a child between the listing and the kill.
  const doomed = new Set<number>();
  for (let known = -1; known !== doomed.size; ) {
    known = doomed.size;
    for (const { pid, parent, isMarked } of listProcesses(`${INSIDE_VARIABLE}=${mark}`)) {
      if (doomed.has(pid) || !(isMarked || pid === root || doomed.has(parent))) continue;
      doomed.add(pid);
      signalIfAlive(pid, "SIGSTOP");
    }
  }
  for (const pid of doomed) signalIfAlive(pid, "SIGKILL");
}

function listProcesses(mark: string): Listed[] {
  if (process.platform !== "linux") {
    const table = execFileSync("/bin/ps", ["-axwwE", "-o", "pid=,ppid=,command="], { maxBuffer: 2 ** 28 }).toString();
    return table.split("\n").flatMap((line) => {
      const [pid, parent] = line.trim().split(/\s+/, 2).map(Number);
      return pid && parent ? [{ pid, parent, isMarked: line.includes(mark) }] : [];
    });
  }
  return readdirSync("/proc")
    .map(Number)
    .filter(Boolean)
    .map((pid) => ({
      pid,
      parent: Number(processStat(pid)?.[1]),
      isMarked: orNull(() => readFileSync(`/proc/${pid}/environ`).includes(mark)) ?? false,
    }));
}
