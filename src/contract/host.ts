import { delimiter, isAbsolute } from "node:path";
import type { GitHubApp, OpenGitHub } from "./github.js";

export type Env = Readonly<Record<string, string | undefined>>;

/** The environment that Offshoot runs in. The entry points build it, and no other code reads `process` directly. */
export interface Host {
  env: Env;
  cwd: string;
  home: string;
  /** Where downloaded programs are kept between runs. */
  cacheDir: string;
  /** Where results are kept if `cache-dir` is not set. Only the command line sets this. */
  defaultCacheDir?: string;
  /** Where Offshoot itself is installed. */
  packageDir: string;
  /**
   * The worktrees and the user's checkout, where an agent's files are or will be. They are removed from PATH and
   * similar variables in `env`, so that Offshoot never runs a program that an agent wrote.
   */
  agentFolders: readonly string[];
  /** The environment variables exactly as the user set them, for the agent's own commands. */
  userEnv: Env;
  /** The bots on GitHub that may ask for work, and whose comments the agent sees. Only the Action sets this. */
  allowedBots?: readonly string[];
  /** The issue label and the comment phrase, such as `/offshoot`, that start work. Only the Action sets this. */
  triggerRules?: TriggerRules;
  /** The App whose tokens are used in place of the one in `env`. Only the Action sets this. */
  app?: GitHubApp;
  /** Replaces the default client for GitHub's API. */
  openGitHub?: OpenGitHub;
}

/** The label and the phrase by which a person asks for work on GitHub. */
export interface TriggerRules {
  label: string;
  phrase: string;
}

export const DEFAULT_TRIGGER_RULES: TriggerRules = { label: "offshoot", phrase: "/offshoot" };

export function triggerPhraseOf({ triggerRules = DEFAULT_TRIGGER_RULES }: Host): string {
  return triggerRules.phrase;
}

/** The environment as Offshoot found it, before the folders that agents can write to are removed from PATH. */
export type StartingHost = Omit<Host, "agentFolders" | "userEnv">;

/** Returns the variables whose names match and whose values are not empty. */
export function pickEnv(env: Env, names: RegExp): Record<string, string> {
  const picked: Record<string, string> = {};
  for (const [name, value] of Object.entries(env)) {
    if (value && names.test(name)) picked[name] = value;
  }
  return picked;
}

/** Returns the variables whose names do not match. */
export function omitEnv(env: Env, names: RegExp): Env {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !names.test(name)));
}

/** Matches the variables that hold Offshoot's own credentials, which the programs that it starts do not need. */
export const OWN_CREDENTIALS =
  /^(ANTHROPIC_(API_KEY|AUTH_TOKEN|IDENTITY_TOKEN)|CLAUDE_CODE_OAUTH_TOKEN|INPUT_.*|ACTIONS_.*_TOKEN)$/;

/** Returns PATH without its relative entries, which could find a `git` or `bash` that an agent put in the worktree. */
export function safePath(env: Env): string {
  const entries = (env.PATH ?? env.Path ?? "").split(delimiter);
  return entries.filter(isAbsolute).join(delimiter);
}
