import { randomBytes } from "node:crypto";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { messageOf } from "../../contract/errors.js";
import type { Env } from "../../contract/host.js";
import type { Reason } from "../../contract/result.js";
import { maskUrls, Secrets } from "../../contract/secrets.js";
import type { Service } from "../../sandbox/sandbox.js";
import { certificateProblem } from "../../system/certificates.js";
import { type Auth, CredentialError, type HeaderMap, type Outgoing, type Provider } from "../providers/provider.js";
import { type SpentLimit, spentLimitIn, spentSubscription } from "../verdict/refusals.js";
import { inspectRequest } from "./request.js";
import { customHeaders, send } from "./upstream.js";
import { type Usage, UsageReader } from "./usage.js";

/** Sees every model call, including those that a shell makes. */
export interface RelayWatcher {
  /** Gives the reason why no more calls may be made, or null. */
  admit(): string | null;
  /** The call that was admitted has ended. Usage is null if the API did not take it. */
  settle(model: string, usage: Usage | null): void;
  /** The API turned a call away. Gives how long claude is to wait before it tries again, or null to leave that to claude. */
  onRefusal(refusal: Refusal): number | null;
  onUnreachable(message: string): void;
  /** No call can succeed, of this agent or any other. */
  onFatal(reason: Reason): void;
  onTraffic(): void;
}

export interface Refusal {
  text: string;
  spent: SpentLimit | null;
}

export interface RelayOptions {
  provider: Provider;
  hostEnv: Env;
  watcher: RelayWatcher;
  allowsWebSearch: boolean;
}

const LARGEST_REQUEST = 64 * 1024 * 1024;
const PASSED_HEADERS =
  /^(accept|content-type|user-agent|x-app|x-amzn-bedrock-service-tier|(anthropic|x-stainless|x-claude)-.*)$/;
const WITHHELD_HEADERS = /^(set-cookie|www-authenticate|content-length|transfer-encoding)$/;

