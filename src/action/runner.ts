import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "@actions/core";
import { exec } from "@actions/exec";
import { messageOf } from "../contract/errors.js";
import { type Env, pickEnv } from "../contract/host.js";
import { duration } from "../contract/wording.js";
import { probeSandbox } from "../sandbox/bubblewrap/probe.js";
import { unlessAborted } from "../system/abort.js";
import { tempFolder } from "../system/scratch.js";
import { waitLimit } from "../system/shutdown.js";
import { openRunner } from "./inputs.js";

const RESTRICTION = "kernel.apparmor_restrict_unprivileged_userns";
const LONGEST_COMMAND_MS = 10 * 60_000;
const LIFTED = "lifted-restriction";

/** It is given no input: @actions/exec crashes the process if the command ends before it has been written. */
async function asRoot(env: Env, command: string[]): Promise<boolean> {
  const [file = "", ...args] = process.getuid?.() === 0 ? command : ["sudo", "--non-interactive", ...command];
  const options = {
    ignoreReturnCode: true,
    env: { ...pickEnv(env, /^(PATH|(https?|no)_proxy)$/i), DEBIAN_FRONTEND: "noninteractive" },
  };
  using limit = waitLimit(LONGEST_COMMAND_MS, `${command[0]} did not end within ${duration(LONGEST_COMMAND_MS)}.`);
  try {
    return (await unlessAborted(exec(file, args, options), limit.signal)) === 0;
  } catch (error) {
    core.info(messageOf(error).split("\n", 1)[0] ?? "");
    return false;
  }
}

/** GitHub's Ubuntu images have no bubblewrap, and since 24.04 AppArmor keeps it from making user namespaces. */
export async function prepareRunner(env: Env): Promise<void> {
  let probe = await probeSandbox(env);
  if (probe.kind === "not-installed") {
    const apt = ["apt-get", "--quiet", "--yes", "--option", "DPkg::Lock::Timeout=120"];
    const install = (): Promise<boolean> => asRoot(env, [...apt, "install", "--no-install-recommends", "bubblewrap"]);
    // The image's package lists are usually fresh enough, and updating them is the slow part.
    if (!(await install()) && (await asRoot(env, [...apt, "update"]))) await install();
    probe = await probeSandbox(env);
  }
  if (probe.kind !== "apparmor") return;

  // A profile for bwrap alone is narrower than lifting the restriction for every program. It is gone after a reboot.
  const profile = `abi <abi/4.0>,\nprofile offshoot-bwrap ${JSON.stringify(probe.bwrap)} flags=(unconfined) {\n  userns,\n}\n`;
  await using temp = await tempFolder(env.RUNNER_TEMP || tmpdir());
  await writeFile(join(temp.path, "offshoot-bwrap"), profile);
  await asRoot(env, ["apparmor_parser", "--replace", join(temp.path, "offshoot-bwrap")]);
  if ((await probeSandbox(env)).kind !== "apparmor") return;
  if (await asRoot(env, ["sysctl", "--write", `${RESTRICTION}=0`])) core.saveState(LIFTED, "true");
}

export async function restoreRunner(): Promise<void> {
  if (core.getState(LIFTED)) await asRoot((await openRunner()).host.env, ["sysctl", "--write", `${RESTRICTION}=1`]);
}
