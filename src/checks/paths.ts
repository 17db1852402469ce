import { matcherOf } from "../contract/globs.js";
import { listed } from "../contract/wording.js";
import { type Change, SYMLINK_MODE } from "../git/trees.js";
import { type Check, checkOf } from "./check.js";
import { aliasesOf, type Links, nameThrough } from "./links.js";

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

export function checkProtect(
  changes: readonly Change[],
  { protect, isOtherTicket }: PathRules,
  links: Links = new Map(),
): Check {
  const protecting = protect.filter((pattern) => !pattern.startsWith("!"));
  // In any letter case, since .Claude is .claude on a Mac.
  const isProtected = protecting.length > 0 ? matcherOf(protect, { ignoreCase: true }) : () => false;
  const isAboveProtected = (path: string): boolean =>
    protecting.some((pattern) => pattern.toLowerCase().startsWith(`${path.toLowerCase()}/`));
  const aliases = aliasesOf(links, (name) => isProtected(name) || isAboveProtected(name));

  const touched = changes.flatMap(({ path, before, after }) => {
    const isLink = [before?.mode, after?.mode].includes(SYMLINK_MODE);
    // A link in place of a folder puts other files at the protected paths below it.
    const breaks = (name: string | null): boolean =>
      name !== null && (isProtected(name) || (isLink && isAboveProtected(name)));
    if (breaks(path) || isOtherTicket(path)) return [path];
    const alias = aliases.find((each) => breaks(nameThrough(each, path)) || (isLink && each.route.includes(path)));
    return alias ? [`${path} (through the link ${alias.name})`] : [];
  });
  const message = `These paths are protected and must not change: ${listed(touched, 30)}.`;
  return checkOf("protect", touched.length > 0 ? { code: "out-of-scope", message, holdsWork: true } : null);
}
