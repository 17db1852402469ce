import type { Host } from "../../contract/host.js";
import { federation, OAUTH_BETA } from "./federation.js";
import { addressIn, bearer, below, fixedHeaders, keyIn, messagesRoute, type Provider } from "./provider.js";

/** In the order in which claude prefers them. */
const KEYS = ["ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN"];

/** Anthropic's own API, or a gateway in its format. Null if there is no credential for it. */
export function anthropic(host: Host): Provider | null {
  const { env } = host;
  const variable = KEYS.find((name) => keyIn(env, name));
  const address = addressIn(env, "ANTHROPIC_BASE_URL") ?? "https://api.anthropic.com";
  const where = new URL(address).origin;
  if (!variable) {
    const auth = federation(host, address);
    if (!auth) return null;
    // A placeholder in CLAUDE_CODE_OAUTH_TOKEN would make claude choose a subscription's default model.
    const betas = [env.ANTHROPIC_BETAS, OAUTH_BETA].filter(Boolean).join();
    return {
      description: `${where}, by federation with ${auth.identity}`,
      variables: (url, placeholder) => ({
        ANTHROPIC_BASE_URL: url,
        ANTHROPIC_AUTH_TOKEN: placeholder,
        ANTHROPIC_BETAS: betas,
      }),
      route: (method, path) => messagesRoute(address, auth.tokens, method, path),
    };
  }
  const apiKey = keyIn(env, "ANTHROPIC_API_KEY");
  // Given both, claude sends a gateway's token and the key.
  const auth = fixedHeaders({
    ...(apiKey && { "x-api-key": apiKey }),
    ...(variable !== "ANTHROPIC_API_KEY" && bearer(keyIn(env, variable))),
  });
  return {
    description: `${where}, with ${variable}`,
    variables: (url, placeholder) => ({ ANTHROPIC_BASE_URL: url, [variable]: placeholder }),
    route: (method, path) => messagesRoute(address, auth, method, path),
    // A subscription's token opens the Messages API alone.
    trial:
      variable === "CLAUDE_CODE_OAUTH_TOKEN"
        ? undefined
        : { url: below(address, "/v1/models"), isModelCall: false, auth },
  };
}
