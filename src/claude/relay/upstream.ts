import { once } from "node:events";
import { type Agent, type IncomingMessage, request } from "node:http";
import { Agent as SecureAgent, request as secureRequest } from "node:https";
import { createSecureContext, type SecureContext } from "node:tls";
import type { Env } from "../../contract/host.js";
import { trustedAuthorities } from "../../system/certificates.js";
import { proxyFor } from "../../system/host-proxy.js";
import type { HeaderMap, Outgoing } from "../providers/provider.js";

const IDLE_CONNECTION_TIMEOUT_MS = 5000;
const HEADER_LINE = /^\s*([\w-]+):\s*(.*?)\s*$/gm;

const secureContexts = new WeakMap<Env, SecureContext>();
const agentsByOrigin = new WeakMap<Env, Map<string, Promise<Agent | undefined>>>();

/**
 * Sends a request, and returns the response as soon as its headers arrive. An error gets the server's `host` and
 * `origin`.
 */
export async function send(
  env: Env,
  outgoing: Outgoing,
  headers: HeaderMap,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const { method, url, body } = outgoing;
  const agent = await httpAgentFor(url, env);

  const startRequest = url.protocol === "https:" ? secureRequest : request;
  const pending = startRequest(url, { method, headers, signal, agent });
  pending.on("error", () => pending.destroy());
  pending.end(body);

  try {
    const [response] = await once(pending, "response");
    return response as IncomingMessage;
  } catch (error) {
    throw Object.assign(Object(error), { host: url.host, origin: url.origin });
  }
}

/**
 * Returns a cached HTTP agent that connects as claude would: through the machine's proxy, and trusting its
 * certificates.
 */
export function httpAgentFor(url: URL, env: Env): Promise<Agent | undefined> {
  const agents = agentsByOrigin.get(env) ?? new Map<string, Promise<Agent | undefined>>();
  agentsByOrigin.set(env, agents);

  const agent = agents.get(url.origin) ?? createHttpAgent(url, env);
  agents.set(url.origin, agent);
  return agent;
}

async function createHttpAgent(url: URL, env: Env): Promise<Agent | undefined> {
  const isSecure = url.protocol === "https:";
  const proxy = proxyFor(url, env);
  if (!proxy) {
    if (!isSecure) return undefined;
    return new SecureAgent({ keepAlive: true, timeout: IDLE_CONNECTION_TIMEOUT_MS, ...tlsOptions(env) });
  }

  const { HttpProxyAgent, HttpsProxyAgent } = await import("../../sandbox/network/proxy-agents.js");
  if (!isSecure) return new HttpProxyAgent(proxy, tlsOptions(env));

  // The constructor's options apply to the connection to the proxy. `agent.options` applies to the server behind the
  // proxy.
  const agent = new HttpsProxyAgent(proxy, tlsOptions(env));
  Object.assign(agent.options, tlsOptions(env));
  return agent;
}

function tlsOptions(env: Env): { secureContext: SecureContext } {
  const secureContext = secureContexts.get(env) ?? createSecureContext({ ca: trustedAuthorities(env) });
  secureContexts.set(env, secureContext);
  return { secureContext };
}

/** Parses ANTHROPIC_CUSTOM_HEADERS, the extra headers that a gateway needs. They may contain credentials. */
export function customHeaders(env: Env): HeaderMap {
  const lines = [...(env.ANTHROPIC_CUSTOM_HEADERS ?? "").matchAll(HEADER_LINE)];
  return Object.fromEntries(lines.map(([, name = "", value = ""]) => [name.toLowerCase(), value]));
}
