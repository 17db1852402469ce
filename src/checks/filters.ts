// Offshoot's git runs no filter, so a file that git-crypt would have encrypted would be stored as it was written.

import { posix } from "node:path";
import { listed } from "../contract/wording.js";
import { filterLinesIn, filtersAt, mayBeFiltered } from "../git/filters.js";
import { blobIds, type Entry, pathsOfTree, readBlobs } from "../git/trees.js";
import type { Change } from "./change.js";
import type { Check } from "./check.js";

export const filtersCheck: Check<Change> = {
  name: "filters",
  isQuiet: true,
  run: async (diff) => {
    const [written, lifted] = await Promise.all([writtenUnderFilter(diff), liftedFilters(diff)]);
    const sentences = [
      written.length > 0 &&
        `These files are under a git filter, which Offshoot cannot run, so they would be committed unfiltered: ${listed(written, 30)}.`,
      lifted.length > 0 &&
        `The work takes a git filter off ${listed(lifted, 30)}, which would then be committed unfiltered.`,
    ].filter(Boolean);
    const message = `${sentences.join(" ")} Undo those changes, and leave them to a person.`;
    return sentences.length > 0 ? { code: "filtered-file", message, holdsWork: true } : null;
  },
};

async function writtenUnderFilter({ repo, base, tree, changes }: Change): Promise<string[]> {
  const written = changes.filter(({ before, after }) => after?.mode.startsWith("100") && after.id !== before?.id);
  const paths = written.map(({ path }) => path);
  if (paths.length === 0 || !(await mayBeFiltered(repo, [base, tree], paths))) return [];
  const filtered = new Map([...(await filtersAt(repo, tree, paths)), ...(await filtersAt(repo, base, paths))]);
  return [...filtered].map(([path, filter]) => `${path} (${filter})`);
}

/** The patterns that lose their line, or else the files for which a new line overrides it. */
async function liftedFilters({ repo, base, tree, changes }: Change): Promise<string[]> {
  const attributes = changes.filter(({ path }) => posix.basename(path) === ".gitattributes");
  if (attributes.length === 0) return [];
  const blobs = await readBlobs(repo.git, blobIds(attributes.flatMap(({ before, after }) => [before, after])));
  const linesOf = (entry: Entry | null): string[] => filterLinesIn(blobs.get(entry?.id ?? "")?.toString() ?? "");
  const dropped = attributes.flatMap(({ path, before, after }) =>
    linesOf(before).flatMap((line) => (linesOf(after).includes(line) ? [] : `"${line}" in ${path}`)),
  );
  if (dropped.length > 0) return dropped;
  const paths = await pathsOfTree(repo.git, tree);
  const [before, after] = [await filtersAt(repo, base, paths), await filtersAt(repo, tree, paths)];
  return [...before].flatMap(([path, filter]) => (after.get(path) === filter ? [] : path));
}
