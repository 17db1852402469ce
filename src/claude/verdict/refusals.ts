// What the model's API means when it turns a call away, going by its own words or by claude's for them.

import type { Reason } from "../../contract/result.js";
import { clipped, oneLine } from "../../contract/wording.js";

export const BAD_KEY: Reason = {
  code: "bad-key",
  message: "The model's API refused the key (401). Check the key or token, and that it has not expired.",
};

// A passing throttle says "not your usage limit".
const SPENT =
  /credit balance is too low|billing_error|(?<!not your )usage limit|spend[ _]limit|You've hit your (\w+ )?limit|out of extra usage/i;
const ACCOUNT_REFUSED =
  /token (has been |was )?revoked|(organization|account) (has been|is) (disabled|suspended)|disabled organization|organization has disabled|not allowed for this organization|security token included in the request is (invalid|expired)/i;

/** A quota or a balance that waiting a few minutes does not refill, unlike a rate limit. */
export interface SpentLimit {
  said: string;
  /** By the wall clock. Null if the API does not say. */
  resetsAt: number | null;
}

export function spentSubscription(resetSeconds: unknown): SpentLimit {
  return { said: "the subscription's usage limit is reached.", resetsAt: Number(resetSeconds) * 1000 || null };
}

export function spentLimitIn(error: string): SpentLimit | null {
  if (!SPENT.test(error)) return null;
  const [, day, time] = /regain access on (\d{4}-\d\d-\d\d) at (\d\d:\d\d) UTC/.exec(error) ?? [];
  return { said: saidIn(error), resetsAt: Date.parse(`${day}T${time}Z`) || null };
}

export function usageLimit({ said, resetsAt }: SpentLimit): Reason {
  const advice = resetsAt
    ? `It resets at ${utcTime(resetsAt)}. Run again then, or set \`limit-wait\` to wait that long.`
    : "Run again when there is more.";
  return { code: "usage-limit", message: `The account's quota or credit is spent: ${said} ${advice}` };
}

/** A refusal that every other call with this credential would get too. */
export function accountRefusalIn(error: string): Reason | null {
  if (!ACCOUNT_REFUSED.test(error)) return null;
  return {
    code: "bad-key",
    message: `The model's API refused the account: ${saidIn(error)} Use another key or token.`,
  };
}

export function utcTime(ms: number): string {
  return `${new Date(Math.ceil(ms / 60_000) * 60_000).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

function saidIn(error: string): string {
  return clipped(oneLine(/"message": ?"([^"]*)"/.exec(error)?.[1] ?? error), 300).replace(/\.?$/, ".");
}
