import { readFile, realpath } from "node:fs/promises";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import type { Caller, Services } from "../commands/caller.js";
import { type Project, projectOf } from "../commands/project.js";
import { searchPathsOf, trustedHost } from "../commands/trusted-host.js";
import { UsageError } from "../contract/errors.js";
import type { StartingHost } from "../contract/host.js";
import { refuseContradictions } from "../contract/options/contradictions.js";
import { type OptionKey, optionName } from "../contract/options/options.js";
import {
  combine,
  fromVariables,
  type Given,
  parseOptions,
  parseValue,
  resolveOptions,
} from "../contract/options/resolve.js";
import { readSettings, type Settings } from "../contract/options/settings-file.js";
import { milliseconds } from "../contract/options/values.js";
import { openRepository } from "../git/repository.js";
import { refuseNesting } from "../sandbox/sandbox.js";
import { ifPresent, isWithin } from "../system/files.js";
import { ownPackageDir } from "../system/identity.js";
import { listenForSignals } from "../system/shutdown.js";
import { decodeText } from "../system/text-file.js";
import type { Flags } from "./flags.js";
import { printProgress } from "./progress.js";

export interface Session {
  caller: Caller;
  /** From flags and variables, before the settings file. */
  given: Given;
  /** The names of the flags on the command line. */
  typed: string[];
}

export async function openSession(keys: readonly OptionKey[], flags: Flags, services: Services): Promise<Session> {
  const session = await openSessionOnTicket(keys, flags, services);
  const { given, typed } = session;
  refuseContradictions({ given, options: resolveOptions(given), typed });
  return session;
}

/** For a ticket that has run before. Whether its options contradict each other is known only with those that it saved. */
export async function openSessionOnTicket(
  keys: readonly OptionKey[],
  flags: Flags,
  services: Services,
): Promise<Session> {
  const asStarted = { ...currentHost(), openGitHub: services.openGitHub };
  refuseNesting(asStarted);
  const { timeoutMs } = flags;
  const timeout = typeof timeoutMs === "string" && { timeout: parseValue(milliseconds, timeoutMs, "--timeout-ms") };
  const given = { ...combine(fromFlags(keys, flags), fromVariables(keys, asStarted.env)), ...timeout };
  const options = resolveOptions(given);
  const folders = [flags.dir, flags.path].filter((folder) => typeof folder === "string");
  const repo = String(flags.dir ?? options.repo);
  const host = await trustedHost(asStarted, options, { repo, folders });
  Object.assign(process.env, searchPathsOf(host));
  const signal = listenForSignals();
  const typed = Object.keys(flags).filter((name) => flags[name]);
  const caller = { host, services, ownOptions: given, stdin: process.stdin, show: printProgress, signal };
  return { given, typed, caller };
}

/** Opens the repository that the options name, and completes them from its settings file. */
export async function openProject({ given, caller }: Session): Promise<Project> {
  const repo = await openRepository(resolveOptions(given).repo, caller.host);
  return projectOf(repo, given, await settingsIn(repo.path, repo.namedFolder));
}

export function settingsIn(checkout: string, folder?: string): Promise<Settings> {
  return readSettings(async (name) => {
    const path = await ifPresent(realpath(join(checkout, name)));
    if (path && !isWithin(checkout, path))
      throw new UsageError(`${name} leads out of the repository. Put the file in it.`);
    return path && decodeText(await readFile(path), name);
  }, folder);
}

function fromFlags(keys: readonly OptionKey[], flags: Flags): Given {
  const read = (key: OptionKey): string | string[] | undefined => {
    const value = flags[key === "tickets" ? "arguments" : key];
    return typeof value === "boolean" ? String(value) : value;
  };
  return parseOptions(keys, read, (key) => `--${optionName(key)}`);
}

function currentHost(): StartingHost {
  const env = { ...process.env };
  const home = homedir();
  const cache = env.XDG_CACHE_HOME && isAbsolute(env.XDG_CACHE_HOME) ? env.XDG_CACHE_HOME : join(home, ".cache");
  return { env, cwd: process.cwd(), home, cacheDir: join(cache, "offshoot"), packageDir: ownPackageDir() };
}
