import type { Env, Host } from "../../contract/host.js";
import { type Federation, OAUTH_BETA, setUpFederation } from "./federation.js";
import {
  appendPath,
  bearer,
  fixedHeaders,
  type HeaderMap,
  messagesRoute,
  type Provider,
  readAddress,
  readKey,
} from "./provider.js";

/** The variables that may hold a key, in the order in which claude prefers them. */
export const KEY_VARIABLES = ["ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN"];

/**
 * The provider for Anthropic's own API, or for a gateway with the same format. Returns null if no credential is set.
 */
export function anthropic(host: Host): Provider | null {
  const { env } = host;
  const keyVariable = KEY_VARIABLES.find((name) => readKey(env, name));
  const address = readAddress(env, "ANTHROPIC_BASE_URL") ?? "https://api.anthropic.com";
  if (keyVariable) return keyProvider(env, address, keyVariable);

  const federation = setUpFederation(host, address);
  if (federation) return federatedProvider(env, address, federation);

  return null;
}

function keyProvider(env: Env, address: string, keyVariable: string): Provider {
  // If both ANTHROPIC_API_KEY and ANTHROPIC_AUTH_TOKEN are set, both are sent, as claude itself would do.
  const headers: HeaderMap = {};
  const apiKey = readKey(env, "ANTHROPIC_API_KEY");
  if (apiKey) headers["x-api-key"] = apiKey;
  if (keyVariable !== "ANTHROPIC_API_KEY") Object.assign(headers, bearer(readKey(env, keyVariable)));
  const auth = fixedHeaders(headers);

  // A subscription's token works only for the Messages API, so it cannot be tested by listing the models.
  const isSubscription = keyVariable === "CLAUDE_CODE_OAUTH_TOKEN";
  const listModels = { url: appendPath(address, "/v1/models"), isModelCall: false, auth };

  return {
    description: `${new URL(address).origin}, with ${keyVariable}`,
    variables: (url, placeholder) => ({ ANTHROPIC_BASE_URL: url, [keyVariable]: placeholder }),
    route: (method, path) => messagesRoute(address, auth, method, path),
    keyTestRoute: isSubscription ? undefined : listModels,
  };
}

function federatedProvider(env: Env, address: string, { identityName, tokens }: Federation): Provider {
  const betas = [env.ANTHROPIC_BETAS, OAUTH_BETA].filter(Boolean).join();

  return {
    description: `${new URL(address).origin}, by federation with ${identityName}`,
    variables: (url, placeholder) => ({
      ANTHROPIC_BASE_URL: url,
      // The agent's dummy key goes in ANTHROPIC_AUTH_TOKEN. In CLAUDE_CODE_OAUTH_TOKEN, it would make claude assume a
      // subscription, and choose a different default model.
      ANTHROPIC_AUTH_TOKEN: placeholder,
      ANTHROPIC_BETAS: betas,
    }),
    route: (method, path) => messagesRoute(address, tokens, method, path),
  };
}
