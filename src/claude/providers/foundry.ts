import { UsageError } from "../../contract/errors.js";
import type { Env, Host } from "../../contract/host.js";
import {
  type Auth,
  bearer,
  fixedHeaders,
  isOn,
  messagesRoute,
  type Provider,
  readAddress,
  readKey,
} from "./provider.js";
import { TokenSource } from "./token-source.js";

/** The provider for Microsoft Foundry. It uses a token, a key, or whichever login Azure's own tools would find. */
export function foundry({ env }: Host): Provider {
  const address = findAddress(env);
  const { source, auth } = findAuth(env);

  return {
    description: `Foundry at ${new URL(address).origin}, with ${source}`,
    variables: (url, placeholder) => ({
      CLAUDE_CODE_USE_FOUNDRY: "1",
      ANTHROPIC_FOUNDRY_BASE_URL: url,
      ANTHROPIC_FOUNDRY_API_KEY: placeholder,
    }),
    route: (method, path) => messagesRoute(address, auth, method, path),
    // The identity token that azure/login leaves with `az` lasts five minutes, and `setup` may take longer.
    signIn: auth instanceof TokenSource ? () => auth.headersFor() : undefined,
  };
}

function findAddress(env: Env): string {
  const baseUrl = readAddress(env, "ANTHROPIC_FOUNDRY_BASE_URL");
  if (baseUrl) return baseUrl;

  const resource = env.ANTHROPIC_FOUNDRY_RESOURCE;
  const resourceUrl = `https://${resource}.services.ai.azure.com/anthropic`;
  if (resource && URL.canParse(resourceUrl)) return resourceUrl;

  throw new UsageError(
    "Foundry needs an address. Set ANTHROPIC_FOUNDRY_RESOURCE to a resource's name, or set ANTHROPIC_FOUNDRY_BASE_URL.",
  );
}

/** Chooses the credential. `source` tells the user where the credential comes from. */
function findAuth(env: Env): { source: string; auth: Auth } {
  const token = readKey(env, "ANTHROPIC_FOUNDRY_AUTH_TOKEN");
  const key = readKey(env, "ANTHROPIC_FOUNDRY_API_KEY");

  if (token) return { source: "ANTHROPIC_FOUNDRY_AUTH_TOKEN", auth: fixedHeaders(bearer(token)) };
  if (key) return { source: "ANTHROPIC_FOUNDRY_API_KEY", auth: fixedHeaders({ "x-api-key": key }) };
  if (isOn(env.CLAUDE_CODE_SKIP_FOUNDRY_AUTH)) {
    return { source: "no Azure login, for a gateway", auth: fixedHeaders({}) };
  }

  const auth = new TokenSource(async () => {
    const { azureToken } = await import("./azure-login.js");
    return azureToken(env);
  });
  return { source: "Azure's default credentials", auth };
}
