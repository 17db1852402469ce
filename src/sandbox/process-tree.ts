// Offshoot finds the processes that it started by a mark: the value of the variable OFFSHOOT_INSIDE, which children
// inherit. A process group would not be enough, because claude puts each of its shells in a group of its own.

import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { shortSha256 } from "../contract/ticket.js";
import { ownIdentity, readProcessStat, tryOrNull } from "../system/identity.js";
import { signalIfAlive } from "../system/processes/process.js";
import { INSIDE_VARIABLE } from "./sandbox.js";

const MARK_IN_ENVIRONMENT = new RegExp(`(?:^|[\\0 ])${INSIDE_VARIABLE}=([\\w.-]+)`);
const MAX_PS_OUTPUT_BYTES = 256 * 1024 * 1024;

export interface ProcessInfo {
  pid: number;
  parent: number;
  /** The value of OFFSHOOT_INSIDE in the process's environment, or "" if it has none. */
  mark: string;
}

/**
 * Selects the process `root`, every process whose variable OFFSHOOT_INSIDE contains `mark`, and all
 * of their descendants.
 */
export interface ProcessTree {
  mark: string;
  root?: number;
}

/**
 * Creates a unique value for the variable OFFSHOOT_INSIDE, by which a command and its children can later be found and
 * killed. It identifies the working folder and this Offshoot process.
 */
export function newMark(folder: string): string {
  return `${folderMark(folder)}.${ownIdentity()}.${randomBytes(6).toString("hex")}`;
}

/** Returns the part of OFFSHOOT_INSIDE that is the same for all processes which work in one folder. */
export function folderMark(folder: string): string {
  return shortSha256(folder, 16);
}

/** Picks out the pids of the processes that carry `mark` in OFFSHOOT_INSIDE or are `root`, and of their descendants. */
export function membersOf({ mark, root }: ProcessTree, processes: readonly ProcessInfo[]): Set<number> {
  const selected = processes.filter((each) => each.pid === root || each.mark.includes(mark));
  const members = new Set(selected.map(({ pid }) => pid));

  // A loop over a set also visits what is added meanwhile, so this finds descendants at every depth.
  for (const member of members) {
    for (const { pid, parent } of processes) {
      if (parent === member) members.add(pid);
    }
  }
  return members;
}

export function killTree(tree: ProcessTree): void {
  if (process.platform === "win32") {
    const { root } = tree;
    if (root) tryOrNull(() => execFileSync("taskkill", ["/pid", String(root), "/T", "/F"], { stdio: "ignore" }));
    return;
  }

  // The processes are suspended first, so that none can fork or orphan a child between being listed and being killed.
  for (const pid of suspendTree(tree)) signalIfAlive(pid, "SIGKILL");
}

/** Sends SIGSTOP to the processes of a tree until no new one turns up, and returns their pids. */
function suspendTree(tree: ProcessTree): Set<number> {
  const suspended = new Set<number>();

  while (true) {
    const countBefore = suspended.size;
    for (const pid of membersOf(tree, listProcesses())) {
      suspended.add(pid);
      signalIfAlive(pid, "SIGSTOP");
    }
    if (suspended.size === countBefore) return suspended;
  }
}

/** Kills the processes that a dead Offshoot process left. Even a sandbox can survive, if it was still starting up. */
export function killOrphansOf(identity: string): void {
  killTree({ mark: `.${identity}.` });
}

export function listProcesses(): ProcessInfo[] {
  if (process.platform === "linux") return listFromProc();
  return listWithPs();
}

function listFromProc(): ProcessInfo[] {
  const pids = readdirSync("/proc").map(Number).filter(Boolean);

  return pids.map((pid) => {
    const parent = readProcessStat(pid)?.parent ?? Number.NaN;
    const environment = tryOrNull(() => readFileSync(`/proc/${pid}/environ`, "latin1")) ?? "";
    return { pid, parent, mark: markIn(environment) };
  });
}

function listWithPs(): ProcessInfo[] {
  // With -E, ps prints each process's environment after its command.
  const args = ["-axwwE", "-o", "pid=,ppid=,command="];
  const table = execFileSync("/bin/ps", args, { maxBuffer: MAX_PS_OUTPUT_BYTES }).toString();

  const processes: ProcessInfo[] = [];
  for (const line of table.split("\n")) {
    const [pid, parent] = line.trim().split(/\s+/, 2).map(Number);
    if (pid && parent) processes.push({ pid, parent, mark: markIn(line) });
  }
  return processes;
}

function markIn(environment: string): string {
  return MARK_IN_ENVIRONMENT.exec(environment)?.[1] ?? "";
}
