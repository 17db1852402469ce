import { dirname } from "node:path";
import { UsageError } from "../contract/errors.js";
import { type Env, type Host, pickEnv } from "../contract/host.js";
import { inheritedEnv } from "../sandbox/environment.js";
import { capture, launchOnHost } from "../system/processes/process.js";
import { anthropic } from "./providers/anthropic.js";
import { bedrock } from "./providers/bedrock.js";
import { foundry } from "./providers/foundry.js";
import { isOn, type Provider } from "./providers/provider.js";
import { vertex } from "./providers/vertex.js";

export type Credentials =
  /**
   * claude sends its requests to a proxy that Offshoot runs outside the sandbox. That proxy, the relay, adds the real
   * credential.
   */
  | { kind: "relay"; provider: Provider }
  /** claude uses the user's own login, home folder and settings. This is possible only without a sandbox. */
  | { kind: "login"; env: Env };

/** The cloud providers, by the variable that turns each one on. */
const CLOUDS = {
  CLAUDE_CODE_USE_BEDROCK: bedrock,
  CLAUDE_CODE_USE_MANTLE: bedrock,
  CLAUDE_CODE_USE_VERTEX: vertex,
  CLAUDE_CODE_USE_FOUNDRY: foundry,
};
const UNSUPPORTED_PROVIDER_VARIABLE = /^CLAUDE_CODE_USE_(ANTHROPIC_\w+|GATEWAY\w*)$/;
const LOGIN_CHECK_TIMEOUT_MS = 60_000;

const HOW_TO_GET_A_KEY =
  "Set ANTHROPIC_API_KEY (Action input anthropic-api-key), or run `claude setup-token` and set " +
  "CLAUDE_CODE_OAUTH_TOKEN (Action input claude-code-oauth-token).";

export async function findCredentials(host: Host, isConfined: boolean): Promise<Credentials> {
  rejectUnsupportedProvider(host.env);

  const provider = await findProvider(host);
  if (provider) return { kind: "relay", provider };

  if (isConfined) {
    throw new UsageError(`There is no key for the model, and the sandbox hides your claude login. ${HOW_TO_GET_A_KEY}`);
  }

  const settings = pickEnv(host.env, /^(CLAUDE_CONFIG_DIR|ANTHROPIC_BASE_URL)$/);
  return { kind: "login", env: { ...settings, HOME: host.home, USERPROFILE: host.home } };
}

function rejectUnsupportedProvider(env: Env): void {
  for (const [variable, value] of Object.entries(pickEnv(env, UNSUPPORTED_PROVIDER_VARIABLE))) {
    if (!isOn(value)) continue;

    throw new UsageError(
      `${variable} names a provider that Offshoot does not support. Unset it, and use Anthropic's API, Bedrock, Mantle, Vertex or Foundry.`,
    );
  }
}

async function findProvider(host: Host): Promise<Provider | null> {
  for (const [variable, cloud] of Object.entries(CLOUDS)) {
    if (isOn(host.env[variable])) return cloud(host);
  }
  return anthropic(host);
}

/** Throws a `UsageError` unless the user is logged in to claude. */
export async function requireLogin(claude: string, env: Env, host: Host): Promise<void> {
  const launch = launchOnHost(dirname(claude), {
    ...inheritedEnv(host, false),
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    USER: host.env.USER,
    ...env,
  });
  const running = await launch({ file: claude, args: ["auth", "status"] });

  const { code } = await capture(running, { limitMs: LOGIN_CHECK_TIMEOUT_MS });
  if (code !== 0) {
    throw new UsageError(`There is no key for the model, and claude is not logged in. ${HOW_TO_GET_A_KEY}`);
  }
}
