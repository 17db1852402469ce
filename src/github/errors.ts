import { UsageError } from "../contract/errors.js";
import type { Permission } from "../contract/github.js";
import { oneLine, truncateText } from "../contract/wording.js";

const MAX_DETAIL_LENGTH = 400;

const PULLS_FORBIDDEN = /not permitted to create or approve pull requests/i;
const RULE_VIOLATION = /rule violation|ruleset|protected (branch|ref)|branch protection/i;
/** Matches the causes of a 403 that no token permission can fix. GitHub's own message for them says what to do. */
const NOT_A_PERMISSION = /archived|is locked|IP allow list|SAML|Upgrade to GitHub|interactions .*restricted/i;
/**
 * Matches an internal error of the GraphQL API. It arrives with status 200 and no type, so the client reports it as
 * 422.
 */
const GRAPHQL_FAILED = /^GitHub answered 422: Something went wrong while executing your query/;

/** A request that GitHub refused, or that never reached GitHub. The message gives the cause and what to do about it. */
export class GitHubError extends Error {
  override readonly name = "GitHubError";

  constructor(
    /** The HTTP status, or 0 if there was no response. */
    readonly status: number,
    detail: string,
    needs: Permission,
  ) {
    const cause = truncateText(oneLine(detail), MAX_DETAIL_LENGTH).replace(/\.?$/, ".");
    const lead = status ? `GitHub answered ${status}:` : "GitHub could not be reached:";
    super(`${lead} ${cause} ${adviceFor(status, detail, needs)}`.trim());
  }
}

function adviceFor(status: number, detail: string, needs: Permission): string {
  if (PULLS_FORBIDDEN.test(detail)) {
    return 'Turn on "Allow GitHub Actions to create and approve pull requests", under Settings, Actions, General.';
  }
  if (status === 401) return "The token is wrong, or has expired.";
  if (status === 429 || /rate limit/i.test(detail)) return "Run again when the limit has been reset.";
  if (RULE_VIOLATION.test(detail)) {
    return "A rule of the repository refused the request. Meet the rule, or have an admin change it.";
  }
  if (status === 403 && NOT_A_PERMISSION.test(detail)) return "";
  if (status === 403) return `Add "${needs}" to the workflow's permissions, or give the token that permission.`;
  if (status === 404) return `Check that what was asked for exists, and that the token has "${needs}".`;
  if (status === 0 || status >= 500) return "Try again later.";
  return "";
}

export function isStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof GitHubError && statuses.includes(error.status);
}

/** Says whether the request that failed with this error may succeed in a later run. */
export function isTemporary(error: unknown): boolean {
  if (!(error instanceof GitHubError)) return false;
  if ([0, 401, 429].includes(error.status) || error.status >= 500) return true;
  return /rate limit/i.test(error.message) || GRAPHQL_FAILED.test(error.message);
}

/** Rethrows a `GitHubError` as a `UsageError`. Use it for requests that are made before any work has started. */
export function asUsageError(error: unknown): never {
  if (error instanceof GitHubError) throw new UsageError(error.message, { cause: error });
  throw error;
}

/** Returns the request's result, or `fallback` if GitHub answers that the thing is not found or is gone. */
export async function orIfMissing<T>(request: Promise<T>, fallback: T): Promise<T> {
  try {
    return await request;
  } catch (error) {
    if (isStatus(error, 404, 410)) return fallback;
    throw error;
  }
}
