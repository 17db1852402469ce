import { once } from "node:events";
import { type Agent, type IncomingMessage, request } from "node:http";
import { Agent as SecureAgent, request as secureRequest } from "node:https";
import { createSecureContext, type SecureContext } from "node:tls";
import type { Env } from "../../contract/host.js";
import { trustedAuthorities } from "../../system/certificates.js";
import { proxyFor } from "../../system/host-proxy.js";
import type { HeaderMap, Outgoing } from "../providers/provider.js";

const contexts = new WeakMap<Env, SecureContext>();
const agents = new WeakMap<Env, Map<string, Promise<Agent | undefined>>>();

/** Connections to a URL's server as claude itself would make them: by the machine's proxy, and trusting its authorities. */
export function httpAgentFor(url: URL, env: Env): Promise<Agent | undefined> {
  const known = agents.get(env) ?? new Map<string, Promise<Agent | undefined>>();
  const agent = known.get(url.origin) ?? newAgent(url, env);
  agents.set(env, known.set(url.origin, agent));
  return agent;
}

async function newAgent(url: URL, env: Env): Promise<Agent | undefined> {
  const proxy = proxyFor(url, env);
  if (!proxy)
    return url.protocol === "https:" ? new SecureAgent({ keepAlive: true, timeout: 5000, ...trust(env) }) : undefined;
  const { HttpProxyAgent, HttpsProxyAgent } = await import("../../sandbox/network/proxy-agents.js");
  if (url.protocol !== "https:") return new HttpProxyAgent(proxy, trust(env));
  // The constructor's options are for the proxy itself, and the agent's own for the server behind it.
  const agent = new HttpsProxyAgent(proxy, trust(env));
  Object.assign(agent.options, trust(env));
  return agent;
}

function trust(env: Env): { secureContext: SecureContext } {
  const secureContext = contexts.get(env) ?? createSecureContext({ ca: trustedAuthorities(env) });
  contexts.set(env, secureContext);
  return { secureContext };
}

/** Gives the answer as soon as its headers have come. */
export async function send(
  env: Env,
  outgoing: Outgoing,
  headers: HeaderMap,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const { method, url, body } = outgoing;
  const options = { method, headers, signal, agent: await httpAgentFor(url, env) };
  const onward = (url.protocol === "https:" ? secureRequest : request)(url, options);
  onward.on("error", () => onward.destroy()).end(body);
  try {
    return ((await once(onward, "response")) as [IncomingMessage])[0];
  } catch (error) {
    throw Object.assign(Object(error), { host: url.host, origin: url.origin });
  }
}

/** A gateway's own headers, which may be credentials too. */
export function customHeaders(env: Env): HeaderMap {
  const lines = (env.ANTHROPIC_CUSTOM_HEADERS ?? "").matchAll(/^\s*([\w-]+):\s*(.*?)\s*$/gm);
  return Object.fromEntries([...lines].map(([, name = "", value = ""]) => [name.toLowerCase(), value]));
}
