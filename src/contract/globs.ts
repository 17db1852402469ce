import picomatch from "picomatch";

export type Matcher = (path: string) => boolean;

const compiled = new Map<string, Matcher>();

/**
 * Matches paths from the top of the repository. A folder's name covers all that is in it, `!` takes paths out
 * again, and the last pattern that matches decides.
 */
export function matcherOf(patterns: readonly string[], { ignoreCase = false } = {}): Matcher {
  // Without the s flag, a line break in a file's name would slip past `**`.
  const options = { dot: true, windows: false, flags: ignoreCase ? "si" : "s" };
  const rules = patterns.map((pattern) => {
    const glob = pattern.replace(/^!/, "").replace(/\/+$/, "");
    const key = `${options.flags} ${glob}`;
    const matches = compiled.get(key) ?? picomatch(glob === "." ? "**" : [glob, `${glob}/**`], options);
    compiled.set(key, matches);
    // A path such as app/(shop)/[id] means itself, too.
    return {
      includes: !pattern.startsWith("!"),
      test: (path: string) => `${path}/`.startsWith(`${glob}/`) || matches(path),
    };
  });
  const startsFromAll = rules.every((rule) => !rule.includes);
  return (path) => rules.findLast((rule) => rule.test(path))?.includes ?? startsFromAll;
}