/** Holds the real credential outside the sandbox. The agent has a placeholder that opens this relay alone. */
export function modelRelay({ provider, hostEnv, watcher, allowsWebSearch }: RelayOptions): Service {
  const placeholder = `offshoot-placeholder-${randomBytes(16).toString("hex")}`;

  async function relay(asked: IncomingMessage, reply: ServerResponse): Promise<void> {
    const { method = "", url: target = "", headers } = asked;
    const [whole = "", query] = target.split("?");
    const path = whole.replace(`/${placeholder}/`, "/");
    const isOwn =
      path !== whole || headers["x-api-key"] === placeholder || headers.authorization === `Bearer ${placeholder}`;
    if (!isOwn) return refuse(reply, 403, "the request does not carry its placeholder key");
    const route = /(^|\/)(\.|%2e)+(\/|$)/i.test(path) ? null : await provider.route(method, path);
    if (!route) return refuse(reply, 404, "only the model's routes are served");
    const body = await readBody(asked);
    if (!body) return refuse(reply, 413, "the request is too large");
    const inspected =
      method === "GET" && body.length === 0 ? { model: "" } : inspectRequest(body, allowsWebSearch, route.model);
    if ("problem" in inspected) return refuse(reply, 400, inspected.problem);
    const overLimit = route.isModelCall ? watcher.admit() : null;
    if (overLimit) return refuse(reply, 400, overLimit);

    const url = new URL(route.url);
    if (query) url.search = query;
    let usage: UsageReader | undefined;
    try {
      const { answer, credentials } = await call(route.auth, { method, url, body }, asked, reply);
      if (answer.statusCode !== 200) return await passRefusal(answer, credentials, reply);
      const reader = new UsageReader(answer.headers["content-type"]);
      usage = reader;
      reply.writeHead(200, shownHeaders(answer)).flushHeaders();
      const piping = pipeline(answer, reply, { end: false });
      answer.on("data", (chunk: Buffer) => {
        reader.read(chunk);
        watcher.onTraffic();
      });
      await piping;
    } finally {
      // Before the reply ends, so that the next call is judged with this one counted.
      if (route.isModelCall) watcher.settle(inspected.model, usage?.total() ?? null);
    }
    reply.end();
  }

  /** A credential that can be renewed is given a second try, since claude ends at its second 401. */
  async function call(
    auth: Auth,
    outgoing: Outgoing,
    asked: IncomingMessage,
    reply: ServerResponse,
  ): Promise<Answered> {
    const passed = Object.entries(asked.headers).filter(([name]) => PASSED_HEADERS.test(name));
    const closed = new AbortController();
    reply.on("close", () => reply.writableEnded || closed.abort());
    for (let isFirst = true; ; isFirst = false) {
      const credentials = { ...customHeaders(hostEnv), ...(await auth.headersFor(outgoing)) };
      const headers = { ...(Object.fromEntries(passed) as HeaderMap), ...credentials };
      const answer = await send(hostEnv, outgoing, headers, closed.signal);
      if (answer.statusCode !== 401 || !auth.expire || !isFirst) return { answer, credentials };
      answer.resume();
      auth.expire(credentials);
    }
  }

  /** An error may quote the request: AWS's for a bad signature has the session token in it. */
  async function passRefusal(answer: IncomingMessage, credentials: HeaderMap, reply: ServerResponse): Promise<void> {
    const sent = Object.entries(credentials).filter(([name]) => /auth|key|token|secret|cookie/.test(name));
    const secrets = new Secrets(Object.fromEntries(sent.map(([name, value]) => [name, value.replace(/^Bearer /, "")])));
    const error = secrets.redact(String(await readBody(answer)));
    watcher.onTraffic();
    const { statusCode: status = 502, headers } = answer;
    const text = error.slice(0, 4000);
    // A subscription's spent quota differs from a rate limit by this header alone.
    const isSpent = status === 429 && headers["anthropic-ratelimit-unified-status"] === "rejected";
    const spent = isSpent ? spentSubscription(headers["anthropic-ratelimit-unified-reset"]) : spentLimitIn(text);
    const waitMs = watcher.onRefusal({ text, spent });
    if (waitMs !== null)
      return refuse(
        reply.setHeader("retry-after", Math.ceil(waitMs / 1000)),
        429,
        "waiting for the account's limit to reset",
      );
    // On a subscription, claude takes this header for the end of a throttle that will pass.
    const shown = shownHeaders(answer);
    if (status === 429 && !spent) delete shown["x-should-retry"];
    reply.writeHead(status, shown).end(error);
  }

  const server = createServer((asked, reply) => {
    relay(asked, reply).catch((error: unknown) => {
      const fatal = fatalReason(error);
      if (fatal) watcher.onFatal(fatal);
      if (reply.headersSent) reply.destroy();
      else if (fatal) refuse(reply, 400, "the run is being stopped");
      else {
        const message = `could not reach ${Object(error).origin ?? "the provider"}: ${maskUrls(messageOf(error))}`;
        watcher.onUnreachable(`Offshoot ${message}`);
        refuse(reply, 502, message);
      }
    });
  });
  return {
    accept: (socket) => server.emit("connection", socket),
    variables: (url) => provider.variables(url, placeholder),
  };
}

type Answered = { answer: IncomingMessage; credentials: HeaderMap };

function fatalReason(error: unknown): Reason | null {
  if (error instanceof CredentialError) return { code: "bad-key", message: error.message };
  const message = certificateProblem(error);
  return message ? { code: "agent-error", message } : null;
}

function shownHeaders({ headers }: IncomingMessage): IncomingMessage["headers"] {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !WITHHELD_HEADERS.test(name)));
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
  const type = status === 429 ? "rate_limit_error" : status < 500 ? "invalid_request_error" : "api_error";
  const error = { type, message: `Offshoot's relay: ${why}` };
  reply.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ type: "error", error }));
}
