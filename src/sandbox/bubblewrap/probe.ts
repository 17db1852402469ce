import which from "which";
import { UsageError } from "../../contract/errors.js";
import { type Env, safePath } from "../../contract/host.js";
import { readIfPresent } from "../../system/files.js";
import { type Captured, capture, launchOnHost } from "../../system/processes/process.js";
import type { SandboxRequest } from "../sandbox.js";

// The processes inside die with the sandbox only if it has both `--die-with-parent` and `--unshare-pid`. The second of
// these is included in `--unshare-all`.
const LIFETIME_FLAGS = ["--die-with-parent", "--new-session"];
const NO_CAPABILITIES_FLAGS = ["--cap-drop", "ALL"];
export const NAMESPACE_FLAGS = ["--unshare-all", "--unshare-user", ...LIFETIME_FLAGS, ...NO_CAPABILITIES_FLAGS];

// The agent runs as an ordinary user, because claude refuses to skip its permission prompts when it runs as root.
export const AGENT_USER_FLAGS = ["--uid", "1000", "--gid", "1000"];

export const PROBE_LIMIT = { limitMs: 60_000 };

const APPARMOR_SETTING = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";
const APPARMOR_ERRORS = /uid map: Permission denied|RTM_NEWADDR/;

/** Says whether a sandbox can start. `cause` tells the user why not, and what to do about it. */
type ProbeResult =
  | { kind: "ready"; bwrap: string }
  | { kind: "not-linux" | "not-installed"; cause: string }
  | { kind: "apparmor" | "blocked"; bwrap: string; cause: string };

/** The paths of the bwrap programs that have started a sandbox successfully. A process does not test those again. */
const workingBwraps = new Set<string>();

/** Returns the path of a bwrap that works. Throws a `UsageError` if this machine cannot start a sandbox. */
export async function requireBubblewrap({ host, prepareSandbox }: SandboxRequest): Promise<string> {
  let probe = await probeSandbox(host.env);
  if (probe.kind !== "ready" && prepareSandbox) {
    await prepareSandbox();
    probe = await probeSandbox(host.env);
  }
  if (probe.kind === "ready") return probe.bwrap;

  throw new UsageError(
    `The sandbox cannot start: ${probe.cause} Alternatively, run the agent unconfined with \`isolation: none\` (--isolation none).`,
  );
}

/** Finds out whether a sandbox can start, by starting one. */
export async function probeSandbox(env: Env, platform: string = process.platform): Promise<ProbeResult> {
  if (platform !== "linux") {
    return { kind: "not-linux", cause: `bubblewrap needs Linux, and this system is ${platform}. Use a Linux machine.` };
  }

  const bwrap = await which("bwrap", { path: safePath(env), nothrow: true });
  if (!bwrap) {
    const cause = "bubblewrap is not installed. Install it (sudo apt-get install bubblewrap).";
    return { kind: "not-installed", cause };
  }
  if (workingBwraps.has(bwrap)) return { kind: "ready", bwrap };

  const { code, stderr } = await startEmptySandbox(bwrap);
  if (code !== 0) return diagnoseFailure(bwrap, stderr);

  workingBwraps.add(bwrap);
  return { kind: "ready", bwrap };
}

async function startEmptySandbox(bwrap: string): Promise<Captured> {
  const mounts = ["--ro-bind", "/", "/", "--proc", "/proc", "--dev", "/dev"];
  const args = [...NAMESPACE_FLAGS, ...AGENT_USER_FLAGS, ...mounts, "/bin/sh", "-c", ":"];

  const launch = launchOnHost("/", {});
  return capture(await launch({ file: bwrap, args }), PROBE_LIMIT);
}

async function diagnoseFailure(bwrap: string, stderr: string): Promise<ProbeResult> {
  const appArmorSetting = await readIfPresent(APPARMOR_SETTING).catch(() => null);
  if (appArmorSetting?.trim() === "1" || APPARMOR_ERRORS.test(stderr)) {
    const cause = `AppArmor keeps bubblewrap from user namespaces (${stderr}). Give bwrap an AppArmor profile that allows \`userns\`, as docs/troubleshooting.md shows.`;
    return { kind: "apparmor", bwrap, cause };
  }

  return { kind: "blocked", bwrap, cause: `bubblewrap failed (${stderr}). Allow user namespaces on this machine.` };
}
