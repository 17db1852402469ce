import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { type Agent, createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import { request as secureRequest } from "node:https";
import { pipeline } from "node:stream/promises";
import { messageOf } from "../../contract/errors.js";
import type { Env } from "../../contract/host.js";
import type { Service } from "../../sandbox/sandbox.js";
import { proxyFor } from "../../system/host-proxy.js";
import { inspectRequest } from "./request.js";
import { type Usage, UsageReader } from "./usage.js";

/** The model's API and what opens it. */
export interface Upstream {
  url: URL;
  /** The variable that claude would read the credential from; it decides which header carries it. */
  variable: "ANTHROPIC_API_KEY" | "ANTHROPIC_AUTH_TOKEN" | "CLAUDE_CODE_OAUTH_TOKEN";
  credential: string;
  /** A gateway's own headers, which may be credentials too. */
  headers: Record<string, string>;
}

/** Sees every model call, including those that a shell makes. */
export interface RelayWatcher {
  /** Gives the reason why no more calls may be made, or null. */
  admit(): string | null;
  /** The call that was admitted has ended. Usage is null if the API did not take it. */
  settle(model: string, usage: Usage | null): void;
  /** The API turned a call away with this body. */
  onRefusal(error: string): void;
  onTraffic(): void;
}

export interface RelayOptions {
  upstream: Upstream;
  hostEnv: Env;
  watcher: RelayWatcher;
  allowsWebSearch: boolean;
}

const PATHS = ["/v1/messages", "/v1/messages/count_tokens"];
const LARGEST_REQUEST = 64 * 1024 * 1024;
const PASSED_HEADERS = /^(accept|content-type|user-agent|x-app|(anthropic|x-stainless|x-claude)-.*)$/;

/** Holds the real credential outside the sandbox. The agent has a placeholder that opens this relay alone. */
export function modelRelay({ upstream, hostEnv, watcher, allowsWebSearch }: RelayOptions): Service {
  const placeholder = `offshoot-placeholder-${randomBytes(16).toString("hex")}`;
  const [header, scheme] = credentialHeader(upstream);
  const agent = proxyAgent(upstream.url, hostEnv);

  async function relay(asked: IncomingMessage, reply: ServerResponse): Promise<void> {
    const [path = "", query] = (asked.url ?? "").split("?");
    if (asked.headers[header] !== scheme + placeholder)
      return refuse(reply, 403, "the request does not carry the relay's placeholder key");
    if (asked.method !== "POST" || !PATHS.includes(path))
      return refuse(reply, 404, "the relay serves the Messages API only");
    const body = await readBody(asked);
    if (!body) return refuse(reply, 413, "the request is too large");
    const inspected = inspectRequest(body, allowsWebSearch);
    if ("problem" in inspected) return refuse(reply, 400, inspected.problem);

    const isModelCall = path === PATHS[0];
    const overLimit = isModelCall ? watcher.admit() : null;
    if (overLimit) return refuse(reply, 400, overLimit);

    const url = new URL(upstream.url);
    url.pathname = url.pathname.replace(/\/$/, "") + path;
    if (query) url.search = query;
    const passed = Object.entries(asked.headers).filter(([name]) => PASSED_HEADERS.test(name));
    const headers = { ...Object.fromEntries(passed), ...upstream.headers, [header]: scheme + upstream.credential };
    let usage: UsageReader | undefined;
    try {
      const onward = (url.protocol === "https:" ? secureRequest : request)(url, {
        method: "POST",
        headers,
        agent: await agent,
      });
      reply.on("close", () => onward.destroy());
      onward.on("error", () => onward.destroy()).end(body);
      const [answer] = (await once(onward, "response")) as [IncomingMessage];
      if (answer.statusCode === 200) usage = new UsageReader(answer.headers["content-type"]);
      reply.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
      const piping = pipeline(answer, reply, { end: false });
      let error = "";
      answer.on("data", (chunk: Buffer) => {
        if (usage) usage.read(chunk);
        else error = (error + chunk).slice(0, 4000);
        watcher.onTraffic();
      });
      await piping;
      // A subscription's spent quota differs from a rate limit by this header alone.
      const isSpent = answer.statusCode === 429 && answer.headers["anthropic-ratelimit-unified-status"] === "rejected";
      if (!usage) watcher.onRefusal(isSpent ? "the subscription's usage limit is reached" : error);
    } finally {
      // Before the reply ends, so that the next call is judged with this one counted.
      if (isModelCall) watcher.settle(inspected.model, usage?.total() ?? null);
    }
    reply.end();
  }

  const server = createServer((asked, reply) => {
    relay(asked, reply).catch((error: unknown) => {
      if (reply.headersSent) reply.destroy();
      else refuse(reply, 502, `the relay could not reach ${upstream.url.origin}: ${messageOf(error)}`);
    });
  });
  return {
    accept: (socket) => server.emit("connection", socket),
    variables: (url) => ({ ANTHROPIC_BASE_URL: url, [upstream.variable]: placeholder }),
  };
}

export function credentialHeader({ variable }: Upstream): [name: string, scheme: string] {
  return variable === "ANTHROPIC_API_KEY" ? ["x-api-key", ""] : ["authorization", "Bearer "];
}

export async function proxyAgent(url: URL, env: Env): Promise<Agent | undefined> {
  const proxy = proxyFor(url, env);
  if (!proxy) return undefined;
  const { HttpProxyAgent, HttpsProxyAgent } = await import("../../sandbox/network/proxy-agents.js");
  return url.protocol === "https:" ? new HttpsProxyAgent(proxy) : new HttpProxyAgent(proxy);
}

async function readBody(asked: IncomingMessage): Promise<Buffer | null> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of asked as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= LARGEST_REQUEST) chunks.push(chunk);
  }
  return size > LARGEST_REQUEST ? null : Buffer.concat(chunks);
}

function refuse(reply: ServerResponse, status: number, why: string): void {
  const error = { type: status < 500 ? "invalid_request_error" : "api_error", message: `Offshoot's relay: ${why}` };
  reply.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ type: "error", error }));
}
