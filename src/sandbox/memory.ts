import { readFileSync, statfsSync } from "node:fs";
import type { Reason } from "../contract/result.js";
import { byteSize } from "../contract/wording.js";
import { orNull } from "../system/identity.js";
import type { Command } from "../system/processes/process.js";
import { killTree, type Listed, listProcesses, membersOf, type Tree } from "./process-tree.js";

const SAMPLE_MS = 250;

interface Watched extends Tree {
  /** A file system in memory that these processes have to themselves. */
  ownTmpfs?(): string | null;
}

/** The limit that `max-memory` sets for one ticket. It is kept by sampling, since a cgroup would need root. */
export class MemoryLimit {
  private readonly controller = new AbortController();
  /** Aborts with a `Reason` when the limit is passed. */
  readonly signal = this.controller.signal;
  private readonly trees = new Set<Watched>();
  private timer: NodeJS.Timeout | undefined;

  /** 0 is no limit. */
  constructor(private readonly limitBytes: number) {}

  /** Counts these processes until the result is disposed of. */
  watch(tree: Watched): Disposable {
    this.trees.add(tree);
    if (this.limitBytes > 0) this.timer ??= setInterval(() => this.sample(), SAMPLE_MS).unref();
    return {
      [Symbol.dispose]: () => {
        this.trees.delete(tree);
        if (this.trees.size > 0) return;
        clearInterval(this.timer);
        this.timer = undefined;
      },
    };
  }

  private sample(): void {
    // The quick figure counts a page once for each process that shares it, so it can only prove that all is well.
    if (this.used(QUICK) <= this.limitBytes) return;
    const used = this.used(EXACT);
    if (used <= this.limitBytes) return;
    const message = `The ticket's processes used ${byteSize(used)} of memory, and were ended. Raise \`max-memory\` from ${byteSize(this.limitBytes)}, or run again to continue.`;
    this.controller.abort({ code: "out-of-memory", message } satisfies Reason);
    for (const tree of this.trees) killTree(tree);
  }

  private used(measure: Measure): number {
    let total = 0;
    for (const tree of this.trees) {
      const usages = [...membersOf(tree, recentProcesses())].map((pid) => usageOf(pid, measure) ?? usageOf(pid, QUICK));
      const sum = (part: keyof Usage): number => usages.reduce((bytes, usage) => bytes + (usage?.[part] ?? 0), 0);
      const tmpfs = orNull(() => tree.ownTmpfs?.());
      const files = tmpfs ? orNull(() => statfsSync(tmpfs)) : null;
      // A file there that is mapped counts as shared memory as well.
      total += sum("own") + Math.max(sum("shared"), files ? (files.blocks - files.bfree) * files.bsize : 0);
    }
    return total;
  }
}

/** Bytes that the kernel cannot simply drop, as it can the pages of a file. */
type Usage = { own: number; shared: number };
type Measure = { file: string; own: string[]; shared: string[] };

const QUICK: Measure = { file: "status", own: ["RssAnon", "VmSwap"], shared: ["RssShmem"] };
const EXACT: Measure = { file: "smaps_rollup", own: ["Pss_Anon", "SwapPss"], shared: ["Pss_Shmem"] };

function usageOf(pid: number, { file, own, shared }: Measure): Usage | null {
  const text = orNull(() => readFileSync(`/proc/${pid}/${file}`, "latin1")) ?? "";
  const fields = new Map([...text.matchAll(/^(\w+):\s+(\d+) kB$/gm)].map(([, name, size]) => [name, Number(size)]));
  const bytes = (names: string[]): number => names.reduce((sum, name) => sum + (fields.get(name) ?? 0) * 1024, 0);
  return fields.has(own[0]) ? { own: bytes(own), shared: bytes(shared) } : null;
}

let listing: { at: number; all: Listed[] } | undefined;

/** All tickets share one listing. */
function recentProcesses(): Listed[] {
  if (!listing || performance.now() - listing.at > SAMPLE_MS / 2)
    listing = { at: performance.now(), all: listProcesses() };
  return listing.all;
}

/** Tells the kernel to kill this command, and all that it starts, before Offshoot, which can then still save the work. */
export function firstToBeKilled(command: Command): Command {
  if (process.platform !== "linux") return command;
  const script = '{ echo 1000 > /proc/self/oom_score_adj; } 2> /dev/null; exec "$@"';
  return { ...command, file: "/bin/sh", args: ["-c", script, "sh", command.file, ...command.args] };
}
