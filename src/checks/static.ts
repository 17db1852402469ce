import { clipped, fenced, listed } from "../contract/wording.js";
import { SUBMODULE_MODE } from "../git/trees.js";
import type { Change } from "./change.js";
import { type Check, type CheckOutcome, runChecks } from "./check.js";
import { filtersCheck } from "./filters.js";
import { protectCheck, scopeCheck } from "./paths.js";
import { secretsCheck } from "./secrets.js";
import { sizeCheck } from "./size.js";

const nestedRepositoryCheck: Check<Change> = {
  name: "nested-repository",
  run: ({ changes, nestedRepositories, inSubmodules }) => {
    const links = changes.filter(({ after }) => after?.mode === SUBMODULE_MODE).map(({ path }) => path);
    const folders = [...nestedRepositories, ...links];
    if (folders.length === 0 && !inSubmodules) return null;
    const message =
      folders.length > 0
        ? `These folders are git repositories of their own, which a commit cannot hold: ${listed(folders)}. Remove each one, or its .git.`
        : `Work in a submodule cannot be delivered, and ${inSubmodules}. Undo that.`;
    return { code: "nested-repository", message, holdsWork: links.length > 0 };
  },
};

const readableCheck: Check<Change> = {
  name: "readable",
  isQuiet: true,
  run: ({ unreadable }) => {
    if (unreadable.length === 0) return null;
    const message = `Git cannot commit these, so they are in the worktree alone:\n${fenced(clipped(unreadable.join("\n"), 4000))}\nPut right what is said beside each one (for a permission, with chmod u+rwX), rename it or remove it.`;
    return { code: "unreadable-file", message };
  },
};

const conflictsCheck: Check<Change> = {
  name: "conflicts",
  isQuiet: true,
  run: ({ unresolved: files }) => {
    const message = `These files still have conflict markers: ${listed(files, 30)}. Resolve them, keeping what both sides meant.`;
    return files.length > 0 ? { code: "conflict", message } : null;
  },
};

/** The checks that run none of the agent's code, and that even a checkpoint must pass. */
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

/** The names of those that are shown when they pass. */
export const LISTED_STATIC_CHECKS = STATIC_CHECKS.filter(({ isQuiet }) => !isQuiet).map(({ name }) => name);

export function runStaticChecks(change: Change): Promise<CheckOutcome[]> {
  return runChecks(STATIC_CHECKS, change);
}
