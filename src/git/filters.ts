// A git filter, such as git-crypt, is a program that converts files as they are checked out and committed. Offshoot
// runs only Git LFS's filter. The functions here find the other filters, and all of them ignore Git LFS.

import { join, posix } from "node:path";
import { foldersAbove } from "../system/folders.js";
import { tempFolder } from "../system/scratch.js";
import { objectContents } from "./batch/objects.js";
import { joinTerminated } from "./git.js";
import { gitWithRemoteAccess } from "./remote/online.js";
import { type Repo, recordsPath } from "./repository.js";

const FILTER_PROGRAM_KEY = /^filter\.(.+)\.(clean|process)$/;

// This matches a line of .gitattributes that sets a filter other than "lfs". It captures the pattern and "filter=NAME".
const FILTER_ATTRIBUTE_LINE = /^[ \t]*("[^"\n]*"|[^\s#]\S*).*?[ \t](filter=(?!lfs(?!\S))\S+)/gm;

// `git check-attr -z` prints the path, the attribute's name and its value.
const CHECK_ATTR_RECORD = /([^\0]+)\0[^\0]+\0([^\0]*)\0/g;
const LFS_OR_NO_FILTER = new Set(["lfs", "unspecified", "unset", "set", ""]);

/** Lists the filters for which this clone's git config names a program, except Git LFS. */
export function configuredFilters({ config }: Repo): string[] {
  const names = new Set<string>();
  for (const key of config.keys()) {
    const name = FILTER_PROGRAM_KEY.exec(key)?.[1];
    if (name && name !== "lfs") names.add(name);
  }
  return [...names];
}

/** Finds the lines of a .gitattributes file that set a filter other than Git LFS, and returns "PATTERN filter=NAME". */
export function filterLinesIn(attributes: string): string[] {
  const matches = [...attributes.matchAll(FILTER_ATTRIBUTE_LINE)];
  return matches.map(([, pattern, setting]) => `${pattern} ${setting}`);
}

/** Lists the filters that the checkout's .gitattributes files name, whether or not this clone has their programs. */
export async function filtersInAttributes(repo: Repo): Promise<string[]> {
  const flags = ["--cached", "-h", "--no-line-number", "--no-color", "-F"];
  const args = ["grep", ...flags, "filter=", "--", ":(glob)**/.gitattributes"];
  const found = await gitWithRemoteAccess(repo).runOrNull(args, { env: { GIT_LITERAL_PATHSPECS: "0" } });

  return filterLinesIn(found ?? "").map((line) => line.replace(/.* filter=/, ""));
}

/**
 * Maps each of these paths to the git filter that the .gitattributes files in `tree` give it. A path with no filter, or
 * with Git LFS, is left out.
 */
export async function filtersAt(repo: Repo, tree: string, paths: readonly string[]): Promise<Map<string, string>> {
  const filters = await attributeAt(repo, tree, "filter", paths);
  return new Map([...filters].filter(([, filter]) => !LFS_OR_NO_FILTER.has(filter)));
}

/** Maps each of these paths to the value of one attribute in `tree`, or to "set", "unset" or "unspecified". */
export async function attributeAt(
  repo: Repo,
  tree: string,
  name: string,
  paths: readonly string[],
): Promise<Map<string, string>> {
  await using temp = await tempFolder(recordsPath(repo, "tmp"));
  const git = gitWithRemoteAccess(repo).with({ env: { GIT_INDEX_FILE: join(temp.path, "index") } });

  // The tree goes into a temporary index, because check-attr can read a tree directly only from git 2.40 on.
  await git.run(["read-tree", tree]);
  const input = joinTerminated(paths, "\0");
  const output = await git.run(["check-attr", "--cached", "-z", "--stdin", name], { input });

  const records = [...output.matchAll(CHECK_ATTR_RECORD)];
  return new Map(records.map(([, path = "", value = ""]) => [path, value]));
}

/**
 * A quick test that avoids reading the trees into an index. False proves that none of the paths has a git filter other
 * than Git LFS. True means only that one of them might.
 */
export async function mayBeFiltered(repo: Repo, trees: readonly string[], paths: readonly string[]): Promise<boolean> {
  if (configuredFilters(repo).length > 0) return true;

  const attributeFiles = foldersAbove(paths).map((folder) => posix.join(folder, ".gitattributes"));
  const objectNames = trees.flatMap((tree) => attributeFiles.map((file) => `${tree}:${file}`));
  const contents = await objectContents(gitWithRemoteAccess(repo), objectNames);
  return contents.some((content) => content !== null && filterLinesIn(content.toString()).length > 0);
}
