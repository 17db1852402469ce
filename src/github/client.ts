import { setTimeout as sleep } from "node:timers/promises";
import { Octokit } from "@octokit/core";
import { RequestError } from "@octokit/request-error";
import * as z from "zod";
import { messageOf } from "../contract/errors.js";
import type { Call, GitHub, Permission, RepoId } from "../contract/github.js";
import type { Env } from "../contract/host.js";
import { VERSION } from "../contract/version.js";
import { whenAborted } from "../system/abort.js";
import { proxyFor } from "../system/host-proxy.js";
import { GitHubError } from "./errors.js";

export type { Call, GitHub };

interface Answer {
  data: unknown;
  headers: Record<string, string | number | undefined>;
}

const MOST_TRIES = 5;
const LONGEST_CALL_MS = 60_000;
const LONGEST_WAIT_MS = 15 * 60_000;
// Actions sends SIGTERM 7.5 s after its SIGINT, and the last comment should be out by then.
const TIME_AFTER_STOP_MS = 6800;

/** Calls GitHub over HTTP. Octokit's own retries are not used, since they repeat a POST. */
export class GitHubClient implements GitHub {
  ownLogin: string | null = null;
  wasRedirected = false;
  /** The wait after a call that got no answer or a server error. It doubles each time. */
  protected readonly firstRetryMs: number = 500;
  private readonly octokit: Octokit;
  private readonly outOfTime = new AbortController();
  private readonly cache = new Map<string, Promise<unknown>>();

  constructor(
    readonly repoId: RepoId,
    token: string,
    readonly env: Env,
    private readonly stop: AbortSignal,
    readonly allowedBots: readonly string[] = [],
  ) {
    const log = { debug: () => {}, info: () => {}, warn: () => {}, error: () => {} };
    const request = { fetch: this.fetch, log };
    this.octokit = new Octokit({ auth: token, baseUrl: repoId.apiUrl, userAgent: `offshoot/${VERSION}`, request });
    whenAborted(stop, () => setTimeout(() => this.outOfTime.abort(), TIME_AFTER_STOP_MS).unref());
  }

  async send<T>(call: Call, schema: z.ZodType<T>): Promise<T> {
    return parse(schema, (await this.persist(call)).data, call);
  }

  async list<T>(call: Call, schema: z.ZodType<T>, key?: string): Promise<T[]> {
    const items: T[] = [];
    for (let page: Call | null = { ...call, params: { per_page: 100, ...call.params } }; page; ) {
      const { data, headers }: Answer = await this.persist(page);
      items.push(...parse(z.array(schema), key ? Object(data)[key] : data, call));
      const next: string | undefined = /<([^>]+)>; rel="next"/.exec(String(headers.link))?.[1];
      // Only the query is taken, so that the token goes nowhere but to this route.
      page = next ? { ...page, params: { ...page.params, ...Object.fromEntries(new URL(next).searchParams) } } : null;
    }
    return items;
  }

  async create<T>(call: Call, schema: z.ZodType<T>, find: () => Promise<T | undefined>): Promise<T> {
    return parse(schema, (await this.persist(call, find)).data, call);
  }

  async graphql<T>(query: string, variables: object, needs: Permission, schema: z.ZodType<T>): Promise<T> {
    const url = this.repoId.apiUrl.replace(/(\/v3)?$/, "/graphql");
    const call = { route: `POST ${url}`, params: { query, variables }, needs };
    const errors = z.array(z.object({ type: z.string().optional(), message: z.string() })).optional();
    const answer = await this.send(call, z.object({ data: z.unknown().optional(), errors }));
    const [error] = answer.errors ?? [];
    if (error) throw new GitHubError(error.type === "FORBIDDEN" ? 403 : 422, error.message, needs);
    return parse(schema, answer.data, call);
  }

