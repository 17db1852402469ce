import { OWN_CREDENTIALS, omitEnv, safePath } from "../../contract/host.js";
import { shellWord } from "../../contract/wording.js";
import { capture, launchOnHost } from "../../system/processes/process.js";
import type { Repo } from "../repository.js";

const PATIENCE_MS = 10_000;

export const SSH_ADDRESS = /^(git\+)?ssh:\/\/|^[^/]+:(?!\/\/)/;

/** The host that git's ssh would connect to for this name. With -G, ssh only prints its settings. */
export async function sshHostName({ host: { env }, config, path }: Repo, alias: string): Promise<string> {
  if (alias.startsWith("-")) return alias;
  const ssh = env.GIT_SSH_COMMAND || config.get("core.sshcommand") || shellWord(env.GIT_SSH || "ssh");
  const launch = launchOnHost(path, { ...omitEnv(env, OWN_CREDENTIALS), PATH: safePath(env) });
  const running = await launch({ file: "/bin/sh", args: ["-c", `${ssh} -G "$0"`, alias] });
  const { stdout } = await capture(running, { limitMs: PATIENCE_MS });
  return /^hostname (.+)/m.exec(stdout.toString())?.[1] ?? alias;
}
