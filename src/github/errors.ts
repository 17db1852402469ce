import { UsageError } from "../contract/errors.js";
import type { Permission } from "../contract/github.js";
import { clipped, oneLine } from "../contract/wording.js";

const PULLS_FORBIDDEN = /not permitted to create or approve pull requests/i;
const RULE = /rule violation|ruleset|protected (branch|ref)|branch protection/i;
/** GitHub answers 403 for these too, and says what to do. No permission helps. */
const NOT_A_PERMISSION = /archived|is locked|IP allow list|SAML|Upgrade to GitHub|interactions .*restricted/i;
/** GraphQL reports a failure of its own in a reply with status 200, and gives it no type. */
const GRAPHQL_FAILED = /^GitHub answered 422: Something went wrong while executing your query/;

/** A call that GitHub turned away, or that never reached it. The message has the cause and the fix. */
export class GitHubError extends Error {
  override readonly name = "GitHubError";

  constructor(
    /** 0 if there was no answer. */
    readonly status: number,
    said: string,
    needs: Permission,
  ) {
    const cause = clipped(oneLine(said), 400).replace(/\.?$/, ".");
    const lead = status ? `GitHub answered ${status}:` : "GitHub could not be reached:";
    super(`${lead} ${cause} ${adviceFor(status, said, needs)}`.trim());
  }
}

function adviceFor(status: number, said: string, needs: Permission): string {
  if (PULLS_FORBIDDEN.test(said)) {
    return 'Turn on "Allow GitHub Actions to create and approve pull requests", under Settings, Actions, General.';
  }
  if (status === 401) return "The token is wrong, or has expired.";
  if (status === 429 || /rate limit/i.test(said)) return "Run again when the limit has been reset.";
  if (RULE.test(said)) return "A rule of the repository refused that. Meet the rule, or have an admin change it.";
  if (status === 403 && NOT_A_PERMISSION.test(said)) return "";
  if (status === 403) return `Add "${needs}" to the workflow's permissions, or give the token that right.`;
  if (status === 404) return `Check that what was asked for exists, and that the token has "${needs}".`;
  return status === 0 || status >= 500 ? "Try again later." : "";
}

export function isStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof GitHubError && statuses.includes(error.status);
}

/** Whether the same call may work in a later run. */
export function isTemporary(error: unknown): boolean {
  if (!(error instanceof GitHubError)) return false;
  if ([0, 401, 429].includes(error.status) || error.status >= 500) return true;
  return /rate limit/i.test(error.message) || GRAPHQL_FAILED.test(error.message);
}

/** For a call that is made before anything has been started. */
export function asUsageError(error: unknown): never {
  throw error instanceof GitHubError ? new UsageError(error.message, { cause: error }) : error;
}

export async function orIfMissing<T>(asking: Promise<T>, instead: T): Promise<T> {
  try {
    return await asking;
  } catch (error) {
    if (isStatus(error, 404, 410)) return instead;
    throw error;
  }
}
