// The options of a ticket's last run are saved with it, so that nobody has to repeat them.

import { isDeepStrictEqual } from "node:util";
import { UsageError } from "../../contract/errors.js";
import type { Env } from "../../contract/host.js";
import {
  NO_CACHE_DIR,
  OPTION_KEYS,
  type OptionKey,
  type Options,
  optionName,
  optionSpec,
} from "../../contract/options/options.js";
import { type GivenOptions, mergeGivenOptions, resolveOptions } from "../../contract/options/resolve.js";
import { isInlineJson } from "../../contract/options/settings-file.js";
import type { Secrets } from "../../contract/secrets.js";
import type { SavedOptions } from "../../contract/ticket-spec.js";
import { formatList } from "../../contract/wording.js";
import type { Repo } from "../../git/repository.js";
import { resolveUserPath } from "../../system/files.js";

const HAS_SLASH = /[\\/]/;

/** Matches the `env` or `headers` key in the JSON that configures an MCP server. */
const MCP_SERVER_VARIABLES = /"(env|headers)"\s*:/;

/**
 * Chooses the options to save with a ticket, for `offshoot continue` to reuse. `given` holds those that came from
 * flags. Without it, every option that differs from its default is saved as a flag.
 */
export function optionsToSave(
  options: Options,
  given: GivenOptions | undefined,
  repo: Repo,
  secrets: Secrets,
): SavedOptions {
  const saved: SavedOptions = { folder: repo.projectFolder, flags: {}, settings: {}, withheld: [] };
  const defaults = resolveOptions();

  for (const key of OPTION_KEYS) {
    if (isForOneCommand(key)) continue;

    // The `push` that `deliver: pr` implies is not saved, or a later `deliver: merge` would push the base unasked.
    const isImplied = isDeepStrictEqual(options[key], defaults[key]) || (key === "push" && options.deliver === "pr");
    const isFlag = given ? key in given : !isImplied;
    if (isImplied && !isFlag) continue;

    const value = withFullPaths(key, options[key], repo);
    if (mayHoldSecret(key, value, secrets)) saved.withheld.push(key);
    else if (isFlag) saved.flags[key] = value;
    else saved.settings[key] = value;
  }

  return splitProtect(saved, options.protect, given?.protect);
}

/**
 * `protect` lists the files that an agent may not change, from both flags and the settings file. The two are saved
 * apart, so that a later edit of the settings file replaces only that file's patterns.
 */
function splitProtect(saved: SavedOptions, all: readonly string[], fromFlags: GivenOptions["protect"]): SavedOptions {
  if (!fromFlags || !saved.flags.protect) return saved;

  const fromSettings = all.filter((pattern) => !fromFlags.includes(pattern));
  return {
    ...saved,
    flags: { ...saved.flags, protect: fromFlags },
    settings: { ...saved.settings, protect: fromSettings },
  };
}

/**
 * Whether an option only chooses a command's tickets or its output, and so is not saved. `base` is saved separately.
 */
function isForOneCommand(key: OptionKey): boolean {
  const { group } = optionSpec(key);
  if (group === "Task") return key !== "skill" && key !== "args";
  return group === "Output" || group === "Audit";
}

/** Makes the paths in an option's value absolute, because the next command may be typed in another folder. */
function withFullPaths(key: OptionKey, value: unknown, repo: Repo): unknown {
  if (Array.isArray(value)) return value.map((item) => withFullPaths(key, item, repo));
  if (typeof value === "string" && isPath(key, value)) return resolveUserPath(value, repo.host);
  return value;
}

function isPath(key: OptionKey, value: string): boolean {
  // A `claude-path` without a slash is the name of a program, which is looked up on PATH.
  if (key === "claudePath" && !HAS_SLASH.test(value)) return false;
  if (key === "cacheDir" && value === NO_CACHE_DIR) return false;
  if (optionSpec(key).takes === "path") return true;
  if (key === "mcpConfig" || key === "outputSchema") return !isInlineJson(value);
  if (key === "skill") return HAS_SLASH.test(value) || value.endsWith(".md");
  return false;
}

function mayHoldSecret(key: OptionKey, value: unknown, secrets: Secrets): boolean {
  // People often write a token straight into an MCP server's `env` or `headers`, without naming it in `secrets`.
  if (key === "mcpConfig" && MCP_SERVER_VARIABLES.test(String(value))) return true;
  return !isDeepStrictEqual(secrets.maskJson(value), value);
}

/**
 * Combines the saved options with those that this command was given. The returned `flags` override today's settings
 * file, and the returned `settings` apply only where that file says nothing.
 */
export function restoreOptions(
  saved: SavedOptions | undefined,
  given: GivenOptions,
  env: Env,
): { flags: GivenOptions; settings: GivenOptions } {
  const outdated = outdatedOptions({ ...saved?.settings, ...saved?.flags }, given);
  const withoutOutdated = (options: object = {}): GivenOptions =>
    Object.fromEntries(Object.entries(options).filter(([key]) => !outdated.includes(key)));

  const savedFlags = withoutOutdated(saved?.flags);
  const flags = { ...mergeGivenOptions(given, savedFlags) };

  // A new `--secrets` adds to the saved list instead of replacing it, because the ticket's files must still be searched
  // for the earlier secrets. So does `--env`, which may pass secrets too. Unset variables are dropped.
  for (const key of ["secrets", "env"] as const) {
    const givenNames = given[key];
    if (!givenNames) continue;

    const savedNames = (savedFlags[key] ?? []).filter((name) => env[name] !== undefined);
    flags[key] = [...new Set([...savedNames, ...givenNames])];
  }
  return { flags, settings: withoutOutdated(saved?.settings) };
}

/** Lists the saved options that no longer apply because this command was given another `deliver`. */
function outdatedOptions(saved: GivenOptions, { deliver }: GivenOptions): string[] {
  const outdated: OptionKey[] = [];
  if (deliver && deliver !== "pr") outdated.push("stack", "autoMerge");

  // Permission to push a ticket's branch is not permission to push the base.
  if (deliver === "merge" && saved.deliver !== "merge") outdated.push("push");

  // A pull request needs a push, even if an earlier run had `push` off.
  if (deliver === "pr" && saved.push === false) outdated.push("push");
  return outdated;
}

/**
 * Requires the user to repeat each option that was not saved because it may hold a secret.
 * Without such an option, the checks might pass work that they would have failed.
 */
export function requireUnsavedOptions(
  saved: SavedOptions | undefined,
  given: GivenOptions,
  needsOption: (key: OptionKey) => boolean,
): void {
  const missing = OPTION_KEYS.filter((key) => saved?.withheld.includes(key) && !(key in given) && needsOption(key));
  if (missing.length === 0) return;

  const flags = formatList(missing.map((key) => `--${optionName(key)}`));
  throw new UsageError(
    `${flags} may have held a secret, and so was not saved with the ticket. Add each such flag to this command again.`,
  );
}
