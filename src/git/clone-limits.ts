import { listed } from "../contract/wording.js";
import { filtersNamed } from "./filters.js";
import { isPartialClone } from "./remote/online.js";
import type { Repo } from "./repository.js";

/** What works in this clone and cannot in a sandbox, as warnings. */
export function limitsOfClone(repo: Repo): string[] {
  const partial =
    "This is a partial clone, and the sandbox cannot fetch the old files that it lacks, so `git log -p`, `git blame` and the like may fail there. A full clone has them.";
  return isPartialClone(repo) ? [partial] : [];
}

/** The same for filters. A run says this only of work that meets one. */
export async function limitsOfFilters(repo: Repo): Promise<string[]> {
  const names = [...new Set(await filtersNamed(repo))];
  const filters = `Offshoot does not run the git filter ${listed(names)}. Its files are seen as they are stored, and work that writes to one is held.`;
  return names.length > 0 ? [filters] : [];
}
