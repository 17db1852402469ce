// Reads a command's flags and environment variables into the options that the code in `src/commands` takes.

import { readFile, realpath } from "node:fs/promises";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import type { Caller } from "../commands/caller.js";
import { type Project, projectOf } from "../commands/project.js";
import { searchPathsOf, withTrustedSearchPaths } from "../commands/trusted-host.js";
import { UsageError } from "../contract/errors.js";
import type { StartingHost } from "../contract/host.js";
import { refuseContradictions } from "../contract/options/contradictions.js";
import { type OptionKey, optionName } from "../contract/options/options.js";
import {
  type GivenOptions,
  mergeGivenOptions,
  optionsFromEnv,
  parseOptions,
  parseValue,
  resolveOptions,
} from "../contract/options/resolve.js";
import { readSettings, type Settings } from "../contract/options/settings-file.js";
import { millisecondsSchema } from "../contract/options/values.js";
import type { Repo } from "../git/repository.js";
import { openRepository } from "../git/repository.js";
import { refuseNesting } from "../sandbox/sandbox.js";
import { ifPresent, isWithin } from "../system/files.js";
import { ownPackageDir } from "../system/identity.js";
import { listenForSignals } from "../system/shutdown.js";
import { decodeText } from "../system/text-file.js";
import type { Flags } from "./flags.js";
import { stringFlag } from "./flags.js";
import type { Invocation } from "./program.js";
import { printProgress } from "./progress.js";

export interface Session {
  caller: Caller;
  /** The options that flags and environment variables set. The settings file has not been applied to them. */
  given: GivenOptions;
  /** The names of the flags that the user typed, which tells them from options set by environment variables. */
  typed: string[];
}

/** Reads the command's options, and refuses those that contradict each other. */
export async function openSession(invocation: Invocation): Promise<Session> {
  const session = await openUncheckedSession(invocation);
  const { given, typed } = session;
  refuseContradictions({ given, options: resolveOptions(given), flagNames: typed });
  return session;
}

/**
 * Reads the command's options without checking them for contradictions. A command on a ticket that has run before
 * checks them later, together with the options that were saved with the ticket.
 */
export async function openUncheckedSession(invocation: Invocation): Promise<Session> {
  const { flags, services } = invocation;
  const startingHost = { ...currentHost(), openGitHub: services.openGitHub };
  refuseNesting(startingHost);

  const given = readGivenOptions(invocation, startingHost);
  const options = resolveOptions(given);

  const folders = [flags.dir, flags.path].filter((folder) => typeof folder === "string");
  const repo = String(flags.dir ?? options.repo);
  const host = await withTrustedSearchPaths(startingHost, options, { repo, folders });
  Object.assign(process.env, searchPathsOf(host));

  const signal = listenForSignals();
  const typed = Object.keys(flags).filter((name) => flags[name]);
  const caller = { host, services, ownOptions: given, stdin: process.stdin, show: printProgress, signal };
  return { given, typed, caller };
}

/** Opens the repository that the options name, and completes the options from its settings file. */
export async function openProject({ given, caller }: Session): Promise<Project> {
  const repo = await openRepository(resolveOptions(given).repo, caller.host);
  const settings = await readRepoSettings(repo);
  return projectOf(repo, given, settings);
}

export function readRepoSettings(repo: Repo): Promise<Settings> {
  return readSettingsIn(repo.path, repo.namedFolder);
}

/** Reads the settings file from the files of a checkout. `folder` is the project's folder within that checkout. */
export function readSettingsIn(checkout: string, folder?: string): Promise<Settings> {
  const readProjectFile = async (name: string): Promise<string | null> => {
    const path = await ifPresent(realpath(join(checkout, name)));
    if (!path) return null;

    if (!isWithin(checkout, path)) {
      throw new UsageError(
        `${name} leads out of the repository through a link. Put the file itself in the repository.`,
      );
    }
    return decodeText(await readFile(path), name);
  };

  return readSettings(readProjectFile, folder);
}

function readGivenOptions({ keys, flags }: Invocation, host: StartingHost): GivenOptions {
  const timeoutMs = stringFlag(flags, "timeoutMs");
  let overrides: GivenOptions = {};
  if (timeoutMs !== undefined) overrides = { timeout: parseValue(millisecondsSchema, timeoutMs, "--timeout-ms") };

  const given = mergeGivenOptions(fromFlags(keys, flags), optionsFromEnv(keys, host.env));
  return { ...given, ...overrides };
}

function fromFlags(keys: readonly OptionKey[], flags: Flags): GivenOptions {
  const readFlag = (key: OptionKey): string | string[] | undefined => {
    const value = key === "tickets" ? flags.arguments : flags[key];
    if (typeof value === "boolean") return String(value);
    return value;
  };

  return parseOptions(keys, readFlag, (key) => `--${optionName(key)}`);
}

function currentHost(): StartingHost {
  const env = { ...process.env };
  const home = homedir();

  let cacheHome = join(home, ".cache");
  if (env.XDG_CACHE_HOME && isAbsolute(env.XDG_CACHE_HOME)) cacheHome = env.XDG_CACHE_HOME;

  const cacheDir = join(cacheHome, "offshoot");
  const defaultCacheDir = join(cacheDir, "results");
  return { env, cwd: process.cwd(), home, cacheDir, defaultCacheDir, packageDir: ownPackageDir() };
}
