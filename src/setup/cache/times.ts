import { setTimeout as sleep } from "node:timers/promises";
import { timeRangeOf } from "../time-range.js";

const SECOND = 1000;

/**
 * Waits for the first whole second after a build, and returns that time, so that any later edit looks newer than the
 * build. Some tools count whole seconds: Python does not recompile a file that has the same size and second as before.
 */
export async function waitForSecondAfterBuild(
  folder: string,
  built: readonly string[],
  filesAt: number,
): Promise<number> {
  let newest = filesAt;
  for (const top of built) {
    const range = await timeRangeOf(folder, top, "mtimeMs");
    newest = Math.max(newest, range.newest);
  }
  const nextSecond = (Math.floor(newest / SECOND) + 1) * SECOND;

  // The wait is at most one second, since a build may have dated its output far in the future.
  const wait = Math.min(nextSecond - Date.now(), SECOND);
  if (wait > 0) await sleep(wait);
  return nextSecond;
}
