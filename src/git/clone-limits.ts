import { formatList } from "../contract/wording.js";
import { filtersInAttributes } from "./filters.js";
import { isPartialClone } from "./remote/online.js";
import type { Repo } from "./repository.js";

/** Returns warnings about git commands that work in this clone but may fail in a sandbox. */
export function partialCloneWarnings(repo: Repo): string[] {
  if (!isPartialClone(repo)) return [];

  return [
    "This repository is a partial clone, and git in the sandbox cannot fetch the old file versions that the clone lacks. Commands such as `git log -p` and `git blame` may fail for the agent. Use a full clone if the agent needs them.",
  ];
}

/**
 * Returns a warning for `offshoot doctor` if the repository uses git filters such as git-crypt, which
 * Offshoot does not run.
 */
export async function gitFilterWarnings(repo: Repo): Promise<string[]> {
  const names = [...new Set(await filtersInAttributes(repo))];
  if (names.length === 0) return [];

  return [
    `Offshoot does not run the git filter ${formatList(names)}. The agent sees the filtered files as git stores them, and work that writes to one of them is set aside instead of delivered.`,
  ];
}
