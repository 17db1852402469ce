import { setTimeout as sleep } from "node:timers/promises";
import { timeRangeOf } from "../time-range.js";

const SECOND = 1000;

/**
 * Gives the start of the first second after a build, and waits for it, so that any later edit looks newer too.
 * Some tools count whole seconds: Python takes a file of the same size and second for the one that it has compiled.
 */
export async function waitUntilNewer(folder: string, built: readonly string[], filesAt: number): Promise<number> {
  let newest = filesAt;
  for (const top of built) {
    const range = await timeRangeOf(folder, top, "mtimeMs");
    newest = Math.max(newest, range.newest);
  }
  const nextSecond = (Math.floor(newest / SECOND) + 1) * SECOND;

  // A build may have dated its output far ahead.
  const wait = Math.min(nextSecond - Date.now(), SECOND);
  if (wait > 0) await sleep(wait);
  return nextSecond;
}
