import type { Env } from "../contract/host.js";
import type { ModelRoute } from "./providers/provider.js";
import { customHeaders, send } from "./relay/upstream.js";

const TIMEOUT_MS = 10_000;

/** Tests a key with a request that the provider does not charge for, and returns the HTTP status of the response. */
export async function testModelKey({ url, auth }: ModelRoute, env: Env): Promise<number> {
  const request = { method: "GET", url, body: Buffer.alloc(0) };
  const headers = { ...customHeaders(env), "anthropic-version": "2023-06-01", ...(await auth.headersFor(request)) };

  const response = await send(env, request, headers, AbortSignal.timeout(TIMEOUT_MS));
  response.destroy();
  return response.statusCode ?? 0;
}
