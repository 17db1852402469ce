import { dirname } from "node:path";
import { UsageError } from "../contract/errors.js";
import { type Env, type Host, pickEnv } from "../contract/host.js";
import { inheritedEnv } from "../sandbox/environment.js";
import { capture, launchOnHost } from "../system/process.js";
import { findProvider, type Provider } from "./providers.js";
import type { Upstream } from "./relay/relay.js";

/** How the agent reaches a model. */
export type Credentials =
  | { kind: "relay"; upstream: Upstream }
  | { kind: "provider"; provider: Provider }
  /** The user's own login, home and settings. Only without a sandbox. */
  | { kind: "login"; env: Env };

const CREDENTIALS = ["ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN", "ANTHROPIC_AUTH_TOKEN"] as const;

const HOW_TO_GET_A_KEY =
  "Set ANTHROPIC_API_KEY (Action input anthropic-api-key), or run `claude setup-token` and set " +
  "CLAUDE_CODE_OAUTH_TOKEN (Action input claude-code-oauth-token).";

export function findCredentials(host: Host, isConfined: boolean): Credentials {
  const provider = findProvider(host);
  if (provider) return { kind: "provider", provider };

  const variable = CREDENTIALS.find((name) => host.env[name]?.trim());
  if (variable) return { kind: "relay", upstream: upstreamOf(variable, host.env) };
  if (isConfined) {
    throw new UsageError(`There is no key for the model, and the sandbox hides your claude login. ${HOW_TO_GET_A_KEY}`);
  }
  const settings = pickEnv(host.env, /^(CLAUDE_CONFIG_DIR|ANTHROPIC_BASE_URL)$/);
  return { kind: "login", env: { ...settings, HOME: host.home, USERPROFILE: host.home } };
}

function upstreamOf(variable: Upstream["variable"], env: Env): Upstream {
  const credential = env[variable]?.trim() ?? "";
  if (/[^ -~]/.test(credential)) {
    throw new UsageError(`${variable} holds a line break or another character that no key has. Copy the key again.`);
  }
  const address = env.ANTHROPIC_BASE_URL || "https://api.anthropic.com";
  if (!/^https?:\/\//.test(address) || !URL.canParse(address)) {
    throw new UsageError("ANTHROPIC_BASE_URL is not an http or https URL. Correct it, or unset it.");
  }
  const headers = [...(env.ANTHROPIC_CUSTOM_HEADERS ?? "").matchAll(/^\s*([\w-]+):\s*(.*?)\s*$/gm)].map(
    ([, name = "", value]) => [name.toLowerCase(), value],
  );
  return { url: new URL(address), variable, credential, headers: Object.fromEntries(headers) };
}

export async function requireLogin(claude: string, env: Env, host: Host): Promise<void> {
  const quiet = { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1", USER: host.env.USER };
  const launch = launchOnHost(dirname(claude), { ...inheritedEnv(host.env), ...quiet, ...env });
  const { code } = await capture(await launch({ file: claude, args: ["auth", "status"] }));
  if (code !== 0)
    throw new UsageError(`There is no key for the model, and claude is not logged in. ${HOW_TO_GET_A_KEY}`);
}
