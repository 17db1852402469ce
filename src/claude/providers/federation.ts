// Federation signs in without a key. Offshoot exchanges the job's identity token (a JWT) for a short-lived Anthropic
// token.

import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import { z } from "zod";
import { messageOf, UsageError } from "../../contract/errors.js";
import type { Env, Host } from "../../contract/host.js";
import { MASK } from "../../contract/secrets.js";
import { oneLine, truncateText } from "../../contract/wording.js";
import { tryOrNull } from "../../system/identity.js";
import { customHeaders, send } from "../relay/upstream.js";
import {
  appendPath,
  bearer,
  CredentialError,
  type HeaderMap,
  isTemporaryStatus,
  type Outgoing,
  readAddress,
} from "./provider.js";
import { type Token, TokenSource } from "./token-source.js";

export const OAUTH_BETA = "oauth-2025-04-20";
const AUDIENCE = "https://api.anthropic.com";
const LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"];
const REQUEST_TIMEOUT_MS = 30_000;
const MAX_DETAIL_LENGTH = 300;

const tokenSchema = z.object({ access_token: z.string(), expires_in: z.coerce.number().positive() });
const claimsSchema = z.object({ sub: z.string().optional(), aud: z.unknown().optional(), exp: z.number().optional() });
const githubTokenSchema = z.object({ value: z.string() });

export interface Federation {
  /** Where the identity token comes from, in words for the user. */
  identityName: string;
  tokens: TokenSource;
}

interface Identity {
  name: string;
  /** Returns an identity token. Anthropic accepts each such token only once. */
  read(): Promise<string>;
}

interface TextResponse {
  status: number;
  body: string;
}

/**
 * Sets up signing in to Anthropic's API with an identity token instead of a key. Returns null if
 * ANTHROPIC_FEDERATION_RULE_ID is not set.
 */
export function setUpFederation(host: Host, address: string): Federation | null {
  const { env } = host;
  if (!env.ANTHROPIC_FEDERATION_RULE_ID) return null;
  if (!env.ANTHROPIC_ORGANIZATION_ID) {
    throw new UsageError("ANTHROPIC_FEDERATION_RULE_ID is set, but ANTHROPIC_ORGANIZATION_ID is not. Set both.");
  }

  const url = appendPath(address, "/v1/oauth/token");
  if (url.protocol !== "https:" && !LOOPBACK_HOSTS.includes(url.hostname)) {
    throw new UsageError(
      `An identity token is sent only over https. Correct ANTHROPIC_BASE_URL, which is ${url.origin}.`,
    );
  }

  const identity = findIdentity(host);
  let lastAcceptedJwt: string | undefined;

  const exchange = async (): Promise<Token> => {
    const jwt = await identity.read();
    const response = await requestExchange(env, url, jwt);

    const token = tokenSchema.safeParse(parseJson(response.body)).data;
    if (response.status === 200 && token) {
      lastAcceptedJwt = jwt;
      return { value: token.access_token, lifetimeMs: token.expires_in * 1000 };
    }

    const refusal = `${url.origin} answered ${response.status} to the identity token from ${identity.name}.`;
    if (isTemporaryStatus(response.status)) throw new Error(refusal);

    const advice = explainRefusal(response, jwt, jwt === lastAcceptedJwt);
    throw new CredentialError(`${refusal} ${advice}`.trim());
  };
  return { identityName: identity.name, tokens: new TokenSource(exchange) };
}

function requestExchange(env: Env, url: URL, jwt: string): Promise<TextResponse> {
  const body = JSON.stringify({
    grant_type: "urn:ietf:params:oauth:grant-type:jwt-bearer",
    assertion: jwt,
    federation_rule_id: env.ANTHROPIC_FEDERATION_RULE_ID,
    organization_id: env.ANTHROPIC_ORGANIZATION_ID,
    service_account_id: env.ANTHROPIC_SERVICE_ACCOUNT_ID || undefined,
    workspace_id: env.ANTHROPIC_WORKSPACE_ID || undefined,
  });
  const headers = {
    ...customHeaders(env),
    "content-type": "application/json",
    "anthropic-beta": `${OAUTH_BETA},oidc-federation-2026-04-01`,
  };
  return fetchText(env, { method: "POST", url, body: Buffer.from(body) }, headers);
}

