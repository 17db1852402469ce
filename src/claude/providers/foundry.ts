import { UsageError } from "../../contract/errors.js";
import type { Env, Host } from "../../contract/host.js";
import { type Auth, addressIn, bearer, fixedHeaders, isOn, keyIn, messagesRoute, type Provider } from "./provider.js";
import { TokenSource } from "./token-source.js";

/** Microsoft Foundry, with a key, a token, or whatever login Azure's own tools find. */
export function foundry({ env }: Host): Provider {
  const resource = env.ANTHROPIC_FOUNDRY_RESOURCE;
  const address =
    addressIn(env, "ANTHROPIC_FOUNDRY_BASE_URL") ?? (resource && `https://${resource}.services.ai.azure.com/anthropic`);
  if (!address || !URL.canParse(address))
    throw new UsageError(
      "Foundry needs an address. Set ANTHROPIC_FOUNDRY_RESOURCE to a resource's name, or ANTHROPIC_FOUNDRY_BASE_URL.",
    );
  const [how, auth] = authOf(env);
  return {
    description: `Foundry at ${new URL(address).origin}, with ${how}`,
    variables: (url, placeholder) => ({
      CLAUDE_CODE_USE_FOUNDRY: "1",
      ANTHROPIC_FOUNDRY_BASE_URL: url,
      ANTHROPIC_FOUNDRY_API_KEY: placeholder,
    }),
    route: (method, path) => messagesRoute(address, auth, method, path),
  };
}

function authOf(env: Env): [how: string, auth: Auth] {
  const [token, key] = [keyIn(env, "ANTHROPIC_FOUNDRY_AUTH_TOKEN"), keyIn(env, "ANTHROPIC_FOUNDRY_API_KEY")];
  if (token) return ["ANTHROPIC_FOUNDRY_AUTH_TOKEN", fixedHeaders(bearer(token))];
  if (key) return ["ANTHROPIC_FOUNDRY_API_KEY", fixedHeaders({ "x-api-key": key })];
  if (isOn(env.CLAUDE_CODE_SKIP_FOUNDRY_AUTH)) return ["no Azure login, for a gateway", fixedHeaders({})];
  return [
    "Azure's default credentials",
    new TokenSource(async () => (await import("./azure-login.js")).azureToken(env)),
  ];
}
