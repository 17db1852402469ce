import { setTimeout as sleep } from "node:timers/promises";
import { Octokit } from "@octokit/core";
import { RequestError } from "@octokit/request-error";
import * as z from "zod";
import { messageOf } from "../contract/errors.js";
import type { ApiCall, GitHub, Permission, RepoId } from "../contract/github.js";
import type { Env } from "../contract/host.js";
import { VERSION } from "../contract/version.js";
import { whenAborted } from "../system/abort.js";
import { proxyFor } from "../system/host-proxy.js";
import { GitHubError } from "./errors.js";

export type { ApiCall, GitHub };

type ResponseHeaders = Record<string, string | number | undefined>;

interface ApiResponse {
  data: unknown;
  headers: ResponseHeaders;
}

interface RequestOptions {
  /** Looks for what the request was meant to create. It is called after a failure that may have taken effect anyway. */
  findCreated?: () => Promise<unknown>;
  /** Looks for a failure in a response whose status says that it succeeded. */
  findFailure?: (response: ApiResponse) => Failure | null;
  stream?: boolean;
}

interface Failure {
  error: GitHubError;
  /** After a server error, or no response at all, GitHub may or may not have carried out the request. */
  isOutcomeUnknown: boolean;
  /** How long to wait before the next try. This is null if trying again cannot help. */
  retryAfterMs: number | null;
}

const MAX_TRIES = 5;
const PAGE_SIZE = 100;
const REQUEST_TIMEOUT_MS = 60_000;
const OPTIONAL_READ_TIMEOUT_MS = 20_000;
const DEFAULT_RATE_LIMIT_WAIT_MS = 60_000;
const MAX_WAIT_MS = 15 * 60_000;
const MAX_WAIT_AFTER_STOP_MS = 1000;
// When a job is cancelled, GitHub Actions sends SIGINT, and SIGTERM 7.5 s later. Requests may go on for this long after
// the SIGINT, so that Offshoot can still post the comment that says how the run ended.
const GRACE_AFTER_STOP_MS = 6800;

const NEXT_PAGE_LINK = /<([^>]+)>; rel="next"/;
/** GitHub redirects a request for a renamed or moved repository to a URL that has the repository's id. */
const REDIRECTED_URL = /\/repositories\/\d+/;
const DOCUMENTATION_LINK = / - https?:\S+$/;

const graphqlResponseSchema = z.object({
  data: z.unknown().optional(),
  errors: z.array(z.object({ type: z.string().optional(), message: z.string() })).optional(),
});

/** Calls GitHub's API over HTTP. It has its own retries, because Octokit's would repeat a POST that may have worked. */
export class GitHubClient implements GitHub {
  ownLogin: string | null = null;
  wasRedirected = false;
  /**
   * The wait before the first retry of a request that got a server error or no response. Each later wait is twice as
   * long.
   */
  protected readonly firstRetryMs: number = 500;
  private readonly octokit: Octokit;
  private readonly graceExpired = new AbortController();
  private readonly cache = new Map<string, Promise<unknown>>();

  constructor(
    readonly repoId: RepoId,
    token: string | (() => string),
    readonly env: Env,
    private readonly stop: AbortSignal,
    readonly allowedBots: readonly string[] = [],
  ) {
    const log = { debug: () => {}, info: () => {}, warn: () => {}, error: () => {} };
    const request = { fetch: this.fetch, log };
    this.octokit = new Octokit({ baseUrl: repoId.apiUrl, userAgent: `offshoot/${VERSION}`, request });
    this.octokit.hook.before("request", ({ headers }) => {
      headers.authorization = authorizationOf(typeof token === "string" ? token : token());
    });
    whenAborted(stop, () => setTimeout(() => this.graceExpired.abort(), GRACE_AFTER_STOP_MS).unref());
  }

  async send<T>(call: ApiCall, schema: z.ZodType<T>): Promise<T> {
    const { data } = await this.requestWithRetries(call);
    return parseResponse(schema, data, call);
  }

