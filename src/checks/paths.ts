import { matcherOf } from "../contract/globs.js";
import { listed } from "../contract/wording.js";
import { type Change, SYMLINK_MODE } from "../git/trees.js";
import { type Check, checkOf } from "./check.js";

/** Files that decide what runs with the repository's secrets, or who has to approve it. */
const ALWAYS_PROTECTED = [
  ...[".github/workflows/**", ".github/actions/**", ".claude/**", ".mcp.json", ".offshoot.yml"],
  ...[".gitmodules", ".lfsconfig", "**/CODEOWNERS"],
];

export interface PathRules {
  /** A path must be in every one of these lists: the run's, and the ticket's own. */
  scopes: string[][];
  protect: string[];
  /** An agent that could set another ticket's status could pass it off as done. */
  isOtherTicket(path: string): boolean;
}

export function pathRules(
  scopes: ReadonlyArray<readonly string[]>,
  protect: readonly string[],
  isTicket: (path: string) => boolean = () => false,
): PathRules {
  const isLifted = (pattern: string): boolean => protect.includes(`!${pattern}`);
  const kept = ALWAYS_PROTECTED.filter((pattern) => !isLifted(pattern));
  const isUnlifted = matcherOf(protect.filter((pattern) => pattern.startsWith("!")));
  return {
    isOtherTicket: (path) => isTicket(path) && isUnlifted(path),
    scopes: scopes.filter((scope) => scope.length > 0).map((scope) => [...scope]),
    protect: [...kept, ...protect.filter((pattern) => !ALWAYS_PROTECTED.some((each) => pattern === `!${each}`))],
  };
}

export function checkScope(changes: readonly Change[], { scopes }: PathRules): Check {
  const matchers = scopes.map((scope) => matcherOf(scope));
  const outside = changes.map(({ path }) => path).filter((path) => !matchers.every((inScope) => inScope(path)));
  const scope = scopes.map((patterns) => patterns.join(", ")).join("; and ");
  const message = `These paths are outside the scope (${scope}) and must not change: ${listed(outside, 30)}.`;
  return checkOf("scope", outside.length > 0 ? { code: "out-of-scope", message, holdsWork: true } : null);
}

export function checkProtect(changes: readonly Change[], { protect, isOtherTicket }: PathRules): Check {
  const protecting = protect.filter((pattern) => !pattern.startsWith("!"));
  // In any letter case, since .Claude is .claude on a Mac.
  const isProtected = protecting.length > 0 ? matcherOf(protect, { ignoreCase: true }) : () => false;
  // A link in place of a folder puts other files at the protected paths below it.
  const redirects = ({ path, after }: Change): boolean =>
    after?.mode === SYMLINK_MODE &&
    protecting.some((pattern) => pattern.toLowerCase().startsWith(`${path.toLowerCase()}/`));
  const touched = changes
    .filter((change) => isProtected(change.path) || isOtherTicket(change.path) || redirects(change))
    .map(({ path }) => path);
  const message = `These paths are protected and must not change: ${listed(touched, 30)}.`;
  return checkOf("protect", touched.length > 0 ? { code: "out-of-scope", message, holdsWork: true } : null);
}
