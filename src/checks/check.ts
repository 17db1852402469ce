import type { CheckResult, Reason } from "../contract/result.js";

export interface Check extends CheckResult {
  /** Null if it passed. */
  failure: CheckFailure | null;
}

export interface CheckFailure extends Reason {
  /** Whether the work must stay off the branch. */
  holdsWork?: boolean;
}

export function checkOf(name: string, failure: CheckFailure | null): Check {
  return { name, passed: failure === null, failure };
}
