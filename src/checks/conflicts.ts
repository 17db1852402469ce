import { listed } from "../contract/wording.js";
import type { Git } from "../git/git.js";
import { type Check, checkOf } from "./check.js";

/** Files that still have the markers of a merge that Offshoot made in this range. Each marker names a parent. */
export async function unresolvedFiles(git: Git, range: string, tree: string): Promise<string[]> {
  const merges = await git.lines(["log", "--merges", "--grep=^Offshoot-Format: ", "--format=%P", range, "--"]);
  if (merges.length === 0) return [];
  const marker = `^(<{7}|>{7}) (${merges.join(" ").replaceAll(" ", "|")})`;
  const found = await git.ask(["grep", "--files-with-matches", "-z", "-I", "--extended-regexp", "-e", marker, tree]);
  return (found ?? "").split("\0").flatMap((name) => (name ? [name.slice(tree.length + 1)] : []));
}

/** The parents of a merge that still has markers. It is never pushed, so the commit that resolves it takes its place. */
export async function parentsIfUnresolved(git: Git, commit: string): Promise<string[] | null> {
  if ((await unresolvedFiles(git, `${commit}^!`, commit)).length === 0) return null;
  return git.lines(["rev-parse", `${commit}^@`]);
}

export function checkConflicts(unresolved: readonly string[]): Check {
  const message = `These files still have conflict markers: ${listed(unresolved, 30)}. Resolve them, keeping what both sides meant.`;
  return checkOf("conflicts", unresolved.length > 0 ? { code: "conflict", message } : null);
}
