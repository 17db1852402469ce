// Works out why the model's API refused a call, from the API's error text or from claude's message about it.

import type { Reason } from "../../contract/result.js";
import { oneLine, truncateText } from "../../contract/wording.js";

export const BAD_KEY: Reason = {
  code: "bad-key",
  message: "The model's API refused the key (401). Check the key or token, and that it has not expired.",
};

const AWS_KEYS_EXPIRED = /security token included in the request is expired/i;

const EXPIRED_AWS_KEYS: Reason = {
  code: "bad-key",
  message:
    "The temporary AWS keys have expired. Get new ones, and run again to continue. In a workflow they last an hour, " +
    "unless you raise `role-duration-seconds` of configure-aws-credentials.",
};

// Matches an error that says that the account's quota or credit is used up. It must not match "not your usage limit",
// which is how a temporary rate limit is described.
const QUOTA_SPENT =
  /credit balance is too low|billing_error|(?<!not your )usage limit|spend[ _]limit|You've hit your (\w+ )?limit|out of extra usage/i;
const ACCOUNT_REFUSED =
  /token (has been |was )?revoked|(organization|account) (has been|is) (disabled|suspended)|disabled organization|organization has disabled|not allowed for this organization|security token included in the request is (invalid|expired)/i;
const RESET_TIME = /regain access on (\d{4}-\d\d-\d\d) at (\d\d:\d\d) UTC/;
const JSON_MESSAGE_FIELD = /"message": ?"([^"]*)"/;

const MAX_API_MESSAGE_LENGTH = 300;
const MINUTE_MS = 60_000;

/** A quota or credit balance that is used up. Unlike a rate limit, it does not recover within a few minutes. */
export interface SpentLimit {
  /** The API's explanation, as one sentence. */
  apiMessage: string;
  /** When the limit resets, in milliseconds since 1970, or null if the API does not say. */
  resetsAt: number | null;
}

export function spentSubscription(resetSeconds: unknown): SpentLimit {
  return { apiMessage: "the subscription's usage limit is reached.", resetsAt: Number(resetSeconds) * 1000 || null };
}

/** Returns the used-up quota that an error text describes, or null if the error is about something else. */
export function findSpentLimitInError(error: string): SpentLimit | null {
  if (!QUOTA_SPENT.test(error)) return null;

  const [, day, time] = RESET_TIME.exec(error) ?? [];
  return { apiMessage: extractMessage(error), resetsAt: Date.parse(`${day}T${time}Z`) || null };
}

export function usageLimit({ apiMessage, resetsAt }: SpentLimit): Reason {
  let advice = "Run again when the account has quota or credit.";
  if (resetsAt)
    advice = `The limit resets at ${utcTime(resetsAt)}. Run again then, or set \`limit-wait\` to wait that long.`;

  return { code: "usage-limit", message: `The account's quota or credit is spent: ${apiMessage} ${advice}` };
}

/**
 * Recognises an error about a revoked token or a disabled account. Every other call with the same key would fail too.
 */
export function findAccountRefusal(error: string): Reason | null {
  if (AWS_KEYS_EXPIRED.test(error)) return EXPIRED_AWS_KEYS;
  if (!ACCOUNT_REFUSED.test(error)) return null;

  const message = `The model's API refused the account: ${extractMessage(error)} Use another key or token.`;
  return { code: "bad-key", message };
}

/** Formats a time as "2026-01-31 14:05 UTC", rounded up to the minute. */
export function utcTime(ms: number): string {
  const roundedUp = new Date(Math.ceil(ms / MINUTE_MS) * MINUTE_MS);
  const dateAndMinute = roundedUp.toISOString().slice(0, "YYYY-MM-DDTHH:MM".length);
  return `${dateAndMinute.replace("T", " ")} UTC`;
}

/** Returns the message in an error, which may be JSON or plain text, as one short line that ends with a full stop. */
function extractMessage(error: string): string {
  const message = JSON_MESSAGE_FIELD.exec(error)?.[1] ?? error;
  return truncateText(oneLine(message), MAX_API_MESSAGE_LENGTH).replace(/\.?$/, ".");
}
