import { basename, isAbsolute, join, resolve } from "node:path";
import type { Host, StartingHost } from "../contract/host.js";
import type { Options } from "../contract/options/options.js";
import { digest } from "../contract/ticket.js";

export function stateDirOf({ stateDir }: Options, { env, cwd, home }: StartingHost): string {
  const xdg = env.XDG_STATE_HOME && isAbsolute(env.XDG_STATE_HOME) ? env.XDG_STATE_HOME : join(home, ".local/state");
  return stateDir ? resolve(cwd, stateDir) : join(xdg, "offshoot");
}

export function scratchOf(options: Options, host: Host): string {
  return join(stateDirOf(options, host), "tmp");
}

export function projectsDirOf(options: Options, host: Host): string {
  return join(stateDirOf(options, host), "projects");
}

/** `folder` is a clone's common git folder, so that all its worktrees are one project, or else a plain folder. */
export function projectDirOf(options: Options, host: Host, folder: string): string {
  const name = basename(folder.replace(/[\\/]?\.git$/, ""));
  return join(projectsDirOf(options, host), `${name}-${digest(folder, 8)}`);
}

export function runsDirOf(options: Options, { commonDir, host }: { commonDir: string; host: Host }): string {
  return join(projectDirOf(options, host, commonDir), "runs");
}
