// Offshoot runs git without clean filters, so a file that git-crypt should encrypt would be committed as plain text.

import { posix } from "node:path";
import { formatList } from "../contract/wording.js";
import { filterLinesIn, filtersAt, mayBeFiltered } from "../git/filters.js";
import type { Git } from "../git/git.js";
import { blobIds, type Entry, type FileChange, pathsOfTree, readBlobs } from "../git/trees.js";
import type { Change } from "./change.js";
import { type Check, MAX_LISTED_PATHS } from "./check.js";

/** The modes of regular files are 100644 and 100755. */
const REGULAR_FILE_MODE_PREFIX = "100";

export const filtersCheck: Check<Change> = {
  name: "filters",
  isQuiet: true,
  run: async (change) => {
    const [written, removed] = await Promise.all([filesWrittenUnderFilter(change), removedFilters(change)]);
    if (written.length === 0 && removed.length === 0) return null;

    const sentences: string[] = [];
    if (written.length > 0) {
      sentences.push(
        `These files are under a git filter, which Offshoot cannot run, so they would be committed unfiltered: ${formatList(written, MAX_LISTED_PATHS)}.`,
      );
    }
    if (removed.length > 0) {
      sentences.push(
        `The work takes a git filter off ${formatList(removed, MAX_LISTED_PATHS)}, which would then be committed unfiltered.`,
      );
    }
    sentences.push("Undo those changes, and leave them to a person.");
    return { code: "filtered-file", message: sentences.join(" "), setsWorkAside: true };
  },
};

/** Lists the changed files that have a filter before or after the work, each as "PATH (FILTER)". */
async function filesWrittenUnderFilter({ repo, base, tree, changes }: Change): Promise<string[]> {
  const paths = changes.filter(writesRegularFile).map(({ path }) => path);
  if (paths.length === 0) return [];
  if (!(await mayBeFiltered(repo, [base, tree], paths))) return [];

  const after = await filtersAt(repo, tree, paths);
  const before = await filtersAt(repo, base, paths);
  const filterByPath = new Map([...after, ...before]);
  return [...filterByPath].map(([path, filter]) => `${path} (${filter})`);
}

function writesRegularFile({ before, after }: FileChange): boolean {
  if (!after) return false;
  return after.mode.startsWith(REGULAR_FILE_MODE_PREFIX) && after.id !== before?.id;
}

/**
 * Finds where the work turns a git filter off. Returns the `filter=` lines that it deletes from .gitattributes. If
 * there are none, returns the files whose filter a new line overrides.
 */
async function removedFilters({ repo, base, tree, changes }: Change): Promise<string[]> {
  const attributeFiles = changes.filter(({ path }) => posix.basename(path) === ".gitattributes");
  if (attributeFiles.length === 0) return [];

  const deletedLines = await deletedFilterLines(repo.git, attributeFiles);
  if (deletedLines.length > 0) return deletedLines;

  const paths = await pathsOfTree(repo.git, tree);
  const before = await filtersAt(repo, base, paths);
  const after = await filtersAt(repo, tree, paths);
  return [...before.keys()].filter((path) => after.get(path) !== before.get(path));
}

async function deletedFilterLines(git: Git, attributeFiles: readonly FileChange[]): Promise<string[]> {
  const versions = attributeFiles.flatMap(({ before, after }) => [before, after]);
  const blobs = await readBlobs(git, blobIds(versions));
  const filterLinesOf = (entry: Entry | null): string[] => {
    const text = blobs.get(entry?.id ?? "")?.toString() ?? "";
    return filterLinesIn(text);
  };

  return attributeFiles.flatMap(({ path, before, after }) => {
    const remaining = filterLinesOf(after);
    const deleted = filterLinesOf(before).filter((line) => !remaining.includes(line));
    return deleted.map((line) => `"${line}" in ${path}`);
  });
}
