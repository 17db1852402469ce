import picomatch from "picomatch";
import { globMatcher, type Matcher } from "../contract/globs.js";
import type { TicketSpec } from "../contract/ticket-spec.js";
import { formatList } from "../contract/wording.js";
import { type FileChange, linksIn, SYMLINK_MODE } from "../git/trees.js";
import type { Change } from "./change.js";
import { type Check, MAX_LISTED_PATHS } from "./check.js";
import { aliasesOf, type Links, nameThrough } from "./links.js";

/** These files decide what runs with the repository's secrets, or who has to approve a change. */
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
  /** A changed path must match each of these lists of patterns: the run's `scope`, and the ticket's own. */
  scopes: string[][];
  protect: string[];
  /** Whether a path is another ticket's file. These are protected, or an agent could mark another ticket as done. */
  isOtherTicket(path: string): boolean;
}

export function pathRules({
  scopes,
  protect,
  otherTickets,
}: Pick<TicketSpec, "scopes" | "protect" | "otherTickets">): PathRules {
  const otherTicketPaths = new Set(otherTickets);
  const isNotExempt = globMatcher(protect.filter(isNegated));
  return {
    isOtherTicket: (path) => otherTicketPaths.has(path) && isNotExempt(path),
    scopes: scopes.filter((scope) => scope.length > 0),
    protect: withBuiltInPatterns(protect),
  };
}

/**
 * Adds the built-in patterns to those of `protect`. Negating a built-in pattern, as in `!.claude/**`, removes only that
 * pattern: other patterns that match the same paths still protect them.
 */
function withBuiltInPatterns(protect: readonly string[]): string[] {
  const isTurnedOff = (pattern: string): boolean => protect.lastIndexOf(`!${pattern}`) > protect.lastIndexOf(pattern);
  const turnedOff = ALWAYS_PROTECTED.filter(isTurnedOff);
  const negations = ALWAYS_PROTECTED.map((pattern) => `!${pattern}`);

  const patterns = [...ALWAYS_PROTECTED, ...protect];
  return patterns.filter((pattern) => !turnedOff.includes(pattern) && !negations.includes(pattern));
}

function isNegated(pattern: string): boolean {
  return pattern.startsWith("!");
}

export const scopeCheck: Check<Change> = {
  name: "scope",
  run: ({ changes, rules: { scopes } }) => {
    const matchers = scopes.map((scope) => globMatcher(scope));
    const paths = changes.map(({ path }) => path);
    const outside = paths.filter((path) => !matchers.every((isInScope) => isInScope(path)));
    if (outside.length === 0) return null;

    const scope = scopes.map((patterns) => patterns.join(", ")).join("; and ");
    const message = `These paths are outside the scope (${scope}) and must not change: ${formatList(outside, MAX_LISTED_PATHS)}.`;
    return { code: "out-of-scope", message, setsWorkAside: true };
  },
};

export const protectCheck: Check<Change> = {
  name: "protect",
  run: async ({ repo, tree, changes, rules }) => {
    if (changes.length === 0) return null;

    // The symbolic links are read from the agent's version of the files. The agent cannot cheat by changing a link to
    // protected files, since that change itself fails this check.
    const links = await linksIn(repo.git, tree);
    const touched = findProtectedPaths(changes, rules, links);
    if (touched.length === 0) return null;

    const message = `These paths are protected and must not change: ${formatList(touched, MAX_LISTED_PATHS)}.`;
    return { code: "out-of-scope", message, setsWorkAside: true };
  },
};

/**
 * Lists the changed paths that are protected, either by their own name or by a name that a symbolic link gives them.
 */
export function findProtectedPaths(changes: readonly FileChange[], rules: PathRules, links: Links): string[] {
  const { protect, isOtherTicket } = rules;
  const positivePatterns = protect.filter((pattern) => !isNegated(pattern));

  // Letter case is ignored, since .Claude and .claude are the same folder on a Mac.
  const isProtected = positivePatterns.length > 0 ? globMatcher(protect, { ignoreCase: true }) : () => false;
  const isParentOfProtected = parentFolderMatcher(positivePatterns);
  const isNotExempt = globMatcher(protect.filter(isNegated));
  const aliases = aliasesOf(links, (name) => isProtected(name) || isParentOfProtected(name));

  return changes.flatMap(({ path, before, after }) => {
    const isLink = before?.mode === SYMLINK_MODE || after?.mode === SYMLINK_MODE;

    // A link that replaces a folder would put other files at the protected paths inside that folder.
    const isForbidden = (name: string): boolean => isProtected(name) || (isLink && isParentOfProtected(name));
    if (isForbidden(path) || isOtherTicket(path)) return [path];

    const affectedAlias = aliases.find((alias) => {
      const name = nameThrough(alias, path);
      if (name !== null && isForbidden(name)) return true;
      return isLink && alias.route.includes(path);
    });
    if (affectedAlias && isNotExempt(path)) return [`${path} (through the link ${affectedAlias.name})`];
    return [];
  });
}

/** Matches the parent folders of the paths that the patterns match. */
function parentFolderMatcher(patterns: readonly string[]): Matcher {
  const folders = patterns.flatMap(parentFoldersOf);
  const options = { dot: true, nocase: true };
  return (path) =>
    folders.some((folder) => folder.toLowerCase() === path.toLowerCase() || picomatch(folder, options)(path));
}

/** For `a/b/c.txt`, returns `a` and `a/b`. The part from `**` on is dropped, since it would match every folder. */
function parentFoldersOf(pattern: string): string[] {
  const parts = pattern.replace(/\*\*.*/s, "").split("/");
  const folders: string[] = [];
  for (let depth = 1; depth < parts.length; depth++) folders.push(parts.slice(0, depth).join("/"));
  return folders;
}