  async tail(call: Call, characters: number): Promise<string> {
    const { data } = await this.persist(call, undefined, false);
    let text = "";
    for await (const chunk of (data as ReadableStream).pipeThrough(new TextDecoderStream())) {
      text = (text + chunk).slice(-characters);
    }
    return text;
  }

  cached<T>(key: string, ask: () => Promise<T>): Promise<T> {
    if (!this.cache.has(key)) this.cache.set(key, ask());
    return this.cache.get(key) as Promise<T>;
  }

  forget(key: string): void {
    this.cache.delete(key);
  }

  private async persist(call: Call, find?: () => Promise<unknown>, parsesBody = true): Promise<Answer> {
    const route = call.route.replace("~", `/repos/${this.repoId.owner}/${this.repoId.name}`);
    const own = call.signal ? [call.signal] : [];
    const ended = AbortSignal.any([this.outOfTime.signal, ...own]);
    for (let tries = 1; ; tries++) {
      const signal = AbortSignal.any([this.outOfTime.signal, ...own, AbortSignal.timeout(LONGEST_CALL_MS)]);
      const request = { signal, parseSuccessResponseBody: parsesBody };
      try {
        const answer = await this.octokit.request(route, { ...call.params, request });
        if (/\/repositories\/\d+/.test(answer.url)) this.wasRedirected = true;
        return answer;
      } catch (error) {
        const response = error instanceof RequestError ? error.response : undefined;
        const status = response?.status ?? 0;
        const refusal = new GitHubError(status, messageOf(error).replace(/ - https?:\S+$/, ""), call.needs);
        const isUnsure = status === 0 || status >= 500;
        const waitMs = isUnsure
          ? this.firstRetryMs * 2 ** (tries - 1)
          : rateLimitWait(status, response?.headers ?? {}, refusal);
        const hasTime = waitMs !== null && waitMs <= (this.stop.aborted ? 1000 : LONGEST_WAIT_MS);
        const willRetry = hasTime && tries < MOST_TRIES && !ended.aborted;
        const wakers = this.stop.aborted ? own : [this.stop, ...own];
        if (willRetry) await sleep(waitMs, null, { signal: AbortSignal.any(wakers) }).catch(() => {});
        const made = isUnsure ? await find?.() : undefined;
        if (made !== undefined) return { data: made, headers: {} };
        if (!willRetry || call.signal?.aborted) throw refusal;
      }
    }
  }

  /** Node's own fetch takes no notice of the machine's proxy settings. */
  readonly fetch = async (url: string, init: RequestInit): Promise<Response> => {
    const proxy = proxyFor(new URL(url), this.env);
    if (!proxy) return fetch(url, init);
    const undici = await import("undici");
    const dispatcher = await this.cached(`proxy ${proxy.href}`, async () => new undici.ProxyAgent(proxy.href));
    return (await undici.fetch(url, { ...(init as object), dispatcher })) as Response;
  };
}

/** How long a rate limit asks a client to wait, or null if the answer is no rate limit. */
function rateLimitWait(status: number, headers: Answer["headers"], refusal: Error): number | null {
  if (status !== 403 && status !== 429) return null;
  if (headers["retry-after"] !== undefined) return (Number(headers["retry-after"]) || 1) * 1000;
  if (headers["x-ratelimit-remaining"] === "0") {
    return Math.max(0, Number(headers["x-ratelimit-reset"]) * 1000 - Date.now()) + 1000;
  }
  return status === 429 || /rate limit/i.test(refusal.message) ? 60_000 : null;
}

function parse<T>(schema: z.ZodType<T>, data: unknown, { route, needs }: Call): T {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  throw new GitHubError(200, `${route} gave a reply that is not the API's. Check GITHUB_API_URL`, needs);
}

const OPTIONAL_READ_MS = 20_000;

/** A call that its caller can do without, and that therefore does not wait out a rate limit. */
export function optionalRead(route: string, needs: Call["needs"], params?: Call["params"]): Call {
  return { route, needs, params, signal: AbortSignal.timeout(OPTIONAL_READ_MS) };
}
