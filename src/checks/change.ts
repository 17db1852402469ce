import type { Secrets } from "../contract/secrets.js";
import type { Commit } from "../git/commit.js";
import type { StoredCommit } from "../git/history/stored-commits.js";
import type { Repo } from "../git/repository.js";
import type { FileChange } from "../git/trees.js";
import type { History } from "../state/history.js";
import type { PathRules } from "./paths.js";

/** A ticket's work, as the checks see it. `measure.ts` computes each part once, and no check looks at a worktree. */
export interface Change {
  repo: Repo;
  secrets: Secrets;
  rules: PathRules;
  /** The commit that the changes are measured from. */
  base: string;
  tree: string;
  /** Without Offshoot's own edits, and without the paths that only people's commits changed. */
  changes: FileChange[];
  /** The largest changes, without which the rest are within the limit. */
  oversize: FileChange[];
  /** The files that were too large to be read, and so are not in the tree. */
  tooLarge: readonly string[];
  /** The files that still have the markers of a merge that Offshoot made. */
  unresolved: readonly string[];
  nestedRepositories: readonly string[];
  unreadable: readonly string[];
  /** What was done inside a submodule, if anything. */
  inSubmodules: string | null;
}

/** The code before and after the agent's work. */
export interface Trees {
  oldTree: string;
  newTree: string;
}

/** The work as a commit, for the checks that run it. What only some tickets need is computed when it is first asked for. */
export interface CommittedChange {
  commit: Commit;
  /** Where the ticket's diff starts. */
  fork: string;
  /** The newest commit that the base shares with the work. */
  newestOfBase: string;
  /** What the branch's earlier commits say. */
  history: History;
  trees(): Promise<Trees>;
  /** What the agent has changed between those trees. */
  changesByAgent(): Promise<FileChange[]>;
}

/** The commits that a push of a branch would send. */
export interface Outgoing {
  repo: Repo;
  secrets: Secrets;
  commits: readonly StoredCommit[];
}
