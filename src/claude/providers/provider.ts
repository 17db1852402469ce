import { messageOf, UsageError } from "../../contract/errors.js";
import type { Env } from "../../contract/host.js";
import { oneLine, truncateText } from "../../contract/wording.js";
import { waitUnlessAborted } from "../../system/abort.js";
import { describeCertificateError } from "../../system/certificates.js";
import { shutdown, waitLimit } from "../../system/shutdown.js";

/**
 * A service that hosts the model, such as Anthropic's API or Bedrock, with its credential. The credential stays outside
 * the sandbox, and the agent gets a dummy key, called the placeholder.
 */
export interface Provider {
  /** Names the provider and the source of its credential, for `offshoot doctor` to print. */
  readonly description: string;
  /**
   * Returns the environment variables that make claude send this provider's requests to Offshoot's proxy at `relayUrl`,
   * with the dummy key `placeholder`.
   */
  variables(relayUrl: string, placeholder: string): Env;
  /**
   * Says where a request from the agent should be forwarded. Returns null to refuse a request that using the model does
   * not need.
   */
  route(method: string, path: string): Promise<ModelRoute | null> | ModelRoute | null;
  /** A request that tests the credential at no cost. It is absent if the provider has no such request. */
  readonly keyTestRoute?: ModelRoute;
  /** Gets the first token. Only a provider whose login may lapse before the first model call has this method. */
  signIn?(): Promise<unknown>;
}

export interface ModelRoute {
  url: URL;
  /** This is false for a request that costs nothing, such as counting tokens. */
  isModelCall: boolean;
  /** The model, if the provider names it in the URL instead of in the request's body. */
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
  /** Returns the headers that sign or authorise a request. Throws a `CredentialError` if trying again cannot help. */
  headersFor(request: Outgoing): Promise<HeaderMap>;
  /**
   * Discards the token in these headers, which the API has refused. Only a credential that can be renewed has this
   * method.
   */
  expire?(refused: HeaderMap): void;
}

/** A problem with the credentials that will not go away by trying again. */
export class CredentialError extends Error {}

const CREDENTIAL_TIMEOUT_MS = 2 * 60_000;
const MAX_LIBRARY_ERROR_LENGTH = 600;
const NOT_PRINTABLE_ASCII = /[^ -~]/;
const MESSAGES_PATH = /^\/v1\/messages(\/count_tokens)?$/;
const TEMPORARY_NETWORK_ERROR = /^(ECONN(RESET|REFUSED)|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|REQUEST_SEND_ERROR)$/;

/**
 * Limits the wait for a cloud's credential library. The library may call something that never answers, and cannot be
 * cancelled.
 */
export async function withCredentialTimeout<T>(request: Promise<T>): Promise<T> {
  using limit = waitLimit(CREDENTIAL_TIMEOUT_MS, "the cloud's credentials did not arrive in time", shutdown);
  return await waitUnlessAborted(request, limit.signal);
}

export function fixedHeaders(headers: HeaderMap): Auth {
  return { headersFor: async () => headers };
}

export function bearer(token: string | undefined): HeaderMap {
  return token ? { authorization: `Bearer ${token}` } : {};
}

/** Reads an on/off environment variable by the same rule as claude. */
export function isOn(value: string | undefined): boolean {
  return /^(1|true|yes|on)$/i.test(value?.trim() ?? "");
}

/** Returns the key in an environment variable, or undefined if the variable is unset or empty. */
export function readKey(env: Env, variable: string): string | undefined {
  const key = env[variable]?.trim();
  if (!key) return undefined;

  if (NOT_PRINTABLE_ASCII.test(key)) {
    throw new UsageError(`${variable} holds a line break or another character that no key has. Copy the key again.`);
  }
  return key;
}

/** Returns the URL in the first of these environment variables that is set. */
export function readAddress(env: Env, ...variables: string[]): string | undefined {
  for (const variable of variables) {
    const address = env[variable];
    if (!address) continue;

    if (/^https?:\/\//.test(address) && URL.canParse(address)) return address;
    throw new UsageError(`${variable} is not an http or https URL. Correct it, or unset it.`);
  }
  return undefined;
}

export function appendPath(address: string, path: string): URL {
  const url = new URL(address);
  url.pathname = url.pathname.replace(/\/$/, "") + path;
  return url;
}

/** Routes a request to an API that has the format of Anthropic's Messages API. Returns null for any other request. */
export function messagesRoute(address: string, auth: Auth, method: string, path: string): ModelRoute | null {
  if (method !== "POST" || !MESSAGES_PATH.test(path)) return null;
  return { url: appendPath(address, path), isModelCall: path === "/v1/messages", auth };
}

export function isTemporaryStatus(status: number): boolean {
  return status >= 500 || status === 429;
}

/**
 * Returns a `catch` handler that turns an error from a cloud's library into a `CredentialError`, which stops the run.
 * A temporary error is rethrown as it is, so that claude retries. So is a certificate error, which the relay explains.
 */
export function credentialErrorHandler(cloud: string, advice: string): (error: unknown) => never {
  return (error) => {
    const { status, statusCode, $metadata, code } = Object(error);
    const httpStatus = Number(status ?? statusCode ?? $metadata?.httpStatusCode);
    const isTemporary = isTemporaryStatus(httpStatus) || TEMPORARY_NETWORK_ERROR.test(String(code));
    if (isTemporary || describeCertificateError(error)) throw error;

    const detail = truncateText(oneLine(messageOf(error)), MAX_LIBRARY_ERROR_LENGTH);
    throw new CredentialError(`There are no ${cloud} credentials that work: ${detail}\n${advice}`);
  };
}
