import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { request as secureRequest } from "node:https";
import type { Env } from "../contract/host.js";
import { credentialHeader, proxyAgent, type Upstream } from "./relay/relay.js";

const PATIENCE_MS = 10_000;

/** Asks for the list of models, which costs nothing, and gives the status of the answer. */
export async function tryKey(upstream: Upstream, env: Env): Promise<number> {
  const url = new URL(upstream.url);
  url.pathname = `${url.pathname.replace(/\/$/, "")}/v1/models`;
  const [header, scheme] = credentialHeader(upstream);
  const headers = { ...upstream.headers, "anthropic-version": "2023-06-01", [header]: scheme + upstream.credential };
  const options = { headers, agent: await proxyAgent(url, env), signal: AbortSignal.timeout(PATIENCE_MS) };
  const asking = (url.protocol === "https:" ? secureRequest : request)(url, options).end();
  const [answer] = (await once(asking, "response")) as [IncomingMessage];
  answer.destroy();
  return answer.statusCode ?? 0;
}
