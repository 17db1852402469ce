import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import { z } from "zod";
import { messageOf, UsageError } from "../../contract/errors.js";
import type { Env, Host } from "../../contract/host.js";
import { MASK } from "../../contract/secrets.js";
import { clipped, oneLine } from "../../contract/wording.js";
import { orNull } from "../../system/identity.js";
import { customHeaders, send } from "../relay/upstream.js";
import { addressIn, bearer, below, CredentialError, type HeaderMap, type Outgoing } from "./provider.js";
import { type Token, TokenSource } from "./token-source.js";

export const OAUTH_BETA = "oauth-2025-04-20";
const AUDIENCE = "https://api.anthropic.com";
const PATIENCE_MS = 30_000;

const tokenSchema = z.object({ access_token: z.string(), expires_in: z.coerce.number().positive() });
const claimsSchema = z.object({ sub: z.string().optional(), aud: z.unknown().optional(), exp: z.number().optional() });

interface Identity {
  name: string;
  /** A JWT. Each can be exchanged only once. */
  read(): Promise<string>;
}

/** Keyless sign-in: a workload's identity token is exchanged for one of Anthropic's. Null if that is not set up. */
export function federation(host: Host, address: string): { identity: string; tokens: TokenSource } | null {
  const { env } = host;
  if (!env.ANTHROPIC_FEDERATION_RULE_ID) return null;
  if (!env.ANTHROPIC_ORGANIZATION_ID)
    throw new UsageError("Federation needs ANTHROPIC_ORGANIZATION_ID beside ANTHROPIC_FEDERATION_RULE_ID. Set both.");
  const url = below(address, "/v1/oauth/token");
  if (url.protocol !== "https:" && !["localhost", "127.0.0.1", "[::1]"].includes(url.hostname))
    throw new UsageError(
      `An identity token is sent only over https. Correct ANTHROPIC_BASE_URL, which is ${url.origin}.`,
    );
  const identity = identityOf(host);
  let exchanged: string | undefined;

  const exchange = async (): Promise<Token> => {
    const assertion = await identity.read();
    const body = JSON.stringify({
      grant_type: "urn:ietf:params:oauth:grant-type:jwt-bearer",
      assertion,
      federation_rule_id: env.ANTHROPIC_FEDERATION_RULE_ID,
      organization_id: env.ANTHROPIC_ORGANIZATION_ID,
      service_account_id: env.ANTHROPIC_SERVICE_ACCOUNT_ID || undefined,
      workspace_id: env.ANTHROPIC_WORKSPACE_ID || undefined,
    });
    const headers = {
      "content-type": "application/json",
      "anthropic-beta": `${OAUTH_BETA},oidc-federation-2026-04-01`,
    };
    const { status, said } = await ask(
      env,
      { method: "POST", url, body: Buffer.from(body) },
      { ...customHeaders(env), ...headers },
    );
    const token = tokenSchema.safeParse(jsonIn(said)).data;
    if (status === 200 && token) {
      exchanged = assertion;
      return { value: token.access_token, lifetimeMs: token.expires_in * 1000 };
    }
    const refusal = `${url.origin} answered ${status} to the identity token from ${identity.name}.`;
    if (status >= 500 || status === 429) throw new Error(refusal);
    const detail = status === 200 ? "" : clipped(oneLine(said.replaceAll(assertion, MASK)), 300);
    const cause =
      status === 401
        ? whyRefused(assertion, assertion === exchanged)
        : `Check the ids of the rule, the organization, the service account and the workspace. ${detail}`;
    throw new CredentialError(`${refusal} ${cause}`.trim());
  };
  return { identity: identity.name, tokens: new TokenSource(exchange) };
}

/** The API gives no reason. Only the Console's federation history has it. */
function whyRefused(jwt: string, isReused: boolean): string {
  if (isReused)
    return "That token has been exchanged before, and can be only once. Have it replaced every few minutes.";
  const { sub, aud, exp } =
    claimsSchema.safeParse(jsonIn(Buffer.from(jwt.split(".")[1] ?? "", "base64url").toString())).data ?? {};
  if (exp !== undefined && exp * 1000 < Date.now())
    return "That token has expired. Have it replaced every few minutes.";
  const claims = `Its subject is ${JSON.stringify(sub ?? null)}, and its audience ${JSON.stringify(aud ?? null)}.`;
  return `${claims} Most likely the federation rule matches another subject. The Console's federation history has the reason.`;
}

function identityOf({ env, cwd }: Host): Identity {
  const { ANTHROPIC_IDENTITY_TOKEN_FILE: file, ANTHROPIC_IDENTITY_TOKEN: token } = env;
  if (file) {
    const read = (): Promise<string> =>
      readFile(resolve(cwd, file), "utf8").then(
        (content) => content.trim(),
        (error: unknown) =>
          Promise.reject(new CredentialError(`ANTHROPIC_IDENTITY_TOKEN_FILE cannot be read: ${messageOf(error)}`)),
      );
    return { name: "ANTHROPIC_IDENTITY_TOKEN_FILE", read };
  }
  if (token) return { name: "ANTHROPIC_IDENTITY_TOKEN", read: async () => token.trim() };
  const address = addressIn(env, "ACTIONS_ID_TOKEN_REQUEST_URL");
  if (address) return { name: "GitHub's OIDC provider", read: () => githubIdentity(env, address) };
  const advice = env.GITHUB_ACTIONS
    ? "Add \"id-token: write\" to the job's permissions. A fork's pull request never gets one."
    : "Set ANTHROPIC_IDENTITY_TOKEN_FILE.";
  throw new UsageError(`ANTHROPIC_FEDERATION_RULE_ID is set, but there is no identity token. ${advice}`);
}

/** Not `core.getIDToken`: it prints the token in a masking command, and the log has commands off while agents work. */
async function githubIdentity(env: Env, address: string): Promise<string> {
  const url = new URL(address);
  url.searchParams.set("audience", AUDIENCE);
  const { status, said } = await ask(
    env,
    { method: "GET", url, body: Buffer.alloc(0) },
    bearer(env.ACTIONS_ID_TOKEN_REQUEST_TOKEN),
  );
  const jwt = z.object({ value: z.string() }).safeParse(jsonIn(said)).data?.value;
  if (jwt) return jwt;
  const message = `GitHub answered ${status} when asked for the job's identity token.`;
  throw status >= 500 || status === 429
    ? new Error(message)
    : new CredentialError(`${message} Check that the job has "id-token: write".`);
}

async function ask(env: Env, request: Outgoing, headers: HeaderMap): Promise<{ status: number; said: string }> {
  const answer = await send(env, request, headers, AbortSignal.timeout(PATIENCE_MS));
  return { status: answer.statusCode ?? 0, said: await text(answer) };
}

function jsonIn(said: string): unknown {
  return orNull(() => JSON.parse(said));
}
