import { homedir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as core from "@actions/core";
import type { Services } from "../commands/caller.js";
import { searchPathsOf, withTrustedSearchPaths } from "../commands/trusted-host.js";
import { DEFAULT_TRIGGER_RULES, type Host, omitEnv, type StartingHost, type TriggerRules } from "../contract/host.js";
import type { Invocation } from "../contract/options/contradictions.js";
import { COMMAND_LINE_ONLY, OPTION_KEYS, type OptionKey, optionName } from "../contract/options/options.js";
import {
  type GivenOptions,
  mergeGivenOptions,
  optionsFromEnv,
  parseOptions,
  parseValue,
  resolveOptions,
} from "../contract/options/resolve.js";
import { oneOf } from "../contract/options/values.js";
import { ownPackageDir } from "../system/identity.js";
import { takeAppInputs } from "./app.js";

const ACTION_COMMANDS = ["run", "plan", "audit", "sweep", "stats"] as const;

export type ActionCommand = (typeof ACTION_COMMANDS)[number];

/** The options that are also inputs of the Action. */
const INPUT_KEYS = OPTION_KEYS.filter((key) => !COMMAND_LINE_ONLY.includes(key));

// The inputs that hold credentials, by the environment variable that the command line reads for each.
const MODEL_CREDENTIAL_INPUTS = {
  ANTHROPIC_API_KEY: "anthropic-api-key",
  CLAUDE_CODE_OAUTH_TOKEN: "claude-code-oauth-token",
};
const GITHUB_CREDENTIAL_INPUTS = { GITHUB_TOKEN: "github-token" };

const MODEL_CREDENTIAL_VARIABLES = /^(ANTHROPIC_API_KEY|CLAUDE_CODE_OAUTH_TOKEN)$/;

export function readCommand(): ActionCommand {
  return parseValue(oneOf(...ACTION_COMMANDS), core.getInput("command") || "run", "The input command");
}

/**
 * Reads the Action's inputs and the runner's environment. Also removes from this process's PATH the folders that agents
 * can write to, so that Offshoot never runs a program that an agent wrote.
 */
export async function openRunner({ openGitHub }: Services = {}): Promise<{ host: Host; given: GivenOptions }> {
  const startingHost = { ...runnerHost(), openGitHub };
  const given = readInputs(startingHost);
  const options = resolveOptions(given, actionDefaults(startingHost));

  const host = await withTrustedSearchPaths(startingHost, options, { repo: options.repo });
  Object.assign(process.env, searchPathsOf(host));
  return { host, given };
}

/**
 * Reads the runner's environment. Credentials from the inputs are added to it as variables, such as GITHUB_TOKEN,
 * because the rest of Offshoot looks for them there.
 */
function runnerHost(): StartingHost {
  const app = takeAppInputs();
  const modelCredentials = readCredentials(MODEL_CREDENTIAL_INPUTS);
  const credentials = { ...modelCredentials, ...readCredentials(GITHUB_CREDENTIAL_INPUTS) };
  for (const value of Object.values(credentials)) core.setSecret(value);

  // If an input gives an API key or an OAuth token, the job's ANTHROPIC_API_KEY and CLAUDE_CODE_OAUTH_TOKEN are both
  // dropped, so that the input wins. ANTHROPIC_AUTH_TOKEN, which is for a gateway, is kept.
  const hasModelInput = Object.keys(modelCredentials).length > 0;
  const inherited = hasModelInput ? omitEnv(process.env, MODEL_CREDENTIAL_VARIABLES) : process.env;

  const home = homedir();
  return {
    env: { ...inherited, ...credentials },
    cwd: process.env.GITHUB_WORKSPACE || process.cwd(),
    home,
    cacheDir: process.env.RUNNER_TOOL_CACHE || join(home, ".cache", "offshoot"),
    packageDir: ownPackageDir(),
    allowedBots: core.getInput("allowed-bots").match(/[^\s,]+/g) ?? [],
    triggerRules: readTriggerRules(),
    app,
  };
}

function readCredentials(inputByVariable: Record<string, string>): Record<string, string> {
  const credentials: Record<string, string> = {};
  for (const [variable, input] of Object.entries(inputByVariable)) {
    const value = core.getInput(input);
    if (value) credentials[variable] = value;
  }
  return credentials;
}

function readInputs({ env }: StartingHost): GivenOptions {
  const read = (key: OptionKey): string | undefined => core.getInput(optionName(key)) || undefined;
  const fromInputs = parseOptions(INPUT_KEYS, read, (key) => `The input ${optionName(key)}`);
  return mergeGivenOptions(fromInputs, optionsFromEnv(INPUT_KEYS, env));
}

/**
 * Collects the step's inputs, so that they can be checked for contradictions. An input that equals its default counts
 * as not given, because a reusable workflow passes on every input, whether or not its caller set it.
 */
export function invocationOf(actionCommand: string, given: GivenOptions, host: StartingHost): Invocation {
  const defaults = resolveOptions(actionDefaults(host));
  const changed = INPUT_KEYS.filter((key) => key in given && !isDeepStrictEqual(given[key], defaults[key]));

  return {
    given: Object.fromEntries(changed.map((key) => [key, given[key]])),
    options: resolveOptions(given, actionDefaults(host)),
    flagNames: changed.filter((key) => core.getInput(optionName(key))),
    actionCommand,
  };
}

/** Returns the defaults that are different in the Action than on the command line. */
export function actionDefaults({ env }: StartingHost): GivenOptions {
  const defaults: GivenOptions = { deliver: "pr", push: true, about: "event" };
  if (!env.RUNNER_TEMP) return defaults;
  return { ...defaults, stateDir: join(env.RUNNER_TEMP, "offshoot") };
}

export function readTriggerRules(): TriggerRules {
  return {
    label: core.getInput("trigger-label") || DEFAULT_TRIGGER_RULES.label,
    phrase: core.getInput("trigger-phrase") || DEFAULT_TRIGGER_RULES.phrase,
  };
}
