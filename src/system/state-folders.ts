import { basename, isAbsolute, join, resolve } from "node:path";
import type { Host, StartingHost } from "../contract/host.js";
import type { Options } from "../contract/options/options.js";
import { shortSha256 } from "../contract/ticket.js";

const GIT_SUFFIX = /[\\/]?\.git$/;

/** Returns the folder for all that Offshoot stores outside the repository. The default is ~/.local/state/offshoot. */
export function stateDirOf({ stateDir }: Options, { env, cwd, home }: StartingHost): string {
  if (stateDir) return resolve(cwd, stateDir);

  const xdgStateHome = env.XDG_STATE_HOME;
  if (xdgStateHome && isAbsolute(xdgStateHome)) return join(xdgStateHome, "offshoot");
  return join(home, ".local/state/offshoot");
}

/** Returns the folder in which temporary folders are created. */
export function scratchDirOf(options: Options, host: Host): string {
  return join(stateDirOf(options, host), "tmp");
}

export function projectsDirOf(options: Options, host: Host): string {
  return join(stateDirOf(options, host), "projects");
}

/**
 * Returns the state folder of one project. For a clone, `folder` must be the common git folder, so that all worktrees
 * of the clone count as one project. Outside git, `folder` is the project's own folder.
 */
export function projectDirOf(options: Options, host: Host, folder: string): string {
  const name = basename(folder.replace(GIT_SUFFIX, ""));
  return join(projectsDirOf(options, host), `${name}-${shortSha256(folder, 8)}`);
}

/** Returns the folder that holds the report folders of a project's runs. */
export function runsDirOf(options: Options, { commonDir, host }: { commonDir: string; host: Host }): string {
  return join(projectDirOf(options, host, commonDir), "runs");
}
