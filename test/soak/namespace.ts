import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { join } from "node:path";
import { SYSTEM_PATH } from "../support/programs.js";

/**
 * Runs a script as the root of new namespaces. There it may mount a tmpfs, its only network is loopback, and the only
 * processes that it can see or signal are its own. Its scratch folder is in memory. Returns its exit code.
 */
export async function runIsolated(script, args) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "offshoot-soak-")));
  const namespaces = ["--unshare-user", "--unshare-net", "--unshare-pid", "--die-with-parent"];
  const asRoot = ["--uid", "0", "--gid", "0", "--cap-add", "ALL"];
  const mounts = ["--dev-bind", "/", "/", "--tmpfs", scratch];
  // bwrap's own --proc covers parts of /proc, and Offshoot's sandboxes could then not mount theirs.
  const withProc = ["sh", "-c", 'mount -t proc proc /proc && exec "$@"', "sh"];
  const node = [process.execPath, "--import", import.meta.resolve("tsx"), script, ...args];
  // Ctrl-C would kill bwrap and all inside it. So it is detached, and the end of its input asks the script to stop.
  const child = spawn("bwrap", [...namespaces, ...asRoot, ...mounts, ...withProc, ...node], {
    env: { PATH: SYSTEM_PATH, TMPDIR: scratch },
    stdio: ["pipe", "inherit", "inherit"],
    detached: true,
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => child.stdin.end());
  try {
    const [code] = await once(child, "exit");
    return code ?? 1;
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** For the script that `runIsolated` runs: its scratch folder, and a signal that aborts when it is asked to stop. */
export function insideNamespace() {
  if (Object.keys(networkInterfaces()).join() !== "lo" || process.ppid !== 1)
    throw new Error("This must run in the soak's own namespaces. Start it with npm run soak.");
  const controller = new AbortController();
  process.stdin.on("end", () => controller.abort()).resume();
  process.stdin.unref();
  return { scratch: tmpdir(), stop: controller.signal };
}

/** Returns the function that unmounts it. */
export function mountTmpfs(folder, megabytes) {
  mkdirSync(folder, { recursive: true });
  execFileSync("mount", ["-t", "tmpfs", "-o", `size=${megabytes}m,mode=755`, "soak", folder]);
  return () => execFileSync("umount", ["--lazy", folder]);
}
