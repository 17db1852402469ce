import { listed } from "../contract/wording.js";
import { filtersAt, mayBeFiltered } from "../git/filters.js";
import type { Check } from "./check.js";
import type { Diff } from "./diff.js";

/** Offshoot's git runs no filter, so a file that git-crypt would have encrypted would be stored as it was written. */
export const filtersCheck: Check<Diff> = {
  name: "filters",
  isQuiet: true,
  run: async ({ repo, base, tree, changes }) => {
    const written = changes.filter(({ before, after }) => after?.mode.startsWith("100") && after.id !== before?.id);
    const paths = written.map(({ path }) => path);
    // The base's attributes count too, or taking one away would let the file through.
    if (paths.length === 0 || !(await mayBeFiltered(repo, [base, tree], paths))) return null;
    const filtered = new Map([...(await filtersAt(repo, tree, paths)), ...(await filtersAt(repo, base, paths))]);
    if (filtered.size === 0) return null;
    const names = listed(
      [...filtered].map(([path, filter]) => `${path} (${filter})`),
      30,
    );
    const message = `These files are under a git filter, which Offshoot cannot run, so they would be committed unfiltered: ${names}. Undo those changes, and leave them to a person.`;
    return { code: "filtered-file", message, holdsWork: true };
  },
};
