import type { Env } from "../contract/host.js";
import type { ModelRoute } from "./providers/provider.js";
import { customHeaders, send } from "./relay/upstream.js";

const PATIENCE_MS = 10_000;

/** Makes a provider's free request, and gives the status of the answer. */
export async function tryKey({ url, auth }: ModelRoute, env: Env): Promise<number> {
  const request = { method: "GET", url, body: Buffer.alloc(0) };
  const headers = { ...customHeaders(env), "anthropic-version": "2023-06-01", ...(await auth.headersFor(request)) };
  const answer = await send(env, request, headers, AbortSignal.timeout(PATIENCE_MS));
  answer.destroy();
  return answer.statusCode ?? 0;
}
