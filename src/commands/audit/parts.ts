import { UsageError } from "../../contract/errors.js";
import { globMatcher, type Matcher } from "../../contract/globs.js";
import { durationSchema } from "../../contract/options/values.js";
import { findBase } from "../../git/base.js";
import { unshallow } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import { changedPaths } from "../../git/trees.js";
import type { Code } from "./code.js";

/** The files that one agent of an audit is given. */
export interface Part {
  title: string;
  files: string[];
  /** Says whether this agent would be given a file at this path. It also works for a file that has been deleted. */
  wouldInclude: Matcher;
}

/** This much code is about 100,000 tokens, which leaves most of the model's context for the agent's own work. */
const MAX_PART_BYTES = 400_000;
const MAX_PART_FILES = 400;

const GENERATED = [
  "*.lock",
  "*-lock.json",
  "*-lock.yaml",
  "go.sum",
  "*.min.js",
  "*.min.css",
  "*.map",
  "*.snap",
  "*.svg",
];
const VENDORED = ["node_modules", "vendor"];
const isGeneratedOrVendored = globMatcher([...GENERATED, ...VENDORED].map((name) => `**/${name}`));

/** Lists the paths that have changed since a ref or a time such as `7d`. Returns null if the whole history is newer. */
export async function changedSince(repo: Repo, commit: string, since: string): Promise<Set<string> | null> {
  await unshallow(repo);

  const startCommit = await resolveSince(repo, commit, since);
  if (!startCommit) return null;
  return new Set(await changedPaths(repo.git, startCommit, commit));
}

/** Finds the commit that the `since` option names, by a ref or an age. Returns null if all commits are newer. */
async function resolveSince(repo: Repo, commit: string, since: string): Promise<string | null> {
  const ageMs = durationSchema.safeParse(since).data;
  if (ageMs !== undefined) {
    const time = new Date(Math.max(0, Date.now() - ageMs)).toISOString();
    const lastBefore = await repo.git.run(["rev-list", "-1", "--first-parent", `--before=${time}`, commit, "--"]);
    return lastBefore || null;
  }

  const ref = await findBase(repo, since);
  if (ref) return ref.commit;

  throw new UsageError(`\`since\`: ${JSON.stringify(since)} is neither a ref of this clone nor a time like 7d.`);
}

/**
 * Divides the files among the agents. Each pattern in `paths` gets one agent. Without a pattern, all text files are
 * split into groups of about equal size. If `changed` is given, only the files in it are audited.
 */
export async function splitIntoParts(
  code: Code,
  paths: string[],
  changed: ReadonlySet<string> | null,
): Promise<Part[]> {
  const exclusions = paths.filter((pattern) => pattern.startsWith("!"));
  const patterns = [...new Set(paths.filter((pattern) => !pattern.startsWith("!")))];
  const isWanted = (path: string): boolean => changed?.has(path) ?? true;

  if (patterns.length === 0) {
    const wouldInclude = globMatcher(exclusions);
    const sourceFiles = await listSourceFiles(code, wouldInclude);
    const groups = groupBySize(code, sourceFiles.filter(isWanted));
    return groups.map((files) => ({ title: titleOfRange(files), files, wouldInclude }));
  }

  const parts: Part[] = [];
  for (const pattern of patterns) {
    const wouldInclude = globMatcher([pattern, ...exclusions]);
    const matches = [...code.files.keys()].filter(wouldInclude);
    // A pattern that matches nothing is refused, because a typo would otherwise look like an audit without findings.
    if (matches.length === 0) throw new UsageError(`\`paths\`: ${pattern} matches no file. Correct it, or remove it.`);

    const files = matches.filter(isWanted);
    if (files.length > 0) parts.push({ title: pattern, files, wouldInclude });
  }
  return parts;
}

async function listSourceFiles(code: Code, isIncluded: Matcher): Promise<string[]> {
  // Every line contains the empty string, so this search lists all text files that are not empty.
  const textFiles = await code.filesContaining("");

  const sourceFiles = textFiles.filter(
    (path) => code.files.has(path) && isIncluded(path) && !isGeneratedOrVendored(path),
  );
  if (sourceFiles.length === 0) throw new UsageError("There is no text file to audit. Name the files with `paths`.");
  return sourceFiles;
}

/** Splits files into groups of about equal size. The order of the paths is kept, so that a folder stays together. */
function groupBySize(code: Code, paths: readonly string[]): string[][] {
  // One agent gets a limited number of bytes and of files. A file's weight is the larger fraction that it takes of
  // either limit, so a group is full at a weight of 1.
  const weightOf = (path: string): number => {
    const bytes = code.files.get(path)?.bytes ?? 0;
    return Math.max(bytes / MAX_PART_BYTES, 1 / MAX_PART_FILES);
  };
  const totalWeight = paths.reduce((sum, path) => sum + weightOf(path), 0);
  const targetWeight = totalWeight / Math.ceil(totalWeight);

  const groups: string[][] = [];
  let groupWeight = 0;
  for (const path of paths) {
    const weight = weightOf(path);
    const isGroupFull = groupWeight >= targetWeight || groupWeight + weight > 1;
    if (groups.length === 0 || isGroupFull) {
      groups.push([]);
      groupWeight = 0;
    }

    groups.at(-1)?.push(path);
    groupWeight += weight;
  }
  return groups;
}

function titleOfRange(files: readonly string[]): string {
  if (files.length === 1) return String(files[0]);
  return `${files[0]} to ${files.at(-1)}`;
}
