import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "@actions/core";
import { exec } from "@actions/exec";
import { messageOf } from "../contract/errors.js";
import { type Env, pickEnv } from "../contract/host.js";
import { formatDuration } from "../contract/wording.js";
import { probeSandbox } from "../sandbox/bubblewrap/probe.js";
import { waitUnlessAborted } from "../system/abort.js";
import { tempFolder } from "../system/scratch.js";
import { waitLimit } from "../system/shutdown.js";
import { openRunner } from "./inputs.js";

const USER_NAMESPACE_RESTRICTION = "kernel.apparmor_restrict_unprivileged_userns";
const COMMAND_TIMEOUT_MS = 10 * 60_000;
const RESTRICTION_LIFTED_STATE = "lifted-restriction";
const APT_GET = ["apt-get", "--quiet", "--yes", "--option", "DPkg::Lock::Timeout=120"];

/**
 * Makes the sandbox work on the runner. GitHub's Ubuntu images have no bubblewrap,
 * and since 24.04 AppArmor keeps bubblewrap from making user namespaces.
 */
export async function prepareRunner(env: Env): Promise<void> {
  let probe = await probeSandbox(env);
  if (probe.kind === "not-installed") {
    await installBubblewrap(env);
    probe = await probeSandbox(env);
  }

  if (probe.kind === "apparmor") await allowUserNamespaces(env, probe.bwrap);
}

/** Turns AppArmor's restriction on user namespaces back on, if the main step turned it off. */
export async function restoreRunner(): Promise<void> {
  if (!core.getState(RESTRICTION_LIFTED_STATE)) return;

  const { host } = await openRunner();
  await runAsRoot(host.env, ["sysctl", "--write", `${USER_NAMESPACE_RESTRICTION}=1`]);
}

async function installBubblewrap(env: Env): Promise<void> {
  const install = [...APT_GET, "install", "--no-install-recommends", "bubblewrap"];

  // `apt-get update` is slow, and the runner's package lists are usually fresh enough, so it runs only if the install
  // fails.
  if (await runAsRoot(env, install)) return;

  const isUpdated = await runAsRoot(env, [...APT_GET, "update"]);
  if (isUpdated) await runAsRoot(env, install);
}

async function allowUserNamespaces(env: Env, bwrap: string): Promise<void> {
  // The narrowest fix is tried first: an AppArmor profile that lets only bwrap make user namespaces. It lasts until the
  // next reboot.
  const profile = `abi <abi/4.0>,\nprofile offshoot-bwrap ${JSON.stringify(bwrap)} flags=(unconfined) {\n  userns,\n}\n`;
  await using temp = await tempFolder(env.RUNNER_TEMP || tmpdir());
  const profileFile = join(temp.path, "offshoot-bwrap");
  await writeFile(profileFile, profile);
  await runAsRoot(env, ["apparmor_parser", "--replace", profileFile]);

  const probe = await probeSandbox(env);
  if (probe.kind !== "apparmor") return;

  // The AppArmor profile did not make the sandbox work. So user namespaces are allowed for every program, until the
  // Action's post step restricts them again.
  const isLifted = await runAsRoot(env, ["sysctl", "--write", `${USER_NAMESPACE_RESTRICTION}=0`]);
  if (isLifted) core.saveState(RESTRICTION_LIFTED_STATE, "true");
}

/**
 * Runs a command as root, and returns whether it succeeded. Never give the command standard input:
 * @actions/exec crashes this process if a command ends before its input has been written.
 */
async function runAsRoot(env: Env, command: string[]): Promise<boolean> {
  const isRoot = process.getuid?.() === 0;
  const [file = "", ...args] = isRoot ? command : ["sudo", "--non-interactive", ...command];
  const options = {
    ignoreReturnCode: true,
    env: { ...pickEnv(env, /^(PATH|(https?|no)_proxy)$/i), DEBIAN_FRONTEND: "noninteractive" },
  };

  using limit = waitLimit(
    COMMAND_TIMEOUT_MS,
    `${command[0]} did not end within ${formatDuration(COMMAND_TIMEOUT_MS)}.`,
  );
  try {
    const exitCode = await waitUnlessAborted(exec(file, args, options), limit.signal);
    return exitCode === 0;
  } catch (error) {
    const [firstLine = ""] = messageOf(error).split("\n", 1);
    core.info(firstLine);
    return false;
  }
}
