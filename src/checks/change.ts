import type { Secrets } from "../contract/secrets.js";
import type { Commit } from "../git/commit.js";
import type { StoredCommit } from "../git/history/stored-commits.js";
import type { Repo } from "../git/repository.js";
import type { FileChange } from "../git/trees.js";
import type { BranchHistory } from "../state/history.js";
import type { PathRules } from "./paths.js";

/** A ticket's work, as the checks see it. `measure.ts` computes it once, so that no check has to read the worktree. */
export interface Change {
  repo: Repo;
  secrets: Secrets;
  rules: PathRules;
  /** The commit that the changes are measured from. */
  base: string;
  tree: string;
  /** The changed files, except for Offshoot's own edits and the paths that only people's commits changed. */
  changes: FileChange[];
  /** The largest changed files, which would have to go for the diff to fit the size limit. */
  oversize: FileChange[];
  /** The files that were too large to be read, and so are not in the tree. */
  tooLarge: readonly string[];
  /** The files that still have conflict markers from a merge that Offshoot made. */
  unresolved: readonly string[];
  nestedRepositories: readonly string[];
  unreadable: readonly string[];
  /** A description of any work that was done inside a submodule. */
  inSubmodules: string | null;
}

/** The code before and after the agent's work. */
export interface Trees {
  oldTree: string;
  newTree: string;
}

/** The work as a commit, for the checks that run its code. The costlier facts are methods, computed only on demand. */
export interface CommittedChange {
  commit: Commit;
  /** The commit where the ticket's diff starts. */
  fork: string;
  /** The newest commit that the base and the work both have. */
  newestSharedWithBase: string;
  /** What the branch's commits record about earlier runs. */
  history: BranchHistory;
  trees(): Promise<Trees>;
  /** Lists the files that the agent, and not a person or Offshoot, has changed between the two `trees`. */
  changesByAgent(): Promise<FileChange[]>;
}

/** The commits that a push of a branch would send. */
export interface Outgoing {
  repo: Repo;
  secrets: Secrets;
  commits: readonly StoredCommit[];
}
