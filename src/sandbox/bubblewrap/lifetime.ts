import type { ChildProcess } from "node:child_process";
import { statSync } from "node:fs";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { processStat } from "../../system/identity.js";
import { pidIfRunning, type Running, signalIfAlive, supervise } from "../../system/processes/process.js";
import type { MemoryLimit } from "../memory.js";
import { killTree } from "../process-tree.js";

/** Supervises a bwrap that was started with `--info-fd 3`, and whose processes have this mark. */
export function superviseBwrap(
  child: ChildProcess,
  mark: string,
  memory: MemoryLimit | undefined,
  afterExit: () => Promise<void>,
): Running {
  let info = "";
  const infoPipe = child.stdio[3] as Readable | null;
  infoPipe?.on("data", (chunk) => {
    info += chunk;
  });
  // A signal to bwrap does not reach inside. The first process there leads the group, and is the last to die.
  const firstInside = (): number => Number(/"child-pid": *(\d+)\D/.exec(info)?.[1]);
  const signal = (name: NodeJS.Signals): void => {
    const first = firstInside();
    if (first) signalIfAlive(name === "SIGKILL" ? first : -first, name);
    // It has yet to name its child, which would wait for ever if bwrap alone were killed.
    else killTree({ mark, root: pidIfRunning(child) });
  };
  const watched = memory?.watch({ mark, ownTmpfs: () => ownTmpfsOf(firstInside()) });
  return supervise(child, signal, async () => {
    watched?.[Symbol.dispose]();
    // Somebody else killed bwrap, perhaps before its child was bound to die with it.
    if (child.signalCode) killTree({ mark });
    await untilGone(firstInside());
    infoPipe?.destroy();
    await afterExit();
  });
}

/** Null until the sandbox has its own, since the process still sees the host's. */
function ownTmpfsOf(pid: number): string | null {
  const path = `/proc/${pid}/root/dev/shm`;
  return statSync(path).dev === statSync("/dev/shm", { throwIfNoEntry: false })?.dev ? null : path;
}

/** bwrap exits a moment before the processes inside have died, and until then they can still write. */
async function untilGone(pid: number): Promise<void> {
  for (let tries = 0; tries < 500 && (processStat(pid)?.[0] ?? "Z") !== "Z"; tries++) await sleep(2);
}
