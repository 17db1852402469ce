import { readFileSync, statfsSync } from "node:fs";
import { release } from "node:os";

const SHARED_MEMORY = "/dev/shm";
const NEEDED_BYTES = 2 * 2 ** 30;

/** A folder in memory in which tests can work, or null. Making and deleting files on a disk takes a tenth of their time. */
export const MEMORY_FOLDER = isUsable() ? SHARED_MEMORY : null;

function isUsable() {
  if (process.platform !== "linux") return false;

  // Before Linux 6.6, a sandbox cannot put an overlay on such a folder.
  if (release().localeCompare("6.6", "en", { numeric: true }) < 0) return false;

  const mounts = readFileSync("/proc/mounts", "utf8").split("\n");
  const mount = mounts.findLast((line) => line.includes(` ${SHARED_MEMORY} tmpfs `));
  if (!mount || mount.includes("noexec")) return false;

  const { bavail, bsize } = statfsSync(SHARED_MEMORY);
  return bavail * bsize >= NEEDED_BYTES;
}
