import which from "which";
import { UsageError } from "../../contract/errors.js";
import { type Env, safePath } from "../../contract/host.js";
import { readIfPresent } from "../../system/files.js";
import { capture, launchOnHost } from "../../system/processes/process.js";
import type { SandboxRequest } from "../sandbox.js";

const NO_CAPABILITIES = ["--cap-drop", "ALL"];
// Every child dies with the sandbox only under both `--unshare-pid`, which is among all, and `--die-with-parent`.
const LIFETIME = ["--die-with-parent", "--new-session"];
export const NAMESPACE_FLAGS = ["--unshare-all", "--unshare-user", ...LIFETIME, ...NO_CAPABILITIES];

// claude refuses to bypass its permission prompts as root.
export const AS_AGENT = ["--uid", "1000", "--gid", "1000"];

export const PROBE_LIMIT = { limitMs: 60_000 };

export type Probe =
  | { kind: "ready"; bwrap: string }
  | { kind: "not-linux" | "not-installed"; cause: string }
  | { kind: "apparmor" | "blocked"; bwrap: string; cause: string };

/** The paths of the bwraps that have started a sandbox. A process tries each once, however many commands it runs. */
const working = new Set<string>();

/** Finds out whether a sandbox can start, by starting one. */
export async function probeSandbox(env: Env, platform: string = process.platform): Promise<Probe> {
  if (platform !== "linux") return { kind: "not-linux", cause: `it needs Linux, and this is ${platform}. Use Linux` };
  const bwrap = await which("bwrap", { path: safePath(env), nothrow: true });
  const notInstalled = "bubblewrap is not installed. Install it (sudo apt-get install bubblewrap)";
  if (!bwrap) return { kind: "not-installed", cause: notInstalled };
  if (working.has(bwrap)) return { kind: "ready", bwrap };

  const mounts = ["--ro-bind", "/", "/", "--proc", "/proc", "--dev", "/dev"];
  const args = [...NAMESPACE_FLAGS, ...AS_AGENT, ...mounts, "/bin/sh", "-c", ":"];
  const { code, stderr } = await capture(await launchOnHost("/", {})({ file: bwrap, args }), PROBE_LIMIT);
  if (code === 0) {
    working.add(bwrap);
    return { kind: "ready", bwrap };
  }

  const restriction = await readIfPresent("/proc/sys/kernel/apparmor_restrict_unprivileged_userns").catch(() => null);
  if (restriction?.trim() === "1" || /uid map: Permission denied|RTM_NEWADDR/.test(stderr)) {
    const advice = "Give bwrap an AppArmor profile with userns (see docs/troubleshooting.md)";
    return { kind: "apparmor", bwrap, cause: `AppArmor keeps bubblewrap from user namespaces (${stderr}). ${advice}` };
  }
  return { kind: "blocked", bwrap, cause: `bubblewrap failed (${stderr}). Allow user namespaces on this machine` };
}

/** The path of a bwrap that works. */
export async function requireBubblewrap({ host, prepareSandbox }: SandboxRequest): Promise<string> {
  let probe = await probeSandbox(host.env);
  if (probe.kind !== "ready" && prepareSandbox) probe = await prepareSandbox().then(() => probeSandbox(host.env));
  if (probe.kind === "ready") return probe.bwrap;
  const otherwise = "run the agent unconfined with `isolation: none` (--isolation none)";
  throw new UsageError(`The sandbox cannot start: ${probe.cause}, or ${otherwise}.`);
}
