import which from "which";
import { type Env, safePath } from "../../contract/host.js";
import { readIfPresent } from "../../system/files.js";
import { capture, launchOnHost } from "../../system/process.js";
import { AS_AGENT, NAMESPACE_FLAGS } from "./bubblewrap.js";

export type Probe =
  | { kind: "ready"; bwrap: string }
  | { kind: "not-linux" | "not-installed"; cause: string }
  | { kind: "apparmor" | "blocked"; bwrap: string; cause: string };

/** Finds out whether a sandbox can start, by starting one. */
export async function probeSandbox(env: Env, platform: string = process.platform): Promise<Probe> {
  if (platform !== "linux") return { kind: "not-linux", cause: `it needs Linux, and this is ${platform}. Use Linux` };
  const bwrap = await which("bwrap", { path: safePath(env), nothrow: true });
  if (!bwrap) {
    return {
      kind: "not-installed",
      cause: "bubblewrap is not installed. Install it (sudo apt-get install bubblewrap)",
    };
  }
  const args = [
    ...NAMESPACE_FLAGS,
    ...AS_AGENT,
    "--ro-bind",
    "/",
    "/",
    "--proc",
    "/proc",
    "--dev",
    "/dev",
    "/bin/sh",
    "-c",
    ":",
  ];
  const { code, stderr } = await capture(await launchOnHost("/", {})({ file: bwrap, args }));
  if (code === 0) return { kind: "ready", bwrap };

  const restriction = await readIfPresent("/proc/sys/kernel/apparmor_restrict_unprivileged_userns").catch(() => null);
  if (restriction?.trim() === "1" || /uid map: Permission denied|RTM_NEWADDR/.test(stderr)) {
    const cure = "Give bwrap an AppArmor profile with userns (see docs/troubleshooting.md)";
    return { kind: "apparmor", bwrap, cause: `AppArmor keeps bubblewrap from user namespaces (${stderr}). ${cure}` };
  }
  return { kind: "blocked", bwrap, cause: `bubblewrap failed (${stderr}). Allow user namespaces on this machine` };
}

export function noSandboxMessage(cause: string): string {
  return `The sandbox cannot start: ${cause}, or run the agent unconfined with isolation: none (--isolation none).`;
}
