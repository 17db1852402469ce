import { fencedCodeBlock, formatList, truncateText } from "../contract/wording.js";
import { SUBMODULE_MODE } from "../git/trees.js";
import type { Change } from "./change.js";
import { type Check, type CheckOutcome, MAX_LISTED_PATHS, runChecks } from "./check.js";
import { filtersCheck } from "./filters.js";
import { protectCheck, scopeCheck } from "./paths.js";
import { secretsCheck } from "./secrets.js";
import { sizeCheck } from "./size.js";

const MAX_UNREADABLE_LIST_LENGTH = 4000;

const nestedRepositoryCheck: Check<Change> = {
  name: "nested-repository",
  run: ({ changes, nestedRepositories, inSubmodules }) => {
    const submodules = changes.filter(({ after }) => after?.mode === SUBMODULE_MODE).map(({ path }) => path);
    const folders = [...nestedRepositories, ...submodules];
    if (folders.length > 0) {
      const message = `These folders are git repositories of their own, which a commit cannot hold: ${formatList(folders)}. Remove each folder, or the .git inside it.`;
      return { code: "nested-repository", message, setsWorkAside: submodules.length > 0 };
    }

    if (inSubmodules) {
      const message = `Work in a submodule cannot be delivered, and ${inSubmodules}. Undo the changes in the submodule.`;
      return { code: "nested-repository", message, setsWorkAside: false };
    }
    return null;
  },
};

const readableCheck: Check<Change> = {
  name: "readable",
  isQuiet: true,
  run: ({ unreadable }) => {
    if (unreadable.length === 0) return null;

    const lines = [
      "Git cannot commit these paths, so they cannot be delivered:",
      fencedCodeBlock(truncateText(unreadable.join("\n"), MAX_UNREADABLE_LIST_LENGTH)),
      "Fix the problem that is shown beside each path, or rename or remove the path. To fix a permission, use `chmod u+rwX`.",
    ];
    return { code: "unreadable-file", message: lines.join("\n") };
  },
};

const conflictsCheck: Check<Change> = {
  name: "conflicts",
  isQuiet: true,
  run: ({ unresolved }) => {
    if (unresolved.length === 0) return null;

    const message = `These files still have conflict markers: ${formatList(unresolved, MAX_LISTED_PATHS)}. Resolve the conflicts, keeping what both sides meant.`;
    return { code: "conflict", message };
  },
};

/** The static checks only read the diff, and run none of the agent's code. They are run on checkpoints too. */
const STATIC_CHECKS = [
  scopeCheck,
  protectCheck,
  secretsCheck,
  filtersCheck,
  nestedRepositoryCheck,
  readableCheck,
  sizeCheck,
  conflictsCheck,
];

/** The names of the static checks that a result lists even when they pass. */
export const LISTED_STATIC_CHECKS = STATIC_CHECKS.filter(({ isQuiet }) => !isQuiet).map(({ name }) => name);

export function runStaticChecks(change: Change): Promise<CheckOutcome[]> {
  return runChecks(STATIC_CHECKS, change);
}
