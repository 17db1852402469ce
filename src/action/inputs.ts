import { homedir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as core from "@actions/core";
import type { Services } from "../commands/caller.js";
import { searchPathsOf, trustedHost } from "../commands/trusted-host.js";
import { DEFAULT_TRIGGER_RULES, type Host, omitEnv, type StartingHost, type TriggerRules } from "../contract/host.js";
import type { Invocation } from "../contract/options/contradictions.js";
import { COMMAND_LINE_ONLY, OPTION_KEYS, type OptionKey, optionName } from "../contract/options/options.js";
import {
  combine,
  fromVariables,
  type Given,
  parseOptions,
  parseValue,
  resolveOptions,
} from "../contract/options/resolve.js";
import { oneOf } from "../contract/options/values.js";
import { ownPackageDir } from "../system/identity.js";

const SHARED_KEYS = OPTION_KEYS.filter((key) => !COMMAND_LINE_ONLY.includes(key));

const CREDENTIAL_INPUTS = {
  ANTHROPIC_API_KEY: "anthropic-api-key",
  CLAUDE_CODE_OAUTH_TOKEN: "claude-code-oauth-token",
};

export function readCommand(): "run" | "plan" | "audit" | "sweep" {
  return parseValue(oneOf("run", "plan", "audit", "sweep"), core.getInput("command") || "run", "The input command");
}

/** The inputs, and the runner with its search paths settled. */
export async function openRunner({ openGitHub }: Services = {}): Promise<{ host: Host; given: Given }> {
  const asStarted = { ...runnerHost(), openGitHub };
  const given = readInputs(asStarted);
  const options = resolveOptions(given, actionDefaults(asStarted));
  const host = await trustedHost(asStarted, options, { repo: options.repo });
  Object.assign(process.env, searchPathsOf(host));
  return { host, given };
}

/** The runner as a host, with the credentials from the inputs where the command line has them in variables. */
function runnerHost(): StartingHost {
  const given = (inputs: Record<string, string>): [string, string][] =>
    Object.entries(inputs).flatMap(([variable, input]) =>
      core.getInput(input) ? [[variable, core.getInput(input)]] : [],
    );
  const forModel = given(CREDENTIAL_INPUTS);
  const credentials = [...forModel, ...given({ GITHUB_TOKEN: "github-token" })];
  for (const [, value] of credentials) core.setSecret(value);

  // An input wins over a key in the job's environment. A gateway's own token stays.
  const inherited =
    forModel.length > 0 ? omitEnv(process.env, /^(ANTHROPIC_API_KEY|CLAUDE_CODE_OAUTH_TOKEN)$/) : process.env;
  const home = homedir();
  return {
    env: { ...inherited, ...Object.fromEntries(credentials) },
    cwd: process.env.GITHUB_WORKSPACE || process.cwd(),
    home,
    cacheDir: process.env.RUNNER_TOOL_CACHE || join(home, ".cache", "offshoot"),
    packageDir: ownPackageDir(),
    allowedBots: core.getInput("allowed-bots").match(/[^\s,]+/g) ?? [],
    triggerRules: readTriggerRules(),
  };
}

function readInputs({ env }: StartingHost): Given {
  const read = (key: OptionKey): string | undefined => core.getInput(optionName(key)) || undefined;
  const fromInputs = parseOptions(SHARED_KEYS, read, (key) => `The input ${optionName(key)}`);
  return combine(fromInputs, fromVariables(SHARED_KEYS, env));
}

/** An input that has its default asks for nothing: a reusable workflow passes on every input, whether or not it was set. */
export function invocationOf(actionCommand: string, given: Given, host: StartingHost): Invocation {
  const defaults = resolveOptions(actionDefaults(host));
  const changed = SHARED_KEYS.filter((key) => key in given && !isDeepStrictEqual(given[key], defaults[key]));
  return {
    given: Object.fromEntries(changed.map((key) => [key, given[key]])),
    options: resolveOptions(given, actionDefaults(host)),
    typed: changed.filter((key) => core.getInput(optionName(key))),
    actionCommand,
  };
}

export function actionDefaults({ env }: StartingHost): Given {
  return { deliver: "pr", push: true, ...(env.RUNNER_TEMP && { stateDir: join(env.RUNNER_TEMP, "offshoot") }) };
}

export function readTriggerRules(): TriggerRules {
  const phrase = core.getInput("trigger-phrase") || DEFAULT_TRIGGER_RULES.phrase;
  return { label: core.getInput("trigger-label") || DEFAULT_TRIGGER_RULES.label, phrase };
}
