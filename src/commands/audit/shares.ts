import { UsageError } from "../../contract/errors.js";
import { type Matcher, matcherOf } from "../../contract/globs.js";
import { timeAgo } from "../../contract/options/values.js";
import { findBase } from "../../git/base.js";
import { deepen } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import { changedPaths } from "../../git/trees.js";
import type { Code } from "./code.js";

/** One agent's part of the repository. */
export interface Share {
  title: string;
  files: string[];
  /** Whether a path would be its concern, even one that is gone. */
  claims: Matcher;
}

// About 100,000 tokens, which leaves most of a context for the agent's own work.
const SHARE_BYTES = 400_000;
const SHARE_FILES = 400;

const GENERATED = ["*.lock", "*-lock.json", "*-lock.yaml", "go.sum", "*.min.js", "*.min.css", "*.map", "*.snap"];
const NOT_WRITTEN = matcherOf([...GENERATED, "*.svg", "node_modules", "vendor"].map((name) => `**/${name}`));

/** The paths that have changed since a ref or a time, or null if that is all of them. */
export async function changedSince(repo: Repo, commit: string, since: string): Promise<Set<string> | null> {
  await deepen(repo);
  const ms = timeAgo.safeParse(since).data;
  const before = `--before=${new Date(Math.max(0, Date.now() - (ms ?? 0))).toISOString()}`;
  const byTime = ["rev-list", "-1", "--first-parent", before, commit, "--"];
  const from = ms === undefined ? (await findBase(repo, since))?.commit : await repo.git.run(byTime);
  if (from === undefined)
    throw new UsageError(`\`since\`: ${JSON.stringify(since)} is neither a ref of this clone nor a time like 7d.`);
  return from ? new Set(await changedPaths(repo.git, from, commit)) : null;
}

export async function sharesOf(code: Code, paths: string[], changed: ReadonlySet<string> | null): Promise<Share[]> {
  const exclusions = paths.filter((pattern) => pattern.startsWith("!"));
  const globs = [...new Set(paths.filter((pattern) => !pattern.startsWith("!")))];
  const isWanted = (path: string): boolean => changed?.has(path) ?? true;
  if (globs.length === 0) {
    const claims = matcherOf(exclusions);
    // The empty pattern matches any line, so this lists the files that are text and not empty.
    const written = (await code.filesWith("")).filter(
      (path) => code.files.has(path) && claims(path) && !NOT_WRITTEN(path),
    );
    if (written.length === 0) throw new UsageError("There is no text file to audit. Name the files with `paths`.");
    return bySize(code, written.filter(isWanted)).map((files) => ({ title: rangeOf(files), files, claims }));
  }
  const shares = globs.map((title) => {
    const claims = matcherOf([title, ...exclusions]);
    const files = [...code.files.keys()].filter(claims);
    // A typo would otherwise read as all clear.
    if (files.length === 0) throw new UsageError(`\`paths\`: ${title} matches no file. Correct it, or remove it.`);
    return { title, files: files.filter(isWanted), claims };
  });
  return shares.filter(({ files }) => files.length > 0);
}

/** In the order of their paths, so that a folder stays together, and in parts of about one size. */
function bySize(code: Code, paths: readonly string[]): string[][] {
  const weightOf = (path: string): number =>
    Math.max((code.files.get(path)?.bytes ?? 0) / SHARE_BYTES, 1 / SHARE_FILES);
  const total = paths.reduce((sum, path) => sum + weightOf(path), 0);
  const even = total / Math.ceil(total);
  const parts: string[][] = [];
  let filled = Number.POSITIVE_INFINITY;
  for (const path of paths) {
    if (filled >= even || filled + weightOf(path) > 1) {
      parts.push([]);
      filled = 0;
    }
    parts.at(-1)?.push(path);
    filled += weightOf(path);
  }
  return parts;
}

function rangeOf(files: readonly string[]): string {
  return files.length === 1 ? String(files[0]) : `${files[0]} to ${files.at(-1)}`;
}
