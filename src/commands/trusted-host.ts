import { readdirSync } from "node:fs";
import { devNull } from "node:os";
import { delimiter, isAbsolute, join, resolve } from "node:path";
import { type Env, type Host, pickEnv, type StartingHost } from "../contract/host.js";
import type { Options } from "../contract/options/options.js";
import { tryOrNull } from "../system/identity.js";
import { resolvesThrough, traceSymlinks } from "../system/links.js";
import { stateDirOf } from "../system/state-folders.js";
import { findAgentWritableFolders } from "../worktree/agent-folders.js";

/** Matches the names of the environment variables that tell a process where to find programs and libraries. */
const SEARCH_PATHS = /^(PATH|LD_LIBRARY_PATH|DYLD_\w+_PATH|GIT_EXEC_PATH|PYTHONPATH|PERL5LIB|RUBYLIB|NODE_PATH)$/i;

/** Matches the programs that Offshoot starts outside the sandbox, and those that git, npm and cloud libraries start. */
const HOST_PROGRAMS =
  /^(git(-.+)?|ssh|gpg|gh|sh|bash|env|bwrap|node|npm|claude|sudo|apt-get|apparmor_parser|sysctl|aws|gcloud|az|azd|pwsh|python3?)(\.exe)?$/;

interface WritableFolders {
  /** The folder that the command works on, which is usually in a repository. */
  repo: string;
  /** Other folders that an agent will write to. */
  folders?: readonly string[];
}

/**
 * Removes every folder that an agent's work can change from PATH and the other search paths. Call it before any
 * program is started. Tools such as direnv and npm put folders of the checkout on PATH, and work that lands changes
 * the checkout. Without this, an agent could replace the `git` that Offshoot runs next.
 */
export async function withTrustedSearchPaths(
  host: StartingHost,
  options: Options,
  writable: WritableFolders,
): Promise<Host> {
  const agentFolders = await findAgentFolders(host, options, writable);

  const env = { ...host.env };
  for (const [name, value] of Object.entries(pickEnv(host.env, SEARCH_PATHS))) {
    const trustedFolders = value.split(delimiter).filter((folder) => isTrustedFolder(folder, agentFolders));
    env[name] = trustedFolders.join(delimiter);

    // An empty PATH would mean the current folder, so it is replaced by a path that holds no programs.
    if (!env[name] && name.toUpperCase() === "PATH") env[name] = devNull;
  }
  return { ...host, env, agentFolders, userEnv: host.env };
}

/**
 * Returns PATH and similar variables. Copy them to `process.env`, so that libraries also use only the trusted folders.
 */
export function searchPathsOf({ env }: Host): Env {
  return Object.fromEntries(Object.entries(env).filter(([name]) => SEARCH_PATHS.test(name)));
}

/** Returns the real paths of the folders that an agent's work can change. */
async function findAgentFolders(
  host: StartingHost,
  options: Options,
  { repo, folders = [] }: WritableFolders,
): Promise<string[]> {
  const start = resolve(host.cwd, repo);
  let checkouts = await findAgentWritableFolders(start).catch((): string[] => []);

  // Some people keep their home folder in git for its dotfiles. An agent that works in a plain folder below it cannot
  // change the rest of the home folder, so folders such as ~/bin can stay on PATH.
  const isPlainFolderInHome = folders.includes(repo) && checkouts.includes(host.home) && start !== host.home;
  if (isPlainFolderInHome) checkouts = [];

  const writable = [...checkouts, ...folders, stateDirOf(options, host)];
  const realPaths = writable.map((folder) => traceSymlinks(resolve(host.cwd, folder)).end);
  return [...new Set(realPaths)];
}

/** Whether a folder, and each program in it that Offshoot may start, is out of an agent's reach, even through links. */
function isTrustedFolder(folder: string, agentFolders: string[]): boolean {
  if (!isAbsolute(folder) || resolvesThrough(agentFolders, folder)) return false;

  const names = tryOrNull(() => readdirSync(folder)) ?? [];
  const programs = names.filter((name) => HOST_PROGRAMS.test(name));
  return !programs.some((name) => resolvesThrough(agentFolders, join(folder, name)));
}
