import { readFile, realpath } from "node:fs/promises";
import { join } from "node:path";
import { UsageError } from "../contract/errors.js";
import { milliseconds } from "../contract/option-values.js";
import { type OptionKey, type Options, optionName } from "../contract/options.js";
import { fromVariables, type Given, parseOptions, parseValue, resolveOptions } from "../contract/resolve-options.js";
import type { DispatchResult } from "../contract/result.js";
import { readSettings } from "../contract/settings-file.js";
import { openRepository, type Repository } from "../git/repository.js";
import type { WorktreeTask } from "../run/blocks.js";
import { type Door, listenForSignals } from "../run/door.js";
import { refuseNesting } from "../run/machine.js";
import { ifPresent, isWithin } from "../system/files.js";
import { decodeText } from "../system/text-file.js";
import type { Flags } from "./flags.js";
import { currentHost } from "./host.js";
import { printProgress } from "./progress.js";
import { printJson } from "./terminal.js";

export interface Session {
  door: Door;
  /** From flags and variables, before the settings file. */
  given: Given;
}

export function openSession(keys: readonly OptionKey[], flags: Flags): Session {
  const host = currentHost();
  refuseNesting(host);
  const { timeoutMs } = flags;
  const timeout = typeof timeoutMs === "string" && { timeout: parseValue(milliseconds, timeoutMs, "--timeout-ms") };
  const given = { ...fromVariables(keys, host.env), ...fromFlags(keys, flags), ...timeout };
  return { given, door: { host, stdin: process.stdin, show: printProgress, ...listenForSignals() } };
}

/** Opens the repository that the options name, and completes them from its settings file. */
export async function openProject({ given, door }: Session): Promise<{ repo: Repository; options: Options }> {
  const repo = await openRepository(resolveOptions(given).repo, door.host);
  return { repo, options: resolveOptions(given, await settingsIn(repo.path)) };
}

export function settingsIn(checkout: string): Promise<Given> {
  return readSettings(async (name) => {
    const path = await ifPresent(realpath(join(checkout, name)));
    if (path && !isWithin(checkout, path))
      throw new UsageError(`${name} leads out of the repository. Put the file in it.`);
    return path && decodeText(await readFile(path), name);
  });
}

export function worktreeFlags(flags: Flags, { base }: Options): WorktreeTask {
  const path = typeof flags.path === "string" ? flags.path : undefined;
  return {
    branch: String(flags.branch),
    path,
    base,
    force: flags.force === true,
    keepBranch: flags.keepBranch === true,
  };
}

/** Prints the result of a building block, and gives its exit code. */
export function printDispatch(result: DispatchResult, { door }: Session): number {
  const exitCode = (result.reason?.code === "signal" && door.signalCode()) || result.exitCode;
  printJson({ ...result, exitCode });
  return exitCode;
}

function fromFlags(keys: readonly OptionKey[], flags: Flags): Given {
  const read = (key: OptionKey): string | string[] | undefined => {
    const value = flags[key === "tickets" ? "arguments" : key];
    return typeof value === "boolean" ? String(value) : value;
  };
  return parseOptions(keys, read, (key) => `--${optionName(key)}`);
}
