// The options of a ticket's last run are saved with it, so that nobody has to repeat them.

import { isDeepStrictEqual } from "node:util";
import { UsageError } from "../../contract/errors.js";
import type { Env } from "../../contract/host.js";
import { OPTION_KEYS, type OptionKey, type Options, optionName, specOf } from "../../contract/options/options.js";
import { combine, type Given, resolveOptions } from "../../contract/options/resolve.js";
import { isInlineJson } from "../../contract/options/settings-file.js";
import type { Secrets } from "../../contract/secrets.js";
import type { SavedOptions } from "../../contract/ticket-spec.js";
import { listed } from "../../contract/wording.js";
import type { Repo } from "../../git/repository.js";
import { userPath } from "../../system/files.js";

/** These say which tickets one command is for, or where its output goes. The base is in the spec itself. */
function isForOneCommand(key: OptionKey): boolean {
  const { group } = specOf(key);
  return group === "Output" || group === "Audit" || (group === "Task" && key !== "skill" && key !== "args");
}

/** Without `given`, all of them count as flags. */
export function optionsToSave(options: Options, given: Given | undefined, repo: Repo, secrets: Secrets): SavedOptions {
  const saved: SavedOptions = { folder: repo.projectFolder, flags: {}, settings: {}, withheld: [] };
  const usual = resolveOptions();
  for (const key of OPTION_KEYS.filter((each) => !isForOneCommand(each))) {
    // Left to follow `deliver`, or a later `deliver: merge` would push the base.
    const isImplied = isDeepStrictEqual(options[key], usual[key]) || (key === "push" && options.deliver === "pr");
    const isFlag = given ? key in given : !isImplied;
    if (isImplied && !isFlag) continue;
    const value = withFullPaths(key, options[key], repo);
    if (!mayHoldSecret(key, value, secrets)) saved[isFlag ? "flags" : "settings"][key] = value;
    else saved.withheld.push(key);
  }
  return given?.protect && saved.flags.protect ? withProtectSplit(saved, options.protect, given.protect) : saved;
}

/** The patterns of the settings file are saved as settings, so that a later change to that file still counts. */
function withProtectSplit(saved: SavedOptions, all: readonly string[], fromFlags: readonly string[]): SavedOptions {
  return {
    ...saved,
    flags: { ...saved.flags, protect: fromFlags },
    settings: { ...saved.settings, protect: all.filter((pattern) => !fromFlags.includes(pattern)) },
  };
}

/** The next command may be typed in another folder. */
function withFullPaths(key: OptionKey, value: unknown, repo: Repo): unknown {
  if (Array.isArray(value)) return value.map((item) => withFullPaths(key, item, repo));
  if (typeof value !== "string") return value;
  const isJsonFile = (key === "mcpConfig" || key === "outputSchema") && !isInlineJson(value);
  const isPath = specOf(key).takes === "path" || isJsonFile || (key === "skill" && /[\\/]|\.md$/.test(value));
  // A bare name for claude is looked for on PATH.
  return isPath && !(key === "claudePath" && !/[\\/]/.test(value)) ? userPath(value, repo.host) : value;
}

function mayHoldSecret(key: OptionKey, value: unknown, secrets: Secrets): boolean {
  // A server's token is often written straight into these, and named in no `secrets`.
  const hasServerVariables = key === "mcpConfig" && /"(env|headers)"\s*:/.test(String(value));
  return hasServerVariables || !isDeepStrictEqual(secrets.maskJson(value), value);
}

/** What was saved, in two layers: flags, which come before today's settings file, and the rest, which comes after it. */
export function layersOf(saved: SavedOptions | undefined, given: Given, env: Env): { flags: Given; settings: Given } {
  const all: Given = { ...saved?.settings, ...saved?.flags };
  const outdated: OptionKey[] = given.deliver && given.deliver !== "pr" ? ["stack", "autoMerge"] : [];
  // Leave to push a ticket's branch is no leave to push the base.
  if (given.deliver === "merge" && all.deliver !== "merge") outdated.push("push");
  // A pull request has to push, whatever an earlier delivery was told.
  if (given.deliver === "pr" && all.push === false) outdated.push("push");
  const current = (layer: object = {}): Given =>
    Object.fromEntries(Object.entries(layer).filter(([key]) => !outdated.some((each) => each === key)));
  const [flags, settings] = [current(saved?.flags), current(saved?.settings)];
  // The files may hold an earlier secret's value, so it stays one for as long as it is set. `env` may pass secrets too.
  const withEarlier = (key: "secrets" | "env"): Given => {
    const names = given[key];
    if (!names) return {};
    const earlier = (flags[key] ?? []).filter((name) => env[name] !== undefined);
    return { [key]: [...new Set([...earlier, ...names])] };
  };
  return { flags: { ...combine(given, flags), ...withEarlier("secrets"), ...withEarlier("env") }, settings };
}

/** Going on without an option that could not be saved might pass work that it would have failed. */
export function requireWithheld(
  saved: SavedOptions | undefined,
  given: Given,
  isNeeded: (key: OptionKey) => boolean,
): void {
  const missing = OPTION_KEYS.filter((key) => saved?.withheld.includes(key) && !(key in given) && isNeeded(key));
  if (missing.length === 0) return;
  throw new UsageError(
    `${listed(missing.map((key) => `--${optionName(key)}`))} may have held a secret, and so was not saved with the ticket. Give it again.`,
  );
}