  async list<T>(call: ApiCall, schema: z.ZodType<T>, key?: string): Promise<T[]> {
    const items: T[] = [];
    let params = { per_page: PAGE_SIZE, ...call.params };

    while (true) {
      const { data, headers } = await this.requestWithRetries({ ...call, params });
      const page = key ? Object(data)[key] : data;
      items.push(...parseResponse(z.array(schema), page, call));

      const nextUrl = NEXT_PAGE_LINK.exec(String(headers.link))?.[1];
      if (!nextUrl) return items;

      // Only the query of the next page's link is used, so that a response cannot send the token to another address.
      params = { ...params, ...Object.fromEntries(new URL(nextUrl).searchParams) };
    }
  }

  async create<T>(call: ApiCall, schema: z.ZodType<T>, findCreated: () => Promise<T | undefined>): Promise<T> {
    const { data } = await this.requestWithRetries(call, { findCreated });
    return parseResponse(schema, data, call);
  }

  async graphql<T>(query: string, variables: object, needs: Permission, schema: z.ZodType<T>): Promise<T> {
    const url = this.repoId.apiUrl.replace(/(\/v3)?$/, "/graphql");
    const call = { route: `POST ${url}`, params: { query, variables }, needs };
    const { data } = await this.requestWithRetries(call, { findFailure: (each) => findGraphqlRateLimit(each, needs) });
    const response = parseResponse(graphqlResponseSchema, data, call);

    const [error] = response.errors ?? [];
    if (error) {
      const status = error.type === "FORBIDDEN" ? 403 : 422;
      throw new GitHubError(status, error.message, needs);
    }
    return parseResponse(schema, response.data, call);
  }

  async tail(call: ApiCall, characters: number): Promise<string> {
    const { data } = await this.requestWithRetries(call, { stream: true });
    const chunks = (data as ReadableStream).pipeThrough(new TextDecoderStream());

    let text = "";
    for await (const chunk of chunks) text = (text + chunk).slice(-characters);
    return text;
  }

  cached<T>(key: string, load: () => Promise<T>): Promise<T> {
    if (!this.cache.has(key)) this.cache.set(key, load());
    return this.cache.get(key) as Promise<T>;
  }

  clearCached(key: string): void {
    this.cache.delete(key);
  }

  /** Fetches through the machine's HTTP proxy, if it has one. Node's own `fetch` ignores the proxy settings. */
  readonly fetch = async (url: string, init: RequestInit): Promise<Response> => {
    const proxy = proxyFor(new URL(url), this.env);
    if (!proxy) return fetch(url, init);

    const undici = await import("undici");
    const dispatcher = await this.cached(`proxy ${proxy.href}`, async () => new undici.ProxyAgent(proxy.href));
    return (await undici.fetch(url, { ...(init as object), dispatcher })) as Response;
  };

  private async requestWithRetries(call: ApiCall, options: RequestOptions = {}): Promise<ApiResponse> {
    const { findCreated } = options;
    for (let tries = 1; ; tries++) {
      const result = await this.tryRequest(call, options, tries);
      if ("data" in result) return result;

      const waitMs = result.retryAfterMs;
      const willRetry = waitMs !== null && tries < MAX_TRIES && this.hasTimeToWait(waitMs, call);
      if (willRetry) await this.waitBeforeRetry(waitMs, call);

      if (result.isOutcomeUnknown && findCreated) {
        const created = await findCreated();
        if (created !== undefined) return { data: created, headers: {} };
      }
      if (!willRetry || call.signal?.aborted) throw result.error;
    }
  }

  private async tryRequest(call: ApiCall, options: RequestOptions, tries: number): Promise<ApiResponse | Failure> {
    try {
      const response = await this.requestOnce(call, options.stream);
      return options.findFailure?.(response) ?? response;
    } catch (error) {
      return this.classifyFailure(error, call, tries);
    }
  }

  private async requestOnce(call: ApiCall, stream = false): Promise<ApiResponse> {
    const route = call.route.replace("~", `/repos/${this.repoId.owner}/${this.repoId.name}`);
    const signals = [this.graceExpired.signal, call.signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS)];
    const signal = AbortSignal.any(signals.filter((each) => each !== undefined));

