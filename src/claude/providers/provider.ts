import { messageOf, UsageError } from "../../contract/errors.js";
import type { Env } from "../../contract/host.js";
import { clipped, oneLine } from "../../contract/wording.js";
import { unlessAborted } from "../../system/abort.js";
import { certificateProblem } from "../../system/certificates.js";
import { shutdown, waitLimit } from "../../system/shutdown.js";

/** One way to reach a model. The relay holds it outside the sandbox, and the agent gets a placeholder. */
export interface Provider {
  /** The provider and the credential, for `doctor`. */
  readonly description: string;
  /** The variables that make claude call the relay, in this provider's format and with no credential of its own. */
  variables(relayUrl: string, placeholder: string): Env;
  /** Where a request of claude's goes. Null for all that is not one of the model's routes. */
  route(method: string, path: string): Promise<ModelRoute | null> | ModelRoute | null;
  /** Set if the credential can be tried for free, with this request. */
  readonly trial?: ModelRoute;
}

export interface ModelRoute {
  url: URL;
  /** False for a request that costs nothing, such as counting tokens. */
  isModelCall: boolean;
  /** Set where the path names the model, and the body does not. */
  model?: string;
  auth: Auth;
}

export type HeaderMap = Record<string, string>;

export interface Outgoing {
  method: string;
  url: URL;
  body: Buffer;
}

export interface Auth {
  /** The headers that sign or authorise a request. Throws a `CredentialError` if trying again cannot help. */
  headersFor(request: Outgoing): Promise<HeaderMap>;
  /** Set if the credential can be renewed. Forgets the one in these headers, which the API has refused. */
  expire?(refused: HeaderMap): void;
}

export class CredentialError extends Error {}

const CREDENTIAL_PATIENCE_MS = 2 * 60_000;

/** A cloud's library may call a program or a service that never answers, and it takes no signal. */
export async function inTime<T>(asking: Promise<T>): Promise<T> {
  using limit = waitLimit(CREDENTIAL_PATIENCE_MS, "the credentials did not come in time", shutdown);
  return await unlessAborted(asking, limit.signal);
}

export function fixedHeaders(headers: HeaderMap): Auth {
  return { headersFor: async () => headers };
}

export function bearer(token: string | undefined): HeaderMap {
  return token ? { authorization: `Bearer ${token}` } : {};
}

/** As claude reads its switches. */
export function isOn(value: string | undefined): boolean {
  return /^(1|true|yes|on)$/i.test(value?.trim() ?? "");
}

export function keyIn(env: Env, variable: string): string | undefined {
  const key = env[variable]?.trim();
  if (!/[^ -~]/.test(key ?? "")) return key || undefined;
  throw new UsageError(`${variable} holds a line break or another character that no key has. Copy the key again.`);
}

/** The address in the first of these variables that is set. */
export function addressIn(env: Env, ...variables: string[]): string | undefined {
  const variable = variables.find((name) => env[name]);
  const address = variable && env[variable];
  if (!address || (/^https?:\/\//.test(address) && URL.canParse(address))) return address;
  throw new UsageError(`${variable} is not an http or https URL. Correct it, or unset it.`);
}

export function below(address: string, path: string): URL {
  const url = new URL(address);
  url.pathname = url.pathname.replace(/\/$/, "") + path;
  return url;
}

/** The routes of an API that has Anthropic's own format. */
export function messagesRoute(address: string, auth: Auth, method: string, path: string): ModelRoute | null {
  if (method !== "POST" || !/^\/v1\/messages(\/count_tokens)?$/.test(path)) return null;
  return { url: below(address, path), isModelCall: path === "/v1/messages", auth };
}

const PASSING = /^(ECONN(RESET|REFUSED)|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|REQUEST_SEND_ERROR)$/;

/** For what a cloud's library throws. A fault that may pass is left as it is, so that claude tries again. */
export function noCredentials(cloud: string, advice: string): (error: unknown) => never {
  return (error) => {
    const { status, statusCode, $metadata, code } = Object(error);
    const answer = Number(status ?? statusCode ?? $metadata?.httpStatusCode);
    const mayPass = answer >= 500 || answer === 429 || PASSING.test(String(code));
    if (mayPass || certificateProblem(error)) throw error;
    throw new CredentialError(
      `There are no ${cloud} credentials that work: ${clipped(oneLine(messageOf(error)), 600)}\n${advice}`,
    );
  };
}
