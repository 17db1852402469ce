import picomatch from "picomatch";
import { type Matcher, matcherOf } from "../contract/globs.js";
import type { TicketSpec } from "../contract/ticket-spec.js";
import { listed } from "../contract/wording.js";
import { type FileChange, linksIn, SYMLINK_MODE } from "../git/trees.js";
import type { Change } from "./change.js";
import type { Check } from "./check.js";
import { aliasesOf, type Links, nameThrough } from "./links.js";

/** Files that decide what runs with the repository's secrets, or who has to approve it. */
const ALWAYS_PROTECTED = [
  ".github/workflows/**",
  ".github/actions/**",
  ".claude/**",
  ".mcp.json",
  "**/.offshoot.yml",
  ".gitmodules",
  ".lfsconfig",
  "**/CODEOWNERS",
];

export interface PathRules {
  /** A path must be in every one of these lists: the run's, and the ticket's own. */
  scopes: string[][];
  protect: string[];
  /** An agent that could set another ticket's status could pass it off as done. */
  isOtherTicket(path: string): boolean;
}

export function pathRules({
  scopes,
  protect,
  otherTickets,
}: Pick<TicketSpec, "scopes" | "protect" | "otherTickets">): PathRules {
  // To lift a built-in pattern takes out that pattern alone, and leaves the others that match the same paths.
  const lifted = ALWAYS_PROTECTED.filter(
    (pattern) => protect.lastIndexOf(`!${pattern}`) > protect.lastIndexOf(pattern),
  );
  const isBuiltInLift = (pattern: string): boolean => ALWAYS_PROTECTED.some((each) => pattern === `!${each}`);
  const others = new Set(otherTickets);
  const isUnlifted = matcherOf(protect.filter((pattern) => pattern.startsWith("!")));
  return {
    isOtherTicket: (path) => others.has(path) && isUnlifted(path),
    scopes: scopes.filter((scope) => scope.length > 0),
    protect: [...ALWAYS_PROTECTED, ...protect].filter(
      (pattern) => !lifted.includes(pattern) && !isBuiltInLift(pattern),
    ),
  };
}

export const scopeCheck: Check<Change> = {
  name: "scope",
  run: ({ changes, rules: { scopes } }) => {
    const matchers = scopes.map((scope) => matcherOf(scope));
    const outside = changes.map(({ path }) => path).filter((path) => !matchers.every((inScope) => inScope(path)));
    const scope = scopes.map((patterns) => patterns.join(", ")).join("; and ");
    const message = `These paths are outside the scope (${scope}) and must not change: ${listed(outside, 30)}.`;
    return outside.length > 0 ? { code: "out-of-scope", message, holdsWork: true } : null;
  },
};

export const protectCheck: Check<Change> = {
  name: "protect",
  run: async ({ repo, tree, changes, rules }) => {
    // The work's own links will do, since it cannot change one that matters without failing for that.
    const touched = changes.length > 0 ? protectedAmong(changes, rules, await linksIn(repo.git, tree)) : [];
    const message = `These paths are protected and must not change: ${listed(touched, 30)}.`;
    return touched.length > 0 ? { code: "out-of-scope", message, holdsWork: true } : null;
  },
};

export function protectedAmong(changes: readonly FileChange[], rules: PathRules, links: Links): string[] {
  const { protect, isOtherTicket } = rules;
  const protecting = protect.filter((pattern) => !pattern.startsWith("!"));
  // In any letter case, since .Claude is .claude on a Mac.
  const isProtected = protecting.length > 0 ? matcherOf(protect, { ignoreCase: true }) : () => false;
  const isAboveProtected = matcherAbove(protecting);
  const isUnlifted = matcherOf(protect.filter((pattern) => pattern.startsWith("!")));
  const aliases = aliasesOf(links, (name) => isProtected(name) || isAboveProtected(name));

  return changes.flatMap(({ path, before, after }) => {
    const isLink = [before?.mode, after?.mode].includes(SYMLINK_MODE);
    // A link in place of a folder puts other files at the protected paths below it.
    const breaks = (name: string | null): boolean =>
      name !== null && (isProtected(name) || (isLink && isAboveProtected(name)));
    if (breaks(path) || isOtherTicket(path)) return [path];
    const alias = aliases.find((each) => breaks(nameThrough(each, path)) || (isLink && each.route.includes(path)));
    return alias && isUnlifted(path) ? [`${path} (through the link ${alias.name})`] : [];
  });
}

/** Matches the folders that lead to the patterns' paths. Any folder leads to `**`, so that part is left out. */
function matcherAbove(patterns: readonly string[]): Matcher {
  const folders = patterns.flatMap((pattern) => {
    const parts = pattern.replace(/\*\*.*/s, "").split("/");
    return parts.slice(1).map((_, index) => parts.slice(0, index + 1).join("/"));
  });
  const options = { dot: true, nocase: true };
  return (path) =>
    folders.some((folder) => folder.toLowerCase() === path.toLowerCase() || picomatch(folder, options)(path));
}
