// Small functions for figures that may be unknown. A request that GitHub refuses makes only its own figures unknown.

import type { Warn } from "../../contract/errors.js";
import { GitHubError } from "../../github/errors.js";

/** Returns what was read or, if GitHub did not give it, null. `consequence` begins the warning. */
export async function orUnknown<T>(reading: Promise<T>, consequence: string, warn: Warn): Promise<T | null> {
  try {
    return await reading;
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;

    warn(`${consequence} ${error.message}`);
    return null;
  }
}

export function areKnown<T>(values: readonly (T | null)[]): values is readonly T[] {
  return !values.includes(null);
}

export function mean(values: readonly number[]): number | null {
  if (values.length === 0) return null;

  const sum = values.reduce((total, value) => total + value, 0);
  return Number((sum / values.length).toFixed(2));
}

export function median(values: readonly number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return mean(sorted.slice(Math.floor(middle), Math.ceil(middle) + 1));
}
