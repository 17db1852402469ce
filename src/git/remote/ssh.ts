import { OWN_CREDENTIALS, omitEnv, safePath } from "../../contract/host.js";
import { shellQuote } from "../../contract/wording.js";
import { capture, launchOnHost } from "../../system/processes/process.js";
import type { Repo } from "../repository.js";

const SSH_LIMIT_MS = 10_000;

/** This matches a remote's URL in either of git's forms for ssh: `ssh://host/path` and `user@host:path`. */
export const SSH_ADDRESS = /^(git\+)?ssh:\/\/|^[^/]+:(?!\/\/)/;

/** Returns the real host name behind a name that may be an alias in the user's ssh config. */
export async function sshHostName({ host: { env }, config, path }: Repo, alias: string): Promise<string> {
  // ssh would take a name that starts with a dash for an option.
  if (alias.startsWith("-")) return alias;

  const sshCommand = env.GIT_SSH_COMMAND || config.get("core.sshcommand") || shellQuote(env.GIT_SSH || "ssh");
  const launch = launchOnHost(path, { ...omitEnv(env, OWN_CREDENTIALS), PATH: safePath(env) });

  // With -G, ssh prints its settings for the host and does not connect.
  const running = await launch({ file: "/bin/sh", args: ["-c", `${sshCommand} -G "$0"`, alias] });
  const { stdout } = await capture(running, { limitMs: SSH_LIMIT_MS });
  return /^hostname (.+)/m.exec(stdout.toString())?.[1] ?? alias;
}
