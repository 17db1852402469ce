// The relay is an HTTP server outside the sandbox, which claude calls instead of the model's API. It checks each
// request, adds the real credential, forwards the request and counts its cost. The agent only ever has a placeholder
// key.

import { randomBytes } from "node:crypto";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { messageOf } from "../../contract/errors.js";
import type { Env } from "../../contract/host.js";
import type { Reason } from "../../contract/result.js";
import { maskUrls, Secrets } from "../../contract/secrets.js";
import type { Service } from "../../sandbox/sandbox.js";
import { describeCertificateError } from "../../system/certificates.js";
import { type Auth, CredentialError, type HeaderMap, type Outgoing, type Provider } from "../providers/provider.js";
import { findSpentLimitInError, type SpentLimit, spentSubscription } from "../verdict/refusals.js";
import { inspectRequest } from "./request.js";
import { customHeaders, send } from "./upstream.js";
import { type Usage, UsageReader } from "./usage.js";

/** Is told about every model call, including a call that the agent makes from a shell. */
export interface RelayWatcher {
  admit(): { kind: "admitted" } | { kind: "refused"; message: string };
  /**
   * Called when a model call has ended, with its token counts. `usage` is null if the API refused the call or was not
   * reached.
   */
  settle(model: string, usage: Usage | null): void;
  /**
   * Handles a call that the API refused. Returns the milliseconds that claude must wait, or null to let claude decide.
   */
  onRefusal(refusal: Refusal): number | null;
  onUnreachable(message: string): void;
  /** Handles a problem that would fail every call of every agent, such as missing credentials. */
  onFatal(reason: Reason): void;
  /** Called whenever data arrives from the model's API, so that a slow answer does not count towards `idle-timeout`. */
  onTraffic(): void;
}

export interface Refusal {
  /** The start of the API's error response. */
  text: string;
  /** The used-up quota that caused the refusal, or null if the cause was something else. */
  spent: SpentLimit | null;
}

interface RelayOptions {
  provider: Provider;
  hostEnv: Env;
  watcher: RelayWatcher;
  allowsWebSearch: boolean;
}

/** The API's response, and the credential headers that Offshoot added to the request. */
interface Forwarded {
  upstream: IncomingMessage;
  credentials: HeaderMap;
}

const MAX_BODY_BYTES = 64 * 1024 * 1024;
const MAX_REFUSAL_LENGTH = 4000;
const FORWARDED_REQUEST_HEADERS =
  /^(accept|content-type|user-agent|x-app|x-amzn-bedrock-service-tier|(anthropic|x-stainless|x-claude)-.*)$/;
const DROPPED_RESPONSE_HEADERS = /^(set-cookie|www-authenticate|content-length|transfer-encoding)$/;
const SECRET_HEADER = /auth|key|token|secret|cookie/;
/** Matches a segment such as `.` or `..` in a URL's path, even if it is percent-encoded. */
const DOT_SEGMENT = /(^|\/)(\.|%2e)+(\/|$)/i;

/**
 * Creates the proxy through which one claude process calls the model. claude gets a random dummy key that only this
 * proxy accepts.
 */
export function modelRelay(options: RelayOptions): Service {
  const relay = new Relay(options);
  const server = createServer((request, response) => {
    relay.handle(request, response).catch((error: unknown) => relay.handleError(error, response));
  });

  return {
    accept: (socket) => server.emit("connection", socket),
    variables: (url) => options.provider.variables(url, relay.placeholder),
  };
}

class Relay {
  readonly placeholder = `offshoot-placeholder-${randomBytes(16).toString("hex")}`;

  constructor(private readonly options: RelayOptions) {}

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { provider, watcher, allowsWebSearch } = this.options;
    const { method = "", url: target = "" } = request;
    const [fullPath = "", query] = target.split("?");

    const path = fullPath.replace(`/${this.placeholder}/`, "/");
    const hasPlaceholder = path !== fullPath || this.hasPlaceholderHeader(request);
    if (!hasPlaceholder)
      return refuse(response, 403, "the request lacks the placeholder API key that the agent was given");

    const notServed = "this path is not allowed; only requests for the model are forwarded";
    if (DOT_SEGMENT.test(path)) return refuse(response, 404, notServed);
    const route = await provider.route(method, path);
    if (!route) return refuse(response, 404, notServed);

    const body = await readBody(request);
    if (!body) return refuse(response, 413, "the request is too large");

    const inspection = inspectRequest({ method, body, modelInPath: route.model }, allowsWebSearch);
    if (inspection.kind === "refused") return refuse(response, 400, inspection.message);

    if (route.isModelCall) {
      const admission = watcher.admit();
      if (admission.kind === "refused") return refuse(response, 400, admission.message);
    }

    const url = new URL(route.url);
    if (query) url.search = query;