    const request = { signal, parseSuccessResponseBody: !stream };
    const response = await this.octokit.request(route, { ...call.params, request });
    if (REDIRECTED_URL.test(response.url)) this.wasRedirected = true;
    return response;
  }

  private classifyFailure(cause: unknown, call: ApiCall, tries: number): Failure {
    const response = cause instanceof RequestError ? cause.response : undefined;
    const status = response?.status ?? 0;
    const error = new GitHubError(status, messageOf(cause).replace(DOCUMENTATION_LINK, ""), call.needs);

    if (status === 0 || status >= 500) {
      return { error, isOutcomeUnknown: true, retryAfterMs: this.firstRetryMs * 2 ** (tries - 1) };
    }
    return { error, isOutcomeUnknown: false, retryAfterMs: rateLimitWaitMs(error, response?.headers ?? {}) };
  }

  private hasTimeToWait(waitMs: number, call: ApiCall): boolean {
    if (this.graceExpired.signal.aborted || call.signal?.aborted) return false;

    const maxWaitMs = this.stop.aborted ? MAX_WAIT_AFTER_STOP_MS : MAX_WAIT_MS;
    return waitMs <= maxWaitMs;
  }

  /** The wait ends early if the call is aborted, or if the process is told to stop during it. */
  private async waitBeforeRetry(waitMs: number, call: ApiCall): Promise<void> {
    const interrupts: AbortSignal[] = [];
    if (!this.stop.aborted) interrupts.push(this.stop);
    if (call.signal) interrupts.push(call.signal);

    await sleep(waitMs, null, { signal: AbortSignal.any(interrupts) }).catch(() => {});
  }
}

/** Says how long a rate limit asks the client to wait. Returns null if the error is not a rate limit. */
function rateLimitWaitMs({ status, message }: GitHubError, headers: ResponseHeaders): number | null {
  if (status !== 403 && status !== 429) return null;

  if (headers["retry-after"] !== undefined) {
    const seconds = Number(headers["retry-after"]) || 1;
    return seconds * 1000;
  }
  if (headers["x-ratelimit-remaining"] === "0") {
    const resetsAt = Number(headers["x-ratelimit-reset"]) * 1000;
    return Math.max(0, resetsAt - Date.now()) + 1000;
  }
  if (status === 429 || /rate limit/i.test(message)) return DEFAULT_RATE_LIMIT_WAIT_MS;
  return null;
}

/**
 * GraphQL reports a rate limit as an error in a response with status 200. GitHub has not carried out such a request, so
 * even a mutation may be sent again. It gets the status 429, which nothing mistakes for a missing permission.
 */
function findGraphqlRateLimit({ data, headers }: ApiResponse, needs: Permission): Failure | null {
  const errors = graphqlResponseSchema.safeParse(data).data?.errors ?? [];
  const limit = errors.find(({ type, message }) => type?.startsWith("RATE_LIMIT") || /rate limit/i.test(message));
  if (!limit) return null;

  const error = new GitHubError(429, limit.message, needs);
  return { error, isOutcomeUnknown: false, retryAfterMs: rateLimitWaitMs(error, headers) };
}

/** GitHub takes a JWT, which has three parts, only as a bearer token. */
function authorizationOf(token: string): string {
  return token.split(".").length === 3 ? `bearer ${token}` : `token ${token}`;
}

function parseResponse<T>(schema: z.ZodType<T>, data: unknown, { route, needs }: ApiCall): T {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  throw new GitHubError(200, `the reply to ${route} is not in the format of GitHub's API. Check GITHUB_API_URL`, needs);
}

/**
 * Builds a request for data that is useful but not essential. The request gives up after 20 seconds, where an ordinary
 * request would wait for minutes until a rate limit is reset.
 */
export function optionalRead(route: string, needs: ApiCall["needs"], params?: ApiCall["params"]): ApiCall {
  return { route, needs, params, signal: AbortSignal.timeout(OPTIONAL_READ_TIMEOUT_MS) };
}
