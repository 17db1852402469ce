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

/** How the agent reaches a model. */
export type Credentials =
  | { kind: "relay"; provider: Provider }
  /** The user's own login, home and settings. Only without a sandbox. */
  | { kind: "login"; env: Env };

const CLOUDS = { BEDROCK: bedrock, MANTLE: bedrock, VERTEX: vertex, FOUNDRY: foundry };
const UNSUPPORTED = /^CLAUDE_CODE_USE_(ANTHROPIC_\w+|GATEWAY\w*)$/;

const HOW_TO_GET_A_KEY =
  "Set ANTHROPIC_API_KEY (Action input anthropic-api-key), or run `claude setup-token` and set " +
  "CLAUDE_CODE_OAUTH_TOKEN (Action input claude-code-oauth-token).";

export async function findCredentials(host: Host, isConfined: boolean): Promise<Credentials> {
  const unsupported = Object.entries(pickEnv(host.env, UNSUPPORTED)).find(([, value]) => isOn(value));
  if (unsupported)
    throw new UsageError(
      `${unsupported[0]} names a provider that Offshoot does not support. Unset it, and use Anthropic's API, Bedrock, Mantle, Vertex or Foundry.`,
    );
  const cloud = Object.entries(CLOUDS).find(([name]) => isOn(host.env[`CLAUDE_CODE_USE_${name}`]))?.[1];
  const provider = await (cloud ?? anthropic)(host);
  if (provider) return { kind: "relay", provider };
  if (isConfined) {
    throw new UsageError(`There is no key for the model, and the sandbox hides your claude login. ${HOW_TO_GET_A_KEY}`);
  }
  const settings = pickEnv(host.env, /^(CLAUDE_CONFIG_DIR|ANTHROPIC_BASE_URL)$/);
  return { kind: "login", env: { ...settings, HOME: host.home, USERPROFILE: host.home } };
}

export async function requireLogin(claude: string, env: Env, host: Host): Promise<void> {
  const quiet = { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1", USER: host.env.USER };
  const launch = launchOnHost(dirname(claude), { ...inheritedEnv(host, false), ...quiet, ...env });
  const { code } = await capture(await launch({ file: claude, args: ["auth", "status"] }), { limitMs: 60_000 });
  if (code !== 0)
    throw new UsageError(`There is no key for the model, and claude is not logged in. ${HOW_TO_GET_A_KEY}`);
}