    let usage: UsageReader | undefined;
    try {
      const forwarded = await this.forward(route.auth, { method, url, body }, request, response);
      if (forwarded.upstream.statusCode !== 200) return await this.passOnRefusal(forwarded, response);

      usage = new UsageReader(forwarded.upstream.headers["content-type"]);
      await this.passOnAnswer(forwarded.upstream, response, usage);
    } finally {
      // The cost is counted before the response ends, so that the limits are up to date when claude makes its next
      // call.
      if (route.isModelCall) watcher.settle(inspection.model, usage?.total() ?? null);
    }
    response.end();
  }

  handleError(error: unknown, response: ServerResponse): void {
    const { watcher } = this.options;
    const fatal = findFatalReason(error);
    if (fatal) watcher.onFatal(fatal);

    if (response.headersSent) {
      response.destroy();
    } else if (fatal) {
      refuse(response, 400, "the run is being stopped");
    } else {
      const server = Object(error).origin ?? "the provider";
      const message = `could not reach ${server}: ${maskUrls(messageOf(error))}`;
      watcher.onUnreachable(`Offshoot ${message}`);
      refuse(response, 502, message);
    }
  }

  private hasPlaceholderHeader({ headers }: IncomingMessage): boolean {
    return headers["x-api-key"] === this.placeholder || headers.authorization === `Bearer ${this.placeholder}`;
  }

  /** Sends the request to the API with the real credential. */
  private async forward(
    auth: Auth,
    outgoing: Outgoing,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<Forwarded> {
    const { hostEnv } = this.options;
    const allowed = Object.entries(request.headers).filter(([name]) => FORWARDED_REQUEST_HEADERS.test(name));
    const clientHeaders = Object.fromEntries(allowed) as HeaderMap;

    const clientGone = new AbortController();
    response.on("close", () => {
      if (!response.writableEnded) clientGone.abort();
    });

    const sendOnce = async (): Promise<Forwarded> => {
      const credentials = { ...customHeaders(hostEnv), ...(await auth.headersFor(outgoing)) };
      const upstream = await send(hostEnv, outgoing, { ...clientHeaders, ...credentials }, clientGone.signal);
      return { upstream, credentials };
    };

    const first = await sendOnce();
    if (first.upstream.statusCode !== 401 || !auth.expire) return first;

    // The API refused a token that can be renewed, so the request is sent again with a new one. Leaving the retry to
    // claude would not do, because Offshoot takes claude's second 401 for a bad key and stops it.
    first.upstream.resume();
    auth.expire(first.credentials);
    return sendOnce();
  }

  /** Streams the model's answer to claude and reads its token counts on the way. It does not end the response. */
  private async passOnAnswer(upstream: IncomingMessage, response: ServerResponse, usage: UsageReader): Promise<void> {
    response.writeHead(200, headersForClient(upstream)).flushHeaders();

    const piping = pipeline(upstream, response, { end: false });
    upstream.on("data", (chunk: Buffer) => {
      usage.read(chunk);
      this.options.watcher.onTraffic();
    });
    await piping;
  }

  private async passOnRefusal({ upstream, credentials }: Forwarded, response: ServerResponse): Promise<void> {
    const { watcher } = this.options;
    const status = upstream.statusCode ?? 502;

    // The credentials are removed from the API's error before the agent sees it, because an error may quote the
    // request. For example, AWS's error for a bad signature contains the session token.
    const error = secretsIn(credentials).redact(String(await readBody(upstream)));
    watcher.onTraffic();

    const text = error.slice(0, MAX_REFUSAL_LENGTH);
    const spent = findSpentLimit(upstream, text);
    const waitMs = watcher.onRefusal({ text, spent });
    if (waitMs !== null) {
      response.setHeader("retry-after", Math.ceil(waitMs / 1000));
      return refuse(response, 429, "waiting for the account's usage limit to reset");
    }

    // If a 429 is only a temporary rate limit, its `x-should-retry` header is removed. With a subscription's token,
    // that header would make claude give up instead of retrying.
    const headers = headersForClient(upstream);
    if (status === 429 && !spent) delete headers["x-should-retry"];
    response.writeHead(status, headers).end(error);
  }
}

function secretsIn(credentials: HeaderMap): Secrets {
  const values: Record<string, string> = {};
  for (const [name, value] of Object.entries(credentials)) {
    if (SECRET_HEADER.test(name)) values[name] = value.replace(/^Bearer /, "");
  }
  return new Secrets(values);
}

function findSpentLimit({ statusCode, headers }: IncomingMessage, errorText: string): SpentLimit | null {
  // A subscription's used-up quota and an ordinary rate limit both have status 429. Only this header tells them apart.
  if (statusCode === 429 && headers["anthropic-ratelimit-unified-status"] === "rejected") {
    return spentSubscription(headers["anthropic-ratelimit-unified-reset"]);
  }
  return findSpentLimitInError(errorText);
}

function findFatalReason(error: unknown): Reason | null {
  if (error instanceof CredentialError) return { code: "bad-key", message: error.message };

  const message = describeCertificateError(error);
  return message ? { code: "agent-error", message } : null;
}

function headersForClient({ headers }: IncomingMessage): IncomingMessage["headers"] {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !DROPPED_RESPONSE_HEADERS.test(name)));
}

/** Reads the body of a request or response to its end. Returns null if the body is too large. */
async function readBody(message: IncomingMessage): Promise<Buffer | null> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of message as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
  }

  if (size > MAX_BODY_BYTES) return null;
  return Buffer.concat(chunks);
}

/** Responds with an error in the format of Anthropic's API. */
function refuse(response: ServerResponse, status: number, why: string): void {
  const error = { type: errorTypeOf(status), message: `Offshoot's relay: ${why}` };
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ type: "error", error }));
}

function errorTypeOf(status: number): string {
  if (status === 429) return "rate_limit_error";
  if (status < 500) return "invalid_request_error";
  return "api_error";
}
