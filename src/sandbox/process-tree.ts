import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { digest } from "../contract/ticket.js";
import { orNull, ownIdentity, processStat } from "../system/identity.js";
import { signalIfAlive } from "../system/processes/process.js";
import { INSIDE_VARIABLE } from "./sandbox.js";

export interface Listed {
  pid: number;
  parent: number;
  /** Its `OFFSHOOT_INSIDE`, or empty. */
  mark: string;
}

/** The processes that have a mark, or this part of one, and all that descend from them or from `root`. */
export interface Tree {
  mark: string;
  root?: number;
}

const MARK = new RegExp(`(?:^|[\\0 ])${INSIDE_VARIABLE}=([\\w.-]+)`);

/** The part of a mark that all processes which work in a folder share. */
export function folderMark(folder: string): string {
  return digest(folder, 16);
}

/** A value of `OFFSHOOT_INSIDE` for one process and all that it starts. It names the folder, and the Offshoot that started it. */
export function newMark(folder: string): string {
  return `${folderMark(folder)}.${ownIdentity()}.${randomBytes(6).toString("hex")}`;
}

/** A process group is not enough to find them by, since claude gives each shell its own. */
export function membersOf({ mark, root }: Tree, all: readonly Listed[]): Set<number> {
  const members = new Set(all.filter((each) => each.pid === root || each.mark.includes(mark)).map(({ pid }) => pid));
  for (const member of members) for (const { pid, parent } of all) if (parent === member) members.add(pid);
  return members;
}

export function killTree(tree: Tree): void {
  if (process.platform === "win32") {
    const { root } = tree;
    if (root) orNull(() => execFileSync("taskkill", ["/pid", String(root), "/T", "/F"], { stdio: "ignore" }));
    return;
  }
  // Stopped first, so that none can fork or orphan a child between the listing and the kill.
  const doomed = new Set<number>();
  for (let known = -1; known !== doomed.size; ) {
    known = doomed.size;
    for (const pid of membersOf(tree, listProcesses())) {
      doomed.add(pid);
      signalIfAlive(pid, "SIGSTOP");
    }
  }
  for (const pid of doomed) signalIfAlive(pid, "SIGKILL");
}

/** Kills what an Offshoot that has died had started. Even a sandbox outlives it, if that had only half started. */
export function killOrphansOf(identity: string): void {
  killTree({ mark: `.${identity}.` });
}

export function listProcesses(): Listed[] {
  const markIn = (text: string | null): string => MARK.exec(text ?? "")?.[1] ?? "";
  if (process.platform !== "linux") {
    const table = execFileSync("/bin/ps", ["-axwwE", "-o", "pid=,ppid=,command="], { maxBuffer: 2 ** 28 }).toString();
    return table.split("\n").flatMap((line) => {
      const [pid, parent] = line.trim().split(/\s+/, 2).map(Number);
      return pid && parent ? [{ pid, parent, mark: markIn(line) }] : [];
    });
  }
  return readdirSync("/proc")
    .map(Number)
    .filter(Boolean)
    .map((pid) => ({
      pid,
      parent: Number(processStat(pid)?.[1]),
      mark: markIn(orNull(() => readFileSync(`/proc/${pid}/environ`, "latin1"))),
    }));
}
