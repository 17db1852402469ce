import { delimiter, isAbsolute } from "node:path";
import type { OpenGitHub } from "./github.js";

export type Env = Readonly<Record<string, string | undefined>>;

/** What a caller knows of the process that it runs in. Only the entry points read `process`. */
export interface Host {
  env: Env;
  cwd: string;
  home: string;
  /** Where downloaded programs are kept between runs. */
  cacheDir: string;
  /** Where Offshoot itself is installed. */
  packageDir: string;
  /** Where agents' work is, or will be once it lands. `env` has no search path that leads there. */
  agentFolders: readonly string[];
  /** The variables as the user set them, for the agent's own commands. */
  userEnv: Env;
  /** The bots on GitHub that may ask for work, and whose comments count. Only the Action has any. */
  allowedBots?: readonly string[];
  /** Only the Action can set these. */
  triggerRules?: TriggerRules;
  /** In place of the usual client of GitHub's API. */
  openGitHub?: OpenGitHub;
}

/** The label and the phrase by which a person asks for work on GitHub. */
export interface TriggerRules {
  label: string;
  phrase: string;
}

export const DEFAULT_TRIGGER_RULES: TriggerRules = { label: "offshoot", phrase: "/offshoot" };

export type StartingHost = Omit<Host, "agentFolders" | "userEnv">;

/** The variables that are set and whose names match. */
export function pickEnv(env: Env, names: RegExp): Record<string, string> {
  const picked: Record<string, string> = {};
  for (const [name, value] of Object.entries(env)) if (value && names.test(name)) picked[name] = value;
  return picked;
}

/** The variables whose names do not match. */
export function omitEnv(env: Env, names: RegExp): Env {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !names.test(name)));
}

/** Credentials that were given to Offshoot, and that the programs it starts have no need of. */
export const OWN_CREDENTIALS =
  /^(ANTHROPIC_(API_KEY|AUTH_TOKEN|IDENTITY_TOKEN)|CLAUDE_CODE_OAUTH_TOKEN|INPUT_.*|ACTIONS_.*_TOKEN)$/;

/** PATH without its relative entries, which would find a `git` or `bash` that an agent put in the worktree. */
export function safePath(env: Env): string {
  return (env.PATH ?? env.Path ?? "").split(delimiter).filter(isAbsolute).join(delimiter);
}
