// An App's token lasts an hour, and a backlog may take all night. Work that ends after the token has expired could not
// be pushed, so a run whose token cannot be renewed stops a little earlier.

import { setMaxListeners } from "node:events";
import * as z from "zod";
import type { Reason } from "../../contract/result.js";
import { githubToken } from "../../git/remote/online.js";
import type { Repo } from "../../git/repository.js";
import { tryOrNull } from "../../system/identity.js";
import { connectIfPossible } from "../connect.js";
import { isStatus } from "../errors.js";
import { ACTIONS_BOT, tokenOwner } from "../people.js";

/** A run stops this long before its token expires, which leaves time to push the work and open draft pull requests. */
export const TIME_TO_SAVE_WORK_MS = 5 * 60_000;

const APP_TOKEN_PREFIX = "ghs_";
const APP_TOKEN_LIFETIME_MS = 60 * 60_000;

const claimsSchema = z.object({ exp: z.number() });

const EXPIRING: Reason = {
  code: "token-expiry",
  message:
    "The GitHub token is an App's, which lasts an hour and is about to expire. Run again to continue. " +
    "To have Offshoot renew the token, give the Action `github-app-id` and `github-app-private-key` instead.",
};

export interface TokenWatch extends Disposable {
  /** Aborts, with a `Reason`, when `stop` does, or when there is only just enough time left to save the work. */
  signal: AbortSignal;
}

/** Watches the GitHub token of a command that began at `startedAt`. A run shorter than the token makes no request. */
export async function watchTokenExpiry(repo: Repo, startedAt: number, stop: AbortSignal): Promise<TokenWatch> {
  const { app } = repo.host;
  const expiry = new AbortController();
  const signal = AbortSignal.any([stop, app?.expiring ?? expiry.signal]);
  setMaxListeners(0, signal);

  let timer: NodeJS.Timeout | undefined;
  const watch = { signal, [Symbol.dispose]: () => clearTimeout(timer) };

  const token = githubToken(repo.host);
  if (app || !token?.startsWith(APP_TOKEN_PREFIX)) return watch;

  const stopIfExpiring = async (): Promise<void> => {
    if (await lastsAnHour(repo, stop)) expiry.abort(EXPIRING);
  };

  const waitMs = expiryOf(token, startedAt) - TIME_TO_SAVE_WORK_MS - Date.now();
  if (waitMs > 0) {
    timer = setTimeout(stopIfExpiring, waitMs).unref();
  } else {
    await stopIfExpiring();
  }
  return watch;
}

/**
 * The token was made before the command began, so it expires an hour after that at the latest. A newer token holds a
 * JWT with the exact time. GitHub may change that format, so nothing fails without it.
 */
function expiryOf(token: string, startedAt: number): number {
  const payload = Buffer.from(token.split(".")[1] ?? "", "base64url").toString();
  const claims = claimsSchema.safeParse(tryOrNull(() => JSON.parse(payload))).data;

  const latest = startedAt + APP_TOKEN_LIFETIME_MS;
  return claims ? Math.min(claims.exp * 1000, latest) : latest;
}

/**
 * A workflow's own GITHUB_TOKEN looks like any App's token, but lasts as long as the job. Only GitHub can tell them
 * apart. If it does not answer, the run goes on, and work that cannot be pushed is saved in a bundle.
 */
async function lastsAnHour(repo: Repo, stop: AbortSignal): Promise<boolean> {
  try {
    const github = await connectIfPossible(repo, stop);
    if (!github) return false;

    const login = await tokenOwner(github);
    return ![login, `${login}[bot]`].includes(ACTIONS_BOT);
  } catch (error) {
    return isStatus(error, 401);
  }
}
