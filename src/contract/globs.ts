import picomatch from "picomatch";

export type Matcher = (path: string) => boolean;

interface Rule {
  /** False for a pattern that starts with `!`. */
  includes: boolean;
  matches: Matcher;
}

const compiledGlobs = new Map<string, Matcher>();

/**
 * Returns a test for paths from the repository's root. A folder's name covers everything in it, a pattern that starts
 * with `!` excludes paths, and the last pattern that matches decides.
 */
export function globMatcher(patterns: readonly string[], { ignoreCase = false } = {}): Matcher {
  // Without the s flag, `**` would not match a file whose name has a line break.
  const flags = ignoreCase ? "si" : "s";
  const rules = patterns.map((pattern) => ruleOf(pattern, flags));

  // If the patterns only exclude, every other path is included.
  const includesByDefault = rules.every((rule) => !rule.includes);

  return (path) => {
    const decidingRule = rules.findLast((rule) => rule.matches(path));
    return decidingRule?.includes ?? includesByDefault;
  };
}

function ruleOf(pattern: string, flags: string): Rule {
  const glob = pattern.replace(/^!/, "").replace(/\/+$/, "");
  const matchesGlob = compileGlob(glob, flags);

  // A pattern also matches as a literal path, since real paths such as app/(shop)/[id] contain glob syntax.
  const matchesLiterally = (path: string): boolean => `${path}/`.startsWith(`${glob}/`);

  return { includes: !pattern.startsWith("!"), matches: (path) => matchesLiterally(path) || matchesGlob(path) };
}

function compileGlob(glob: string, flags: string): Matcher {
  const key = `${flags} ${glob}`;
  const cached = compiledGlobs.get(key);
  if (cached) return cached;

  const withContents = glob === "." ? "**" : [glob, `${glob}/**`];
  const matcher = picomatch(withContents, { dot: true, windows: false, flags });
  compiledGlobs.set(key, matcher);
  return matcher;
}
