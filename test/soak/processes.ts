import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { tryOrNull } from "../../src/system/identity.js";
import { signalIfAlive } from "../../src/system/processes/process.js";

const GRACE_MS = 1000;

const readProc = (path) => tryOrNull(() => readFileSync(`/proc/${path}`, "utf8")) ?? "";
const commandOf = (pid) => readProc(`${pid}/cmdline`).replaceAll("\0", " ");

function childrenOf(pid) {
  const threads = tryOrNull(() => readdirSync(`/proc/${pid}/task`)) ?? [];
  return threads.flatMap((thread) => readProc(`${pid}/task/${thread}/children`).match(/\d+/g) ?? []).map(Number);
}

/** Stops each process before it lists its children, so that none can start another unseen. */
function freezeTree(pid) {
  // The far end of a push stands for a server, which does not die with its client.
  if (/^(\S*sh -c )?\S*git[- ]receive-pack /.test(commandOf(pid))) return [];
  signalIfAlive(pid, "SIGSTOP");
  return [pid, ...childrenOf(pid).flatMap(freezeTree)];
}

/** Kills a process and its descendants at one stroke, as the end of a container does. */
export function killTree(pid) {
  for (const each of freezeTree(pid)) signalIfAlive(each, "SIGKILL");
}

function processesUsing(folder) {
  const placesOf = (pid) => `${commandOf(pid)} ${tryOrNull(() => readlinkSync(`/proc/${pid}/cwd`))}/`;
  const all = readdirSync("/proc").map(Number).filter(Boolean);
  return all.filter((pid) => placesOf(pid).includes(`${folder}/`));
}

/**
 * Ends the processes that still use a seed's folder after a moment's grace, and returns their commands.
 * The soak has a process namespace to itself, so every process that it can see is one that it started.
 */
export async function endOrphans(folder) {
  const deadline = performance.now() + GRACE_MS;
  while (processesUsing(folder).length > 0 && performance.now() < deadline) await sleep(50);
  const orphans = processesUsing(folder);
  const commands = orphans.map(commandOf);
  for (const pid of orphans) killTree(pid);
  return commands;
}
