import { readFileSync, statfsSync } from "node:fs";
import type { Reason } from "../contract/result.js";
import { formatBytes } from "../contract/wording.js";
import { tryOrNull } from "../system/identity.js";
import type { Command } from "../system/processes/process.js";
import { killTree, listProcesses, membersOf, type ProcessInfo, type ProcessTree } from "./process-tree.js";

const SAMPLE_INTERVAL_MS = 250;
const SIZE_LINE = /^(\w+):\s+(\d+) kB$/gm;

interface WatchedTree extends ProcessTree {
  /** Returns the path of an in-memory file system that only these processes use. Its files count as their memory. */
  ownTmpfs?(): string | null;
}

/** A process's memory in bytes. Cached pages of files do not count, because the kernel can simply drop them. */
interface Usage {
  own: number;
  shared: number;
}

/** A way to measure a process's memory: a file in /proc/PID, and the fields in it to add up. */
interface Measure {
  file: string;
  own: string[];
  shared: string[];
}

const QUICK: Measure = { file: "status", own: ["RssAnon", "VmSwap"], shared: ["RssShmem"] };
const EXACT: Measure = { file: "smaps_rollup", own: ["Pss_Anon", "SwapPss"], shared: ["Pss_Shmem"] };

/** Enforces the option `max-memory` for one ticket. It measures at intervals, because a cgroup would need root. */
export class MemoryLimit {
  private readonly controller = new AbortController();
  /** This signal aborts, with a `Reason`, when the ticket's processes use more memory than the limit allows. */
  readonly signal = this.controller.signal;
  private readonly trees = new Set<WatchedTree>();
  private timer: NodeJS.Timeout | undefined;

  /** A `limitBytes` of 0 means that there is no limit. */
  constructor(private readonly limitBytes: number) {}

  /** Counts the memory of these processes towards the limit, until the result is disposed of. */
  watch(tree: WatchedTree): Disposable {
    this.trees.add(tree);
    if (this.limitBytes > 0) this.timer ??= setInterval(() => this.enforce(), SAMPLE_INTERVAL_MS).unref();

    return { [Symbol.dispose]: () => this.unwatch(tree) };
  }

  private unwatch(tree: WatchedTree): void {
    this.trees.delete(tree);
    if (this.trees.size > 0) return;

    clearInterval(this.timer);
    this.timer = undefined;
  }

  private enforce(): void {
    // The quick measure counts a memory page once for each process that shares it, so it is never too low. The slow,
    // exact measure is needed only if the quick one is over the limit.
    if (this.usedBytes(QUICK) <= this.limitBytes) return;

    const used = this.usedBytes(EXACT);
    if (used <= this.limitBytes) return;

    const message = `The ticket's processes used ${formatBytes(used)} of memory, so Offshoot killed them. Raise \`max-memory\` from ${formatBytes(this.limitBytes)}, or run again to continue.`;
    this.controller.abort({ code: "out-of-memory", message } satisfies Reason);
    for (const tree of this.trees) killTree(tree);
  }

  private usedBytes(measure: Measure): number {
    let total = 0;
    for (const tree of this.trees) total += bytesUsedByTree(tree, measure);
    return total;
  }
}

function bytesUsedByTree(tree: WatchedTree, measure: Measure): number {
  let own = 0;
  let shared = 0;
  for (const pid of membersOf(tree, recentProcesses())) {
    const usage = usageOf(pid, measure) ?? usageOf(pid, QUICK);
    own += usage?.own ?? 0;
    shared += usage?.shared ?? 0;
  }

  // A file in /dev/shm that a process has mapped is in both figures: its shared memory and the size of /dev/shm. Taking
  // the larger of the two avoids counting that file twice.
  return own + Math.max(shared, bytesInTmpfs(tree));
}

function bytesInTmpfs(tree: WatchedTree): number {
  const path = tryOrNull(() => tree.ownTmpfs?.());
  if (!path) return 0;

  const stats = tryOrNull(() => statfsSync(path));
  if (!stats) return 0;
  return (stats.blocks - stats.bfree) * stats.bsize;
}

/**
 * Reads how much memory a process uses. Returns null if the process has gone, or if its file in
 * /proc lacks the figures.
 */
function usageOf(pid: number, { file, own, shared }: Measure): Usage | null {
  const text = tryOrNull(() => readFileSync(`/proc/${pid}/${file}`, "latin1")) ?? "";

  const bytesByField = new Map<string | undefined, number>();
  for (const [, field, kilobytes] of text.matchAll(SIZE_LINE)) bytesByField.set(field, Number(kilobytes) * 1024);
  if (!bytesByField.has(own[0])) return null;

  const sumOf = (fields: string[]): number => fields.reduce((sum, field) => sum + (bytesByField.get(field) ?? 0), 0);
  return { own: sumOf(own), shared: sumOf(shared) };
}

let cachedListing: { takenAt: number; processes: ProcessInfo[] } | undefined;

/** Lists the machine's processes. The list is cached for a moment, so that all tickets can share it. */
function recentProcesses(): ProcessInfo[] {
  if (!cachedListing || performance.now() - cachedListing.takenAt > SAMPLE_INTERVAL_MS / 2) {
    cachedListing = { takenAt: performance.now(), processes: listProcesses() };
  }
  return cachedListing.processes;
}

/**
 * Wraps a command so that, if the machine runs out of memory, the kernel kills the command and its children before
 * Offshoot. Offshoot can then still save the work.
 */
export function withHighOomScore(command: Command): Command {
  if (process.platform !== "linux") return command;

  const script = '{ echo 1000 > /proc/self/oom_score_adj; } 2> /dev/null; exec "$@"';
  return { ...command, file: "/bin/sh", args: ["-c", script, "sh", command.file, ...command.args] };
}