function explainRefusal({ status, body }: TextResponse, jwt: string, wasUsedBefore: boolean): string {
  if (status === 401) return guessWhyUnauthorised(jwt, wasUsedBefore);

  // A response with status 200 may hold a real token, so its body is never quoted.
  const advice = "Check the ids of the federation rule, the organization, the service account and the workspace.";
  if (status === 200) return advice;

  const detail = truncateText(oneLine(body.replaceAll(jwt, MASK)), MAX_DETAIL_LENGTH);
  return `${advice} ${detail}`;
}

/**
 * Guesses the cause of a 401 from the identity token. The API gives no reason, and only the Console's history shows it.
 */
function guessWhyUnauthorised(jwt: string, wasUsedBefore: boolean): string {
  if (wasUsedBefore) {
    return "The identity token has been used before, and works only once. Supply a new one every few minutes.";
  }

  const payload = Buffer.from(jwt.split(".")[1] ?? "", "base64url").toString();
  const { sub, aud, exp } = claimsSchema.safeParse(parseJson(payload)).data ?? {};
  if (exp !== undefined && exp * 1000 < Date.now()) {
    return "The identity token has expired. Supply a new one every few minutes.";
  }

  const claims = `The token's subject is ${JSON.stringify(sub ?? null)}, and its audience ${JSON.stringify(aud ?? null)}.`;
  return `${claims} Most likely the federation rule expects a different subject. The federation history in Anthropic's Console shows why the token was refused.`;
}

function findIdentity({ env, cwd }: Host): Identity {
  const file = env.ANTHROPIC_IDENTITY_TOKEN_FILE;
  if (file) return { name: "ANTHROPIC_IDENTITY_TOKEN_FILE", read: () => readTokenFile(resolve(cwd, file)) };

  const token = env.ANTHROPIC_IDENTITY_TOKEN;
  if (token) return { name: "ANTHROPIC_IDENTITY_TOKEN", read: async () => token.trim() };

  const address = readAddress(env, "ACTIONS_ID_TOKEN_REQUEST_URL");
  if (address) return { name: "GitHub's OIDC provider", read: () => fetchGithubToken(env, address, AUDIENCE) };

  const advice = env.GITHUB_ACTIONS
    ? "Add \"id-token: write\" to the job's permissions. A fork's pull request never gets an identity token."
    : "Set ANTHROPIC_IDENTITY_TOKEN_FILE.";
  throw new UsageError(`ANTHROPIC_FEDERATION_RULE_ID is set, but there is no identity token. ${advice}`);
}

async function readTokenFile(path: string): Promise<string> {
  try {
    const content = await readFile(path, "utf8");
    return content.trim();
  } catch (error) {
    throw new CredentialError(`ANTHROPIC_IDENTITY_TOKEN_FILE cannot be read: ${messageOf(error)}`);
  }
}

/**
 * Asks GitHub for the job's identity token. `core.getIDToken` would leak it: that function prints the token in an
 * `add-mask` workflow command, and Offshoot turns workflow commands off while agents work.
 */
export async function fetchGithubToken(env: Env, address: string, audience: string): Promise<string> {
  const url = new URL(address);
  url.searchParams.set("audience", audience);
  const request = { method: "GET", url, body: Buffer.alloc(0) };
  const { status, body } = await fetchText(env, request, bearer(env.ACTIONS_ID_TOKEN_REQUEST_TOKEN));

  const jwt = githubTokenSchema.safeParse(parseJson(body)).data?.value;
  if (jwt) return jwt;

  const message = `GitHub answered ${status} when asked for the job's identity token.`;
  if (isTemporaryStatus(status)) throw new Error(message);
  throw new CredentialError(`${message} Check that the job has "id-token: write".`);
}

async function fetchText(env: Env, request: Outgoing, headers: HeaderMap): Promise<TextResponse> {
  const response = await send(env, request, headers, AbortSignal.timeout(REQUEST_TIMEOUT_MS));
  return { status: response.statusCode ?? 0, body: await text(response) };
}

function parseJson(json: string): unknown {
  return tryOrNull(() => JSON.parse(json));
}
