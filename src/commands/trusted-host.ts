import { readdirSync } from "node:fs";
import { devNull } from "node:os";
import { delimiter, isAbsolute, join, resolve } from "node:path";
import { type Env, type Host, pickEnv, type StartingHost } from "../contract/host.js";
import type { Options } from "../contract/options/options.js";
import { orNull } from "../system/identity.js";
import { leadsThrough, routeOf } from "../system/links.js";
import { stateDirOf } from "../system/state-folders.js";
import { checkoutsAround } from "../worktree/agent-folders.js";

/** Variables that tell a process where to find code. */
const SEARCH_PATHS = /^(PATH|LD_LIBRARY_PATH|DYLD_\w+_PATH|GIT_EXEC_PATH|PYTHONPATH|PERL5LIB|RUBYLIB|NODE_PATH)$/i;

/** What Offshoot starts on the host, and what git, npm and the clouds' libraries start in turn. */
const HOST_PROGRAMS =
  /^(git(-.+)?|ssh|gpg|gh|sh|bash|env|bwrap|node|npm|claude|sudo|apt-get|apparmor_parser|sysctl|aws|gcloud|az|azd|pwsh|python3?)(\.exe)?$/;

export interface Writable {
  /** A folder of the repository that is worked on, if it is in one. */
  repo: string;
  /** Other folders that an agent will write to. */
  folders?: readonly string[];
}

/**
 * Settles where host programs are found, before the first one runs. Work that lands changes the user's checkout, so a
 * folder of it on PATH, as direnv and npm scripts add, would let an agent choose Offshoot's next git.
 */
export async function trustedHost(
  host: StartingHost,
  options: Options,
  { repo, folders = [] }: Writable,
): Promise<Host> {
  const start = resolve(host.cwd, repo);
  const around = await checkoutsAround(start).catch((): string[] => []);
  // A home folder that is a repository of dotfiles is not the project of every plain folder in it.
  const isPlainFolder = folders.includes(repo) && around.includes(host.home) && start !== host.home;
  const checkouts = isPlainFolder ? [] : around;
  const named = [...checkouts, ...folders, stateDirOf(options, host)].map((folder) => resolve(host.cwd, folder));
  const agentFolders = [...new Set(named.map((folder) => routeOf(folder).end))];
  const isTrusted = (folder: string): boolean => {
    if (!isAbsolute(folder) || leadsThrough(agentFolders, folder)) return false;
    const programs = (orNull(() => readdirSync(folder)) ?? []).filter((name) => HOST_PROGRAMS.test(name));
    return !programs.some((name) => leadsThrough(agentFolders, join(folder, name)));
  };
  const trusted = Object.entries(pickEnv(host.env, SEARCH_PATHS)).map(([name, value]) => {
    const kept = value.split(delimiter).filter(isTrusted).join(delimiter);
    // An empty PATH means the current folder.
    return [name, kept || (name.toUpperCase() === "PATH" ? devNull : "")];
  });
  return { ...host, env: { ...host.env, ...Object.fromEntries(trusted) }, agentFolders, userEnv: host.env };
}

/** For `process.env`, by which libraries start programs. */
export function searchPathsOf({ env }: Host): Env {
  return Object.fromEntries(Object.entries(env).filter(([name]) => SEARCH_PATHS.test(name)));
}
